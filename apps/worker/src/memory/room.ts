/** One request's part of a room. It only grows, and is given up all at once. */
export interface Claim {
  /** Adds the bytes if there is room now. */
  tryTake(bytes: number): boolean;
  /** Waits for room, and gives up with `false` once `wanted` does. */
  take(bytes: number, wanted: () => boolean): Promise<boolean>;
  release(): void;
}

export interface Room {
  /** It costs nothing until it takes something. */
  claim(owner: string): Claim;
}

export interface RoomLimits {
  capacityBytes: number;
  /** For all of one owner's claims together, so that no owner can fill the room. */
  shareBytes: number;
  /** Whether one claim at a time may go past both. Claims that grow need this, or they could wait on each other. */
  turns: boolean;
}

/** Longer than any request works. workerd can cancel one without running any more of its code, `finally` included. */
export const CLAIM_LIFETIME_MS = 120_000;
/** A waiter looks for itself: workerd does not let one request wait on another's promise. */
const POLL_MS = 10;
/** A waiter that has not looked for this long was cancelled, and loses its place. */
const PLACE_KEPT_MS = 5000;

interface Holder {
  owner: string;
  bytes: number;
  released: boolean;
}

/** Bounds the bytes that an isolate's requests hold between them. Owners who wait for the turn get it in rotation. */
export function createRoom({ capacityBytes, shareBytes, turns }: RoomLimits, now: () => number): Room {
  /** Each with the time at which it lapses. */
  const holders = new Map<Holder, number>();
  const waiters = new Map<Holder, number>();
  let turn: Holder | undefined;

  function release(holder: Holder): void {
    holder.released = true;
    holders.delete(holder);
    waiters.delete(holder);
    if (turn !== holder) return;
    turn = undefined;
    for (const [waiter, lapsesAt] of [...waiters]) {
      if (waiter.owner === holder.owner && waiters.delete(waiter)) waiters.set(waiter, lapsesAt);
    }
  }

  function fits(holder: Holder, bytes: number): boolean {
    let [all, own] = [bytes, bytes];
    for (const [other, lapsesAt] of holders) {
      if (lapsesAt <= now()) release(other);
      if (other.released || other === turn) continue;
      all += other.bytes;
      if (other.owner === holder.owner) own += other.bytes;
    }
    return all <= capacityBytes && own <= shareBytes;
  }

  function isNext(holder: Holder): boolean {
    for (const [waiter, lapsesAt] of waiters) {
      if (waiter === holder || lapsesAt > now()) return waiter === holder;
      waiters.delete(waiter);
    }
    return true;
  }

  function tryTake(holder: Holder, bytes: number): boolean {
    if (turn !== holder && !fits(holder, bytes) && !holder.released) {
      if (!turns || turn || !isNext(holder)) return false;
      turn = holder;
    }
    // Work that outlives its reply is not counted, since nothing would release it.
    if (holder.released) return true;
    holder.bytes += bytes;
    if (!holders.has(holder)) holders.set(holder, now() + CLAIM_LIFETIME_MS);
    return true;
  }

  async function take(holder: Holder, bytes: number, wanted: () => boolean): Promise<boolean> {
    let taken = tryTake(holder, bytes);
    while (!taken && wanted()) {
      waiters.set(holder, now() + PLACE_KEPT_MS);
      await new Promise((resume) => setTimeout(resume, POLL_MS));
      taken = tryTake(holder, bytes);
    }
    waiters.delete(holder);
    return taken;
  }

  return {
    claim(owner) {
      const holder = { owner, bytes: 0, released: false };
      return {
        tryTake: (bytes) => tryTake(holder, bytes),
        take: (bytes, wanted) => take(holder, bytes, wanted),
        release: () => release(holder),
      };
    },
  };
}
