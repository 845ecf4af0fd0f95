import { ERROR_STATUS, type Reply } from "@plane/protocol";

export function respond(reply: Reply, status = 200): Response {
  const headers: Record<string, string> = {
    "content-type": "application/json",
    "cache-control": "no-store",
    "x-content-type-options": "nosniff",
  };
  if (!reply.ok && reply.error.retry_after !== undefined)
    headers["retry-after"] = String(Math.ceil(reply.error.retry_after));
  if (!reply.ok && reply.error.code === "UNAUTHENTICATED") headers["www-authenticate"] = "Bearer";
  return new Response(JSON.stringify(reply), { status: reply.ok ? status : ERROR_STATUS[reply.error.code], headers });
}

export function respondWith(data: unknown, status?: number): Response {
  return respond({ ok: true, data }, status);
}
