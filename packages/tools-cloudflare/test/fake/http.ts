export interface Asked {
  request: Request;
  query: URLSearchParams;
}

/** Path parameters arrive in order, decoded. */
export type Handler = (asked: Asked, ...params: string[]) => Response | Promise<Response>;

/** By `METHOD /path/:parameter`. */
export type Routes = Record<string, Handler>;

/** Thrown to answer with Cloudflare's error envelope. */
export class Refusal extends Error {
  readonly response: Response;

  constructor(status: number, code: number, message: string) {
    super(message);
    this.response = failed(status, code, message);
  }
}

export function failed(status: number, code: number, message: string, headers = {}): Response {
  return Response.json(
    { success: false, errors: [{ code, message }], messages: [], result: null },
    { status, headers },
  );
}

export function answer<Result>(result: Result, result_info?: object): Response {
  return Response.json({ success: true, errors: [], messages: [], result, result_info });
}

export function found<Value>(value: Value | undefined, code: number, message: string): Value {
  if (value === undefined) throw new Refusal(404, code, message);
  return value;
}

/** One page by number. Like the real lists, each has its own largest page and says a different amount about its length. */
export function numbered<Item>(
  items: readonly Item[],
  query: URLSearchParams,
  { largest, totals }: { largest: number; totals: "pages" | "count" | "none" },
): [Item[], object] {
  const page = Number(query.get("page") ?? 1);
  const per_page = Math.min(Number(query.get("per_page") ?? 20), largest);
  const slice = items.slice((page - 1) * per_page, page * per_page);
  const total_count = totals === "none" ? undefined : items.length;
  const total_pages = totals === "pages" ? Math.ceil(items.length / per_page) : undefined;
  return [slice, { page, per_page, count: slice.length, total_count, total_pages }];
}

/** One page by an opaque cursor, which is empty on the last. */
export function cursored<Item>(items: readonly Item[], query: URLSearchParams, sizeName: string): [Item[], object] {
  const start = Number(atob(query.get("cursor") ?? "").replace("after??>", ""));
  const end = start + Number(query.get(sizeName) ?? 20);
  return [items.slice(start, end), { cursor: end < items.length ? btoa(`after??>${end}`) : "" }];
}

export function hexId(): string {
  return crypto.randomUUID().replaceAll("-", "");
}

export async function route(routes: Routes, request: Request, path: string): Promise<Response> {
  const segments = `${request.method} ${path}`.split("/");
  for (const [pattern, handler] of Object.entries(routes)) {
    const parts = pattern.split("/");
    if (parts.length !== segments.length || parts.some((part, at) => part[0] !== ":" && part !== segments[at]))
      continue;
    const params = segments.filter((_, at) => parts[at]?.[0] === ":").map(decodeURIComponent);
    return handler({ request, query: new URL(request.url).searchParams }, ...params);
  }
  throw new Refusal(400, 7003, `Could not route to ${path}`);
}
