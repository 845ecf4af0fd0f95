import { type Database, failedWith, type Rows, type Statement, storeUnavailable } from "./database.ts";

/**
 * A kind of job, and how to do many of them in one round trip. A job may be sent twice, since a batch can fail after it
 * has committed, so a repeat must do no harm.
 */
export type Lane<Input, Output> = (inputs: Input[]) => { statements: Statement[]; read(results: Rows[]): Output[] };

export interface Batcher {
  /** With `lingerMs`, the job waits that long for a batch to ride on before it starts one. */
  submit<Input, Output>(lane: Lane<Input, Output>, input: Input, lingerMs?: number): Promise<Output>;
  /** Sends lingering jobs on their way, and waits for them. */
  flush(): Promise<void>;
}

interface Waiter {
  lane: Lane<unknown, unknown>;
  input: unknown;
  lingering: boolean;
  sent: boolean;
  outcome?: { output: unknown } | { error: unknown };
  wake?: () => void;
}

const MAX_JOBS = 64;
/** How long a job waits behind a batch before it starts one of its own. */
const PATIENCE_MS = 250;
const DEADLINE_MS = 5000;
/** After a batch of more jobs than one caller makes, the next waits a moment, so that fewer and fuller ones go out. */
const CROWD = 4;
const GATHER_MS = 1;

const nothing: Lane<null, null> = (inputs) => ({ statements: [{ sql: "SELECT 1", values: [] }], read: () => inputs });

/**
 * Lets the requests in one isolate share round trips: jobs that arrive while a batch is out go together in the next.
 *
 * workerd shapes this. It cancels a request that waits on another's promise with no timer of its own, so every waiter
 * holds one. It drops a request's I/O when that request ends, so a request leads only a batch that has its own job in it
 * and then hands over; callers must keep that request alive with `waitUntil`. Should a leader vanish all the same, the
 * timers let the others go on without it.
 */
export function createBatcher(database: Database): Batcher {
  let queue: Waiter[] = [];
  let leading: Waiter | undefined;
  let crowded = false;

  async function send(waiters: Waiter[]): Promise<void> {
    for (const waiter of waiters) waiter.sent = true;
    try {
      const plans = [...Map.groupBy(waiters, (waiter) => waiter.lane)].map(([lane, members]) => ({
        members,
        ...lane(members.map((member) => member.input)),
      }));
      const results = await database.batch(plans.flatMap((plan) => plan.statements));
      for (const { members, statements, read } of plans) {
        const outputs = read(results.splice(0, statements.length));
        for (const [at, member] of members.entries()) member.outcome = { output: outputs[at] };
      }
    } catch (error) {
      for (const waiter of waiters) waiter.outcome ??= { error };
    }
    for (const waiter of waiters) waiter.wake?.();
  }

  async function lead(leader: Waiter): Promise<void> {
    leading = leader;
    queue = queue.filter((waiter) => waiter !== leader);
    if (crowded && queue.length < MAX_JOBS) await new Promise((gathered) => setTimeout(gathered, GATHER_MS));
    const batch = [leader, ...queue.splice(0, MAX_JOBS - 1)];
    crowded = batch.length >= CROWD;
    await send(batch);
    if (leading !== leader) return;
    leading = undefined;
    queue.find((waiter) => !waiter.lingering)?.wake?.();
  }

  async function share(waiter: Waiter, lingerMs: number): Promise<void> {
    queue.push(waiter);
    if (lingerMs > 0) await pause(waiter, lingerMs);
    waiter.lingering = false;
    let patient = true;
    while (!waiter.sent && leading && patient) patient = await pause(waiter, PATIENCE_MS);
    if (!waiter.sent) void lead(waiter);
    if (!waiter.outcome) await pause(waiter, DEADLINE_MS);
  }

  async function submit<Input, Output>(lane: Lane<Input, Output>, input: Input, lingerMs = 0): Promise<Output> {
    const job = { lane: lane as Lane<unknown, unknown>, input, lingering: lingerMs > 0, sent: false };
    let waiter: Waiter = { ...job };
    await share(waiter, lingerMs);

    // Once more, alone, so that no job fails for a neighbour's fault. An overloaded database is spared that.
    if (!waiter.outcome || ("error" in waiter.outcome && !failedWith(waiter.outcome.error, /overloaded/i))) {
      waiter = { ...job };
      void send([waiter]);
      if (!waiter.outcome) await pause(waiter, DEADLINE_MS);
    }
    if (!waiter.outcome) throw storeUnavailable(new Error(`no answer in ${DEADLINE_MS} ms`));
    if ("error" in waiter.outcome) throw waiter.outcome.error;
    return waiter.outcome.output as Output;
  }

  return {
    submit,
    async flush() {
      if (leading || queue.length > 0) await submit(nothing, null);
    },
  };
}

/** True if the waiter was woken, false if the time ran out. */
async function pause(waiter: Waiter, ms: number): Promise<boolean> {
  const { promise, resolve } = Promise.withResolvers<boolean>();
  const timer = setTimeout(() => resolve(false), ms);
  waiter.wake = () => resolve(true);
  const woken = await promise;
  clearTimeout(timer);
  return woken;
}
