import {
  createMcpHandler,
  INVALID_REQUEST,
  isLegacyRequest,
  PARSE_ERROR,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { failure, isLoopback, isRecord, MAX_CALL_VALUES, PlaneError } from "@plane/protocol";
import { receiveJson } from "../body.ts";
import { respond } from "../response.ts";
import type { Context } from "../wiring.ts";
import { type Caller, callerOf } from "./caller.ts";
import { createServer } from "./server.ts";
import { exchange, isUsualCall } from "./short-cut.ts";
import { toolMeant } from "./tools.ts";

/** Stateless Streamable HTTP: one message in, one JSON reply out. No reply leaves before its caller has been checked. */
export async function serveMcp(request: Request, context: Context): Promise<Response> {
  if (!isOwnOrigin(request.headers.get("origin"), context)) {
    return respond(failure("PERMISSION_DENIED", "a page of another origin may not use this endpoint"));
  }
  // An identity from before the body arrived is not kept, or a slow body would outlast a revocation.
  const body = await receiveJson(request, async () => (await callerOf(request, context).api()).id);
  const caller = callerOf(request, context);
  const response = await answer(request, body, caller);
  await caller.confirm();
  response.headers.set("cache-control", "no-store");
  response.headers.set("x-content-type-options", "nosniff");
  return response;
}

/** Over plain HTTP the request's own host proves nothing, since any name can be pointed at this machine. */
function isOwnOrigin(origin: string | null, { baseUrl, url }: Context): boolean {
  if (origin === null || origin === baseUrl) return true;
  return origin === url.origin && (url.protocol === "https:" || isLoopback(url.hostname));
}

async function answer(request: Request, body: (maxValues: number) => unknown, caller: Caller): Promise<Response> {
  if (request.method !== "POST") return rpcError(405, INVALID_REQUEST, "only POST is served", { allow: "POST" });
  // The body says how the caller is identified, so it is parsed first; but not for one who offers no token.
  if (!caller.offersToken) await caller.api();

  let message: unknown;
  try {
    message = body(MAX_CALL_VALUES);
  } catch (error) {
    if (!(error instanceof PlaneError)) throw error;
    await countMalformed(caller, { name: request.headers.get("mcp-name") }, error);
    if (error.code === "INVALID_REQUEST") return rpcError(400, PARSE_ERROR, error.message);
    throw error;
  }
  if (!isRecord(message)) {
    await countMalformed(caller, undefined);
    return rpcError(400, INVALID_REQUEST, "send one JSON-RPC message to a request, not a batch");
  }
  // A call is identified on its own path, in the round trip that also counts it.
  const isCall = message.method === "tools/call";
  if (!isCall) await caller.api();
  const response = isUsualCall(request, message)
    ? Response.json(await exchange(createServer(caller), message))
    : await dispatch(request, message, caller);
  if (isCall && !caller.served) await countMalformed(caller, message.params);
  return response;
}

/**
 * For a call that the protocol refuses, or a body that may have been meant as one. It is counted and recorded as over
 * HTTP, and whatever outranks the fault there is thrown: a bad token, a limit, a stop.
 */
async function countMalformed(
  caller: Caller,
  params: unknown,
  fault = new PlaneError("INVALID_REQUEST", "the message is not a well-formed call"),
): Promise<void> {
  const reply = await caller.refuse(toolMeant(params), fault);
  if (!reply.ok && reply.error.code !== fault.code) throw PlaneError.from(reply);
}

async function dispatch(request: Request, parsedBody: unknown, caller: Caller): Promise<Response> {
  if (!(await isLegacyRequest(request, parsedBody))) {
    return createMcpHandler(() => createServer(caller), { legacy: "reject" }).fetch(request, { parsedBody });
  }
  // The package's own fallback for the 2025 revisions streams, which would send a 200 before the token had been checked.
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await createServer(caller).connect(transport);
  return transport.handleRequest(request, { parsedBody });
}

function rpcError(status: number, code: number, message: string, headers: Record<string, string> = {}): Response {
  return Response.json({ jsonrpc: "2.0", id: null, error: { code, message } }, { status, headers });
}
