import type { Channel, Session } from "./channel.ts";

export interface KeptSession extends Session {
  /** Its last call failed, so the server may have lost it without saying so. */
  doubted: boolean;
  readonly endsAt: number;
  readonly authorization: string | undefined;
}

const MAX_SESSIONS = 1000;
const MAX_AGE_MS = 60 * 60 * 1000;

/** One session for each caller and server. Plain values: an isolate's requests cannot share a pending promise. */
export class KeptSessions {
  readonly #now: () => number;
  /** The least recently used comes first. */
  readonly #sessions = new Map<string, KeptSession>();

  constructor(now: () => number) {
    this.#now = now;
  }

  find(channel: Channel, caller: string): KeptSession | undefined {
    const key = keyOf(channel, caller);
    const session = this.#sessions.get(key);
    this.#sessions.delete(key);
    if (!session || session.endsAt <= this.#now() || session.authorization !== channel.authorization) return undefined;
    this.#sessions.set(key, session);
    return session;
  }

  keep(channel: Channel, caller: string, session: Session): KeptSession {
    const kept = { ...session, doubted: false, endsAt: this.#now() + MAX_AGE_MS, authorization: channel.authorization };
    this.#sessions.set(keyOf(channel, caller), kept);
    if (this.#sessions.size > MAX_SESSIONS) this.#sessions.delete(String(this.#sessions.keys().next().value));
    return kept;
  }

  /** Another call may have replaced it already, and the replacement stays. */
  forget(channel: Channel, caller: string, session: KeptSession): void {
    const key = keyOf(channel, caller);
    if (this.#sessions.get(key) === session) this.#sessions.delete(key);
  }
}

/** Neither a server's name nor its address holds a space. */
function keyOf({ server }: Channel, caller: string): string {
  return `${server.name} ${server.url} ${caller}`;
}
