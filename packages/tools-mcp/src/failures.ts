import { isRecord, PlaneError } from "@plane/registry";
import type { RemoteServer } from "./server.ts";

/** The request may have been acted on. Every other failure of a request means that it was not. */
export class Unanswered extends PlaneError {
  constructor(server: RemoteServer, problem: string) {
    super("UPSTREAM_ERROR", `the server ${server.name} ${problem}`);
  }
}

/** HTTP 404, which is how a server says that it does not know a session, or 400, which many say instead. */
export class TurnedAway extends PlaneError {
  constructor(message: string) {
    super("UPSTREAM_REJECTED", message);
  }
}

/** Malformed request, unknown method, bad parameters, and the three refusals of 2026-07-28: all come before a tool runs. */
const REFUSALS: readonly unknown[] = [-32700, -32600, -32601, -32602, -32020, -32021, -32022];
/** Unknown method and bad parameters: whatever their status, they say nothing of the session. */
const ABOUT_THE_REQUEST: readonly unknown[] = [-32601, -32602];
const DEFAULT_RETRY_SECONDS = 30;
const MAX_RETRY_SECONDS = 3600;

/** Only the code and the message: `data` has fields that a message could not have blanked. */
function describe(error: unknown): string {
  if (!isRecord(error) || typeof error.message !== "string") return "";
  return typeof error.code === "number" ? `: ${error.message} (${error.code})` : `: ${error.message}`;
}

export function rpcFailure(server: RemoteServer, error: unknown): PlaneError {
  return isRecord(error) && REFUSALS.includes(error.code)
    ? new PlaneError("UPSTREAM_REJECTED", `the server ${server.name} refused the request${describe(error)}`)
    : new Unanswered(server, `failed${describe(error)}`);
}

/** `error` is the JSON-RPC error in the body, if it held one. */
export function httpFailure(server: RemoteServer, { status, headers }: Response, error: unknown): PlaneError {
  const answered = `answered HTTP ${status}${describe(error)}`;
  if (status < 400) return new Unanswered(server, `answered with a redirect (HTTP ${status}), which is never followed`);
  if (status >= 500 || status === 408) return new Unanswered(server, answered);

  const message = `the server ${server.name} ${answered}`;
  if (status === 401 || status === 403) {
    const hint = server.secret_name
      ? `an operator should check the secret ${server.secret_name}`
      : "an operator should register it again, with a secret";
    return new PlaneError("UPSTREAM_FORBIDDEN", message, { hint });
  }
  const isAboutRequest = isRecord(error) && ABOUT_THE_REQUEST.includes(error.code);
  if ((status === 400 || status === 404) && !isAboutRequest) return new TurnedAway(message);
  if (status !== 429) return new PlaneError("UPSTREAM_REJECTED", message);
  const asked = Math.ceil(Number(headers.get("retry-after")));
  return new PlaneError("UPSTREAM_THROTTLED", message, {
    hint: "wait, then repeat the call",
    retry_after: asked > 0 ? Math.min(asked, MAX_RETRY_SECONDS) : DEFAULT_RETRY_SECONDS,
  });
}
