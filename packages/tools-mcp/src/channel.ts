import { isRecord, PlaneError, type ProviderHost, secretNotConfigured } from "@plane/registry";
import { type Budget, type Message, messagesIn, messagesOf, wholeText } from "./answers.ts";
import { httpFailure, rpcFailure, Unanswered } from "./failures.ts";
import type { RemoteServer } from "./server.ts";

/** A server that keeps asking things of the plane is not answered for ever. */
const MAX_REPLIES = 8;
const SESSION_HEADER = "mcp-session-id";

/** JSON-RPC over Streamable HTTP. The only code that reaches a server: it repeats nothing and follows no redirect. */
export class Channel {
  readonly headers = new Headers({
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
    "user-agent": "tool-plane",
  });
  readonly #host: ProviderHost;
  readonly #server: RemoteServer;
  readonly #budget: Budget;
  #lastId = 0;
  #replies = 0;

  constructor(host: ProviderHost, server: RemoteServer, maxBytes: number) {
    this.#host = host;
    this.#server = server;
    this.#budget = { maxBytes, usedBytes: 0 };
    if (server.secret_name) this.headers.set("authorization", `Bearer ${bearerToken(host, server.secret_name)}`);
  }

  /** Gives the result. Throws `Unanswered` unless the server clearly refused. */
  async request(method: string, params: object, signal: AbortSignal, more: [string, string][] = []): Promise<Message> {
    const id = ++this.#lastId;
    return this.#post({ id, method, params }, signal, more, async (response) => {
      const session = method === "initialize" && response.headers.get(SESSION_HEADER);
      if (session) this.headers.set(SESSION_HEADER, session);
      for await (const message of messagesOf(response, this.#budget)) {
        if (message.method !== undefined) await this.#reply(message, signal);
        else if (message.id !== id) continue;
        else if (isRecord(message.result)) return message.result;
        else throw rpcFailure(this.#server, message.error);
      }
      throw new Unanswered(this.#server, "ended its answer without a result");
    });
  }

  /** Sends what has no answer. */
  async tell(message: Message, signal: AbortSignal): Promise<void> {
    await this.#post(message, signal, [], async (response) => response.body?.cancel());
  }

  /** Ends the server's session, if it opened one. A server drops idle ones itself, so a failure changes nothing. */
  async close(signal: AbortSignal): Promise<void> {
    if (!this.headers.has(SESSION_HEADER)) return;
    await this.#fetch({ method: "DELETE", headers: this.headers, signal })
      .then((response) => response.body?.cancel())
      .catch(() => undefined);
  }

  /** The plane declares no capability, so it answers a ping and declines sampling, elicitation and the rest. */
  async #reply({ id, method }: Message, signal: AbortSignal): Promise<void> {
    if (id === undefined || ++this.#replies > MAX_REPLIES) return;
    const answer = method === "ping" ? { result: {} } : { error: { code: -32601, message: "Method not found" } };
    // A refusal of this must not pass for a refusal of the call, which is already running.
    await this.tell({ id, ...answer }, signal).catch(() => undefined);
  }

  async #post<Value>(
    message: Message,
    signal: AbortSignal,
    more: [string, string][],
    read: (response: Response) => Promise<Value>,
  ): Promise<Value> {
    const body = JSON.stringify({ jsonrpc: "2.0", ...message });
    let response: Response | undefined;
    try {
      response = await this.#fetch({ method: "POST", headers: [...this.headers, ...more], body, signal });
      if (response.ok) return await read(response);
    } catch (cause) {
      if (cause instanceof PlaneError && cause.code.startsWith("UPSTREAM_") && !signal.aborted) throw cause;
      if (signal.aborted) throw new Unanswered(this.#server, "did not answer in time");
      const problem = response ? "gave an answer that cannot be read" : "could not be reached";
      throw new Unanswered(this.#server, `${problem}: ${cause instanceof Error ? cause.message : cause}`);
    }
    const error = await wholeText(response, this.#budget)
      .then((text) => messagesIn(text)[0]?.error)
      .catch(() => undefined);
    throw httpFailure(this.#server, response, error);
  }

  #fetch(init: RequestInit): Promise<Response> {
    return this.#host.fetch(this.#server.url, { ...init, redirect: "manual" });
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
