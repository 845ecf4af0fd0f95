import type { ProviderHost } from "@plane/registry";
import type { Allowance, Message } from "./answers.ts";
import { Channel } from "./channel.ts";
import { TurnedAway, Unanswered } from "./failures.ts";
import { discover, type Era, initialize, pingFailure, requestStateless } from "./greeting.ts";
import { type KeptSession, KeptSessions } from "./kept-sessions.ts";
import type { RemoteServer } from "./server.ts";

export type Ask = (method: string, params: object) => Promise<Message>;

interface Limits extends Allowance {
  signal: AbortSignal;
}

interface ToolCall extends Limits {
  caller: string;
  params: object;
  /** They go only to a server that speaks 2026-07-28. */
  headers: Record<string, string>;
}

/** Speaks to servers of either era. No state on a server passes from one caller to another. */
export class Client {
  readonly #host: ProviderHost;
  readonly #sessions: KeptSessions;
  /** By address. */
  readonly #eras = new Map<string, Era>();

  constructor(host: ProviderHost) {
    this.#host = host;
    this.#sessions = new KeptSessions(host.now);
  }

  /** For the plane's own questions, in a session that ends with them. */
  visit<Value>(
    server: RemoteServer,
    { signal, ...allowance }: Limits,
    work: (ask: Ask) => Promise<Value>,
  ): Promise<Value> {
    const channel = new Channel(this.#host, server, allowance);
    return this.#inEra(channel, signal, async (era) => {
      if (era === "stateless") return work((method, params) => requestStateless(channel, method, params, signal));
      const session = await initialize(channel, signal);
      return work((method, params) => channel.request(session, method, params, signal)).finally(() =>
        channel.close(session),
      );
    });
  }

  /** The one place where a call can be sent twice: when the server has shown that it does not know the session. */
  async callTool(server: RemoteServer, call: ToolCall): Promise<Message> {
    const { caller, signal } = call;
    const channel = new Channel(this.#host, server, call);
    const kept = this.#sessions.find(channel, caller);
    if (kept) {
      if (!kept.doubted || !isLost(await pingFailure(channel, kept, signal))) {
        try {
          return await callInSession(channel, kept, call);
        } catch (error) {
          // The status alone might be about this call. It is about the session only if a ping gets it too.
          if (!(error instanceof TurnedAway && (await pingFailure(channel, kept, signal)) instanceof TurnedAway))
            throw error;
        }
      }
      this.#sessions.forget(channel, caller, kept);
      this.#eras.delete(server.url);
    }
    return this.#inEra(channel, signal, async (era) =>
      era === "stateless"
        ? requestStateless(channel, "tools/call", call.params, signal, call.headers)
        : callInSession(channel, await this.#begin(channel, call), call),
    );
  }

  /** Of a caller's calls that begin at once, all go on in the session that was ready first. */
  async #begin(channel: Channel, { caller, signal }: ToolCall): Promise<KeptSession> {
    const session = await initialize(channel, signal);
    const first = this.#sessions.find(channel, caller);
    if (!first) return this.#sessions.keep(channel, caller, session);
    await channel.close(session);
    return first;
  }

  async #inEra<Value>(channel: Channel, signal: AbortSignal, work: (era: Era) => Promise<Value>): Promise<Value> {
    const { url } = channel.server;
    const era = this.#eras.get(url) ?? (await discover(channel, signal));
    this.#eras.set(url, era);
    try {
      return await work(era);
    } catch (error) {
      // The server may have been replaced by one of the other era.
      this.#eras.delete(url);
      throw error;
    }
  }
}

function isLost(failure: unknown): boolean {
  return failure instanceof TurnedAway || failure instanceof Unanswered;
}

async function callInSession(channel: Channel, session: KeptSession, { params, signal }: ToolCall): Promise<Message> {
  try {
    const result = await channel.request(session, "tools/call", params, signal);
    session.doubted = false;
    return result;
  } catch (error) {
    session.doubted = true;
    throw error;
  }
}
