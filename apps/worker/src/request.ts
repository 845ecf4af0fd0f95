import type { CallInput } from "@plane/gateway";
import { IDEMPOTENCY_HEADER, invalidField, parseWith, type Route, type RouteInput, USER_HEADER } from "@plane/protocol";

export function bearerToken(request: Request): string | undefined {
  return /^Bearer +(\S.*)$/i.exec(request.headers.get("authorization") ?? "")?.[1];
}

export function callHeaders({ headers }: Request): Pick<CallInput, "userId" | "idempotencyKey"> {
  return {
    userId: headers.get(USER_HEADER) ?? undefined,
    idempotencyKey: headers.get(IDEMPOTENCY_HEADER) ?? undefined,
  };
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
