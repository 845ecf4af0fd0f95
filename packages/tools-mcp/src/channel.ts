import { isRecord, PlaneError, type ProviderHost, secretNotConfigured } from "@plane/registry";
import { type Allowance, type Budget, type Message, messagesIn, messagesOf, wholeText } from "./answers.ts";
import { httpFailure, rpcFailure, Unanswered } from "./failures.ts";
import type { RemoteServer } from "./server.ts";
import { within } from "./within.ts";

/** What the requests of one session share. No id is used twice in it. */
export interface Session {
  readonly headers: Record<string, string>;
  lastId: number;
}

/** A server that keeps asking things of the plane is not answered for ever. */
const MAX_REPLIES = 8;
const SESSION_HEADER = "mcp-session-id";
const MAX_SESSION_ID = 4096;
const FAREWELL_MS = 500;
const HEADERS = {
  accept: "application/json, text/event-stream",
  "content-type": "application/json",
  "user-agent": "tool-plane",
};

/** JSON-RPC over Streamable HTTP. The only code that reaches a server: it repeats nothing and follows no redirect. */
export class Channel {
  readonly server: RemoteServer;
  readonly authorization: string | undefined;
  readonly #host: ProviderHost;
  readonly #budget: Budget;
  #replies = 0;

  constructor(host: ProviderHost, server: RemoteServer, { maxBytes, maxValues }: Allowance) {
    this.server = server;
    this.authorization = server.secret_name ? `Bearer ${bearerToken(host, server.secret_name)}` : undefined;
    this.#host = host;
    this.#budget = { maxBytes, maxValues, usedBytes: 0, usedValues: 0 };
  }

  /** Gives the result. Throws `Unanswered` unless the server clearly refused. */
  request(session: Session, method: string, params: object, signal: AbortSignal): Promise<Message> {
    const id = ++session.lastId;
    return this.#post(session, { id, method, params }, signal, async (response) => {
      const sessionId = method === "initialize" && response.headers.get(SESSION_HEADER);
      if (sessionId && sessionId.length > MAX_SESSION_ID) throw new RangeError("its session id is too long");
      if (sessionId) session.headers[SESSION_HEADER] = sessionId;
      for await (const message of await messagesOf(response, this.#budget)) {
        if (message.method !== undefined) await this.#reply(session, message, signal);
        else if (message.id !== id) continue;
        else if (isRecord(message.result)) return message.result;
        else throw rpcFailure(this.server, message.error);
      }
      throw new Unanswered(this.server, "ended its answer without a result");
    });
  }

  /** Sends what has no answer. */
  async tell(session: Session, message: Message, signal: AbortSignal): Promise<void> {
    await this.#post(session, message, signal, async (response) => response.body?.cancel());
  }

  /** Ends the server's session, if it opened one. A server drops idle ones itself, so a failure changes nothing. */
  async close(session: Session): Promise<void> {
    if (!session.headers[SESSION_HEADER]) return;
    await within(FAREWELL_MS, (signal) => this.#fetch(session, "DELETE", null, signal))
      .then((response) => response.body?.cancel())
      .catch(() => undefined);
  }

  /** The plane declares no capability, so it answers a ping and declines sampling, elicitation and the rest. */
  async #reply(session: Session, { id, method }: Message, signal: AbortSignal): Promise<void> {
    if (id === undefined || ++this.#replies > MAX_REPLIES) return;
    const answer = method === "ping" ? { result: {} } : { error: { code: -32601, message: "Method not found" } };
    // A refusal of this must not pass for a refusal of the call, which is already running.
    await this.tell(session, { id, ...answer }, signal).catch(() => undefined);
  }

  async #post<Value>(
    session: Session,
    message: Message,
    signal: AbortSignal,
    read: (response: Response) => Promise<Value>,
  ): Promise<Value> {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    let response: Response | undefined;
    try {
      response = await this.#fetch(session, "POST", body, signal);
      if (response.ok) return await read(response);
    } catch (cause) {
      if (cause instanceof PlaneError && cause.code.startsWith("UPSTREAM_") && !signal.aborted) throw cause;
      if (signal.aborted) throw new Unanswered(this.server, "did not answer in time");
      const problem = response ? "gave an answer that cannot be read" : "could not be reached";
      throw new Unanswered(this.server, `${problem}: ${cause instanceof Error ? cause.message : cause}`);
    }
    const error = await wholeText(response, this.#budget)
      .then((text) => messagesIn(text, this.#budget)[0]?.error)
      .catch(() => undefined);
    throw httpFailure(this.server, response, error);
  }

  #fetch(session: Session, method: string, body: string | null, signal: AbortSignal): Promise<Response> {
    const headers: Record<string, string> = { ...HEADERS, ...session.headers };
    if (this.authorization) headers.authorization = this.authorization;
    return this.#host.fetch(this.server.url, { method, headers, body, signal, redirect: "manual" });
  }
}

/** The secret as people save it: with or without its scheme. */
function bearerToken(host: ProviderHost, name: string): string {
  const saved = host.requireSecret(name);
  const token = saved.replace(/^Bearer\s+/i, "");
  if (!/^[ -~]+$/.test(token))
    throw PlaneError.from(secretNotConfigured(name, "has a line break or another character that no header can hold"));
  if (token !== saved) host.reportToken(token, Number.POSITIVE_INFINITY);
  return token;
}
