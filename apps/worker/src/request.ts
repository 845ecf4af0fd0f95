import type { CallInput } from "@plane/gateway";
import {
  IDEMPOTENCY_HEADER,
  invalidField,
  MAX_BODY_BYTES,
  PlaneError,
  parseJson,
  parseWith,
  type Route,
  type RouteInput,
  USER_HEADER,
} from "@plane/protocol";

export function bearerToken(request: Request): string | undefined {
  return /^Bearer +(\S.*)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
}

export function callHeaders({ headers }: Request): Pick<CallInput, "userId" | "idempotencyKey"> {
  return {
    userId: headers.get(USER_HEADER) ?? undefined,
    idempotencyKey: headers.get(IDEMPOTENCY_HEADER) ?? undefined,
  };
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

/**
 * Takes in the body, up to the limit, and gives a function that parses it or throws why it cannot. A caller is identified
 * between the two: after the body has arrived, so that a slow one cannot outlast a revocation, and before any work on it.
 */
export async function receiveJson(request: Request): Promise<() => unknown> {
  const bytes = await receive(request).catch(() => new PlaneError("INVALID_REQUEST", "the body was cut short"));
  return () => {
    if (bytes instanceof PlaneError) throw bytes;
    return bytes.byteLength === 0 ? {} : parseJson(decode(bytes));
  };
}

function decode(bytes: ArrayBuffer): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new PlaneError("INVALID_REQUEST", "the body is not UTF-8");
  }
}

async function receive(request: Request): Promise<ArrayBuffer | PlaneError> {
  const declared = request.headers.get("content-length");
  if (!request.body || (declared !== null && Number(declared) <= MAX_BODY_BYTES)) return request.arrayBuffer();

  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  // Reading a little past the limit lets a client finish sending, so that it sees the refusal and not a reset.
  for await (const chunk of request.body) {
    size += chunk.byteLength;
    if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    if (size > 4 * MAX_BODY_BYTES) break;
  }
  if (size <= MAX_BODY_BYTES) return new Blob(chunks).arrayBuffer();
  return new PlaneError("TOO_LARGE", `the body is over ${MAX_BODY_BYTES / 1024 / 1024} MB`, {
    hint: "split it into smaller calls",
  });
}

/** A part of the path that cannot be decoded stays as it is, and so names nothing. */
export function pathParameter(encoded = ""): string {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return encoded;
  }
}

/** Parses a request by its route's schemas. */
export function routeInput<R extends Route>(
  route: R,
  params: Record<string, string>,
  url: URL,
  body: () => unknown,
): RouteInput<R> {
  return {
    params: Object.fromEntries(Object.entries(params).map(([name, value]) => [name, pathParameter(value)])),
    query: route.query && parseWith(route.query, queryOf(url)),
    body: route.body && parseWith(route.body, body()),
  } as RouteInput<R>;
}

/** A blank parameter, as an empty form field sends it, is absent. */
function queryOf({ searchParams }: URL): Record<string, string> {
  const query = new Map<string, string>();
  for (const [name, value] of searchParams) {
    if (query.has(name)) throw invalidField("INVALID_REQUEST", [name], "given more than once");
    if (value !== "") query.set(name, value);
  }
  return Object.fromEntries(query);
}
