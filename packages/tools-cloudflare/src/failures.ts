import { type ErrorCode, PlaneError } from "@plane/registry";
import { API_TOKEN } from "./settings.ts";

export interface ApiError {
  code?: number | undefined;
  message?: string | undefined;
}

/** Cloudflare's own codes say more than its statuses, which can be 200 or 400 for any of these. */
const BY_CODE: readonly [ErrorCode, readonly number[]][] = [
  ["UPSTREAM_THROTTLED", [971, 10429]],
  ["UPSTREAM_FORBIDDEN", [6003, 6111, 9106, 9109, 10000]],
  ["UPSTREAM_NOT_FOUND", [7404, 10007, 81044, 100146]],
  ["UPSTREAM_CONFLICT", [10214, 10215, 10220, 81053, 81054, 81057, 81058]],
];

const BY_STATUS: Readonly<Record<number, ErrorCode>> = {
  401: "UPSTREAM_FORBIDDEN",
  403: "UPSTREAM_FORBIDDEN",
  404: "UPSTREAM_NOT_FOUND",
  409: "UPSTREAM_CONFLICT",
  413: "TOO_LARGE",
  429: "UPSTREAM_THROTTLED",
};

/** D1 can report these with 400 or 429, though it may have committed first. */
const INTERRUPTED = /connection lost|(?:was|to be) reset|reset because|internal error|exceeded timeout/i;

const UNDEPLOYED = "the Worker's newest version is not the live one: promote it or deploy first";
const HINTS: Readonly<Record<number, string>> = {
  10214: UNDEPLOYED,
  10215: UNDEPLOYED,
  10220: "that version would bring back earlier secret values: repeat with force: true if that is intended",
};

/** Exceeding the API's limit blocks every call for five minutes. */
const DEFAULT_WAIT_SECONDS = 300;

/** What a reply that is not a success means. A write is reported as not done only where Cloudflare said so. */
export function refusal(
  response: Response,
  errors: readonly ApiError[],
  { writes, now }: { writes: boolean; now: number },
): PlaneError {
  const { status } = response;
  const said = errors.map(({ code, message }) => `${message ?? "error"}${code ? ` (code ${code})` : ""}`).join("; ");
  const message = `Cloudflare answered ${status}${said ? `: ${said}` : ""}`;
  if (status >= 500 || status === 408 || (status >= 300 && status < 400)) return unanswered(message, writes);
  if (INTERRUPTED.test(said)) return unanswered(message, writes);

  const [known] = BY_CODE.find(([, codes]) => errors.some(({ code }) => code && codes.includes(code))) ?? [];
  const code = status === 429 ? "UPSTREAM_THROTTLED" : (known ?? BY_STATUS[status] ?? "UPSTREAM_REJECTED");
  if (code === "UPSTREAM_THROTTLED") {
    const wait = waitSeconds(response.headers.get("retry-after") ?? "", now);
    return new PlaneError(code, message, { retry_after: wait, hint: `wait ${wait} s, then repeat the call` });
  }
  const hint =
    code === "UPSTREAM_FORBIDDEN"
      ? `an operator must check that ${API_TOKEN} is valid and has the permission that this tool needs`
      : errors.map((error) => HINTS[error.code ?? 0]).find(Boolean);
  return new PlaneError(code, message, hint ? { hint } : {});
}

/** For a request whose fate Cloudflare did not state. */
export function unanswered(message: string, writes: boolean): PlaneError {
  return writes
    ? new PlaneError("OUTCOME_UNKNOWN", message, { hint: "the change may have been made: look before repeating it" })
    : new PlaneError("UPSTREAM_ERROR", message, { hint: "nothing was changed, so the call can be repeated" });
}

function waitSeconds(retryAfter: string, now: number): number {
  const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : Math.ceil((Date.parse(retryAfter) - now) / 1000);
  return Number.isNaN(seconds) ? DEFAULT_WAIT_SECONDS : Math.max(1, seconds);
}
