import { AsyncLocalStorage } from "node:async_hooks";
import { PlaneError } from "@plane/protocol";
import { type Claim, createRoom } from "./room.ts";

export const MB = 1024 * 1024;
/** How long a request waits for room, in all. With a call's two deadlines of 25 s, it ends within a client's usual 60 s. */
const PATIENCE_MS = 10_000;

/**
 * What requests are working on: their bodies, and what they have read from upstreams. Decoded, parsed and sent on, a byte
 * becomes up to ten, and all requests share 128 MB. So large ones take turns, beside a few of middling size.
 */
const room = createRoom({ capacityBytes: 3 * MB, shareBytes: 1.5 * MB, turns: true }, () => Date.now());

/** Kept for the answers to operations. One that waited behind another's slow call would end with its outcome unknown. */
const reserve = createRoom({ capacityBytes: 2 * MB, shareBytes: MB, turns: false }, () => Date.now());

/** One request's place in those rooms. */
export interface Workspace {
  claim: Claim;
  reserveClaim: Claim;
  /** Set once the request has recorded an operation, and so may use the reserve. */
  operating: boolean;
  patienceMs: number;
  /** Set once an upstream's answer has had to wait for room. */
  heldUp: boolean;
  /** Of upstream answers: all that has been read, and the part of it that was JSON. */
  answerBytes: number;
  jsonBytes: number;
}

const current = new AsyncLocalStorage<Workspace>();

/** Providers and the store are made once for the isolate, so they find the request that they serve through this. */
export function currentWorkspace(): Workspace {
  const workspace = current.getStore();
  if (!workspace) throw new Error("there is no request to account this memory to");
  return workspace;
}

/** Runs a request, and then frees whatever room it took. */
export function inWorkspace<Value>(owner: string, work: () => Promise<Value>): Promise<Value> {
  const [claim, reserveClaim] = [room.claim(owner), reserve.claim(owner)];
  const workspace = {
    claim,
    reserveClaim,
    operating: false,
    heldUp: false,
    patienceMs: PATIENCE_MS,
    answerBytes: 0,
    jsonBytes: 0,
  };
  return current.run(workspace, work).finally(() => {
    claim.release();
    reserveClaim.release();
  });
}

/** Waits until the request may work on so many more bytes, or throws `RATE_LIMITED`. */
export async function requireRoom(bytes: number, claim?: Claim): Promise<void> {
  const workspace = currentWorkspace();
  const end = Date.now() + workspace.patienceMs;
  const taken = await (claim ?? workspace.claim).take(bytes, () => Date.now() < end);
  workspace.patienceMs = end - Date.now();
  if (taken) return;
  throw new PlaneError("RATE_LIMITED", "the plane is busy with other large calls", {
    source: "rate-limit",
    retry_after: 5,
    hint: "nothing ran: try again shortly, and send large calls one at a time",
  });
}
