import {
  CONSOLE_HEADER,
  type ErrorCode,
  IDEMPOTENCY_HEADER,
  isRecord,
  type Reply,
  type Route,
  splitRoute,
} from "@plane/protocol";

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
  /** How long one attempt may take. 90 s if left out, which is longer than the plane lets a call run. */
  timeoutMs?: number | undefined;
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

/** No reply from the plane gave the outcome, so a write may or may not have happened. */
export class ConnectionError extends Error {
  override readonly name = "ConnectionError";
  /** The key that a call was sent with. A repeat with it gets the first outcome, and does not run the call twice. */
  readonly idempotencyKey: string | undefined;

  constructor(
    message: string,
    { idempotencyKey, ...options }: ErrorOptions & { idempotencyKey?: string | undefined } = {},
  ) {
    super(message, options);
    this.idempotencyKey = idempotencyKey;
  }
}

/** What one attempt came to. */
type Attempt = ({ reply: Reply } | { problem: string; cause?: unknown }) & {
  /** Whether a later attempt may fare better. */
  passing: boolean;
  retryAfterMs?: number | undefined;
};

/** Each of these says that nothing ran, or that the first attempt is still running. */
const PASSING: readonly ErrorCode[] = [
  "STORE_UNAVAILABLE",
  "RATE_LIMITED",
  "UPSTREAM_THROTTLED",
  "OPERATION_IN_PROGRESS",
];
/** The plane can give these before it looks at the idempotency key, so they say nothing of an earlier attempt. */
const BEFORE_THE_KEY: readonly ErrorCode[] = [
  "UNAUTHENTICATED",
  "RATE_LIMITED",
  "EMERGENCY_STOP",
  "STORE_UNAVAILABLE",
  "INTERNAL",
];
const FIRST_BACKOFF_MS = 250;

export function createTransport(options: ClientOptions): Transport {
  const { token, retries = 3, maxRetryWaitMs = 60_000, timeoutMs = 90_000 } = options;
  const { fetch: send = (url, init) => fetch(url, init) } = options;
  const base = baseUrl(options.url);
  if (token !== undefined && !/^[\x20-\x7e]+$/.test(token.trim()))
    throw new TypeError("the token is empty, or holds a character that no token has");
  const identity: Record<string, string> =
    token === undefined ? { [CONSOLE_HEADER]: "1" } : { authorization: `Bearer ${token.trim()}` };
  // Names are lowercased, so that none is sent twice in different cases.
  const common = { ...Object.fromEntries(new Headers(options.headers)), ...identity };

  async function once(url: string, init: RequestInit, signal: AbortSignal | undefined): Promise<Attempt> {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(), timeoutMs);
    try {
      const response = await send(url, {
        ...init,
        signal: AbortSignal.any([timeout.signal, ...(signal ? [signal] : [])]),
      });
      return attemptFrom(response, await response.text(), base);
    } catch (cause) {
      signal?.throwIfAborted();
      const problem = timeout.signal.aborted
        ? `the plane at ${base} did not answer within ${timeoutMs / 1000} s`
        : `could not reach the plane at ${base}`;
      return { problem, cause, passing: true };
    } finally {
      clearTimeout(timer);
    }
  }

  return async (route, { params = {}, query = {}, body, headers, signal, repeatable }) => {
    const { method, path } = splitRoute(route);
    const url = base + path.replace(/:(\w+)/g, (_, name: string) => segment(name, params[name])) + search(query);
    const init: RequestInit = {
      method,
      headers: { ...common, ...(body !== undefined && { "content-type": "application/json" }), ...headers },
      body: body === undefined ? null : JSON.stringify(body),
      // The token is for this address alone.
      redirect: "manual",
    };

    const idempotencyKey = headers?.[IDEMPOTENCY_HEADER];
    let mayHaveRun = false;
    for (let count = 0; ; count++) {
      const attempt = await once(url, init, signal);
      const code = "reply" in attempt && !attempt.reply.ok ? attempt.reply.error.code : undefined;
      mayHaveRun ||= "problem" in attempt || code === "OPERATION_IN_PROGRESS";

      const backoffMs = Math.min(FIRST_BACKOFF_MS * 2 ** count * (0.5 + Math.random() / 2), maxRetryWaitMs);
      const waitMs = attempt.retryAfterMs ?? backoffMs;
      if (attempt.passing && (repeatable || method === "GET") && count < retries && waitMs <= maxRetryWaitMs) {
        await sleep(waitMs, signal);
        continue;
      }
      if ("problem" in attempt) throw new ConnectionError(attempt.problem, { cause: attempt.cause, idempotencyKey });
      // Taken for the call's outcome, such a refusal would lead to a repeat under a new key.
      if (idempotencyKey && mayHaveRun && code && BEFORE_THE_KEY.includes(code))
        throw new ConnectionError(`the call may have run, and asking again was refused with ${code}`, {
          idempotencyKey,
        });
      return attempt.reply;
    }
  };
}

function attemptFrom({ status, headers }: Response, text: string, base: string): Attempt {
  const reply = envelopeOf(text);
  if (reply?.ok) return { reply, passing: false };
  if (reply) {
    const { code, retry_after } = reply.error;
    return { reply, passing: PASSING.includes(code), retryAfterMs: retry_after && retry_after * 1000 };
  }
  // Something before the plane answered. It may be overloaded, but a wrong address will stay wrong.
  return {
    problem: `${base} answered ${status}, but not as a Tool Plane does: check the address, and any proxy before it`,
    passing: status === 408 || status === 429 || status >= 500,
    retryAfterMs: delayMs(headers.get("retry-after") ?? ""),
  };
}

/** `Retry-After` is a number of seconds, or a date. */
function delayMs(header: string): number | undefined {
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return ms >= 0 ? ms : undefined;
}

function baseUrl(url: string): string {
  if (!URL.canParse(url) || !/^https?:\/\/[^/]/i.test(url.trim()))
    throw new TypeError("the plane's address must start with https:// or http://");
  const { origin, pathname } = new URL(url);
  return origin + pathname.replace(/\/$/, "");
}

/** A URL drops `.` and `..` however they are encoded, which would lead to another route. */
function segment(name: string, value: string | undefined): string {
  if (!value || value === "." || value === "..") throw new TypeError(`${name} cannot be ${JSON.stringify(value)}`);
  return encodeURIComponent(value.toWellFormed());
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
