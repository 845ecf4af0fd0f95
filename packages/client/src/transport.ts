import { CONSOLE_HEADER, type ErrorCode, isRecord, type Reply, type Route, splitRoute } from "@plane/protocol";

export interface ClientOptions {
  /** The plane's address, such as `https://plane.example.com`. */
  url: string;
  /** Left out only in the console, which signs in by cookie. */
  token?: string | undefined;
  /** Sent with every request, such as a Cloudflare Access service token. */
  headers?: Record<string, string> | undefined;
  /** How often a request that is safe to repeat is repeated. 3 if left out. */
  retries?: number | undefined;
  /** A `Retry-After` longer than this is handed back to the caller instead of waited out. 60 s if left out. */
  maxRetryWaitMs?: number | undefined;
  fetch?: ((url: string, init: RequestInit) => Promise<Response>) | undefined;
}

export interface Exchange {
  params?: Record<string, string> | undefined;
  query?: object | undefined;
  body?: unknown;
  headers?: Record<string, string> | undefined;
  signal?: AbortSignal | undefined;
  /** Whether sending it twice does no harm. A GET always is. */
  repeatable?: boolean;
}

export type Transport = (route: Route, exchange: Exchange) => Promise<Reply>;

/** No reply came from the plane, so a write may or may not have happened. */
export class ConnectionError extends Error {
  override readonly name = "ConnectionError";
}

/** Each of these says that nothing ran, or that the first attempt is still running. */
const PASSING: readonly ErrorCode[] = [
  "STORE_UNAVAILABLE",
  "RATE_LIMITED",
  "UPSTREAM_THROTTLED",
  "OPERATION_IN_PROGRESS",
];
const FIRST_BACKOFF_MS = 250;

export function createTransport(options: ClientOptions): Transport {
  const { token, retries = 3, maxRetryWaitMs = 60_000, fetch: send = (url, init) => fetch(url, init) } = options;
  const base = baseUrl(options.url);
  if (token !== undefined && !/^[\x20-\x7e]+$/.test(token.trim()))
    throw new TypeError("the token is empty, or holds a character that no token has");
  const identity: Record<string, string> =
    token === undefined ? { [CONSOLE_HEADER]: "1" } : { authorization: `Bearer ${token.trim()}` };

  async function once(url: string, init: RequestInit): Promise<Reply> {
    let response: Response;
    let text: string;
    try {
      response = await send(url, init);
      text = await response.text();
    } catch (cause) {
      init.signal?.throwIfAborted();
      throw new ConnectionError(`could not reach the plane at ${base}`, { cause });
    }
    const reply = envelopeOf(text);
    if (reply) return reply;
    throw new ConnectionError(
      `${base} answered ${response.status}, but not as a Tool Plane does: check the address, and any proxy before it`,
    );
  }

  return async (route, { params = {}, query = {}, body, headers, signal, repeatable }) => {
    const { method, path } = splitRoute(route);
    const url = base + path.replace(/:(\w+)/g, (_, name: string) => segment(name, params[name])) + search(query);
    const init: RequestInit = {
      method,
      headers: {
        ...options.headers,
        ...identity,
        ...(body !== undefined && { "content-type": "application/json" }),
        ...headers,
      },
      body: body === undefined ? null : JSON.stringify(body),
      // The token is for this address alone.
      redirect: "manual",
      signal: signal ?? null,
    };

    for (let attempt = 0; ; attempt++) {
      const last = attempt >= retries || !(repeatable || method === "GET");
      let waitMs = FIRST_BACKOFF_MS * 2 ** attempt * (0.5 + Math.random() / 2);
      try {
        const reply = await once(url, init);
        if (reply.ok || last || !PASSING.includes(reply.error.code)) return reply;
        if (reply.error.retry_after !== undefined) waitMs = reply.error.retry_after * 1000;
        if (waitMs > maxRetryWaitMs) return reply;
      } catch (error) {
        if (last || !(error instanceof ConnectionError)) throw error;
      }
      await sleep(waitMs, signal);
    }
  };
}

function baseUrl(url: string): string {
  if (!/^https?:\/\/[^/]/i.test(url.trim()) || !URL.canParse(url))
    throw new TypeError("the plane's address must start with https:// or http://");
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/$/, "");
}

/** A URL drops `.` and `..` however they are encoded, which would lead to another route. */
function segment(name: string, value: string | undefined): string {
  if (!value || value === "." || value === "..") throw new TypeError(`${name} cannot be ${JSON.stringify(value)}`);
  return encodeURIComponent(value);
}

function search(query: object): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return given.length === 0 ? "" : `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

function envelopeOf(text: string): Reply | undefined {
  try {
    const reply: unknown = JSON.parse(text);
    return isRecord(reply) && (reply.ok === true || (reply.ok === false && isRecord(reply.error)))
      ? (reply as unknown as Reply)
      : undefined;
  } catch {
    return undefined;
  }
}

function sleep(ms: number, signal: AbortSignal | undefined): Promise<void> {
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      clearTimeout(timer);
      reject(signal?.reason);
    };
    const timer = setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, ms);
    signal?.addEventListener("abort", abort, { once: true });
  });
}
