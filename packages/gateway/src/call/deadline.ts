import { PlaneError } from "@plane/protocol";
import { containsMask } from "@plane/redact";
import type { CallContext } from "@plane/registry";
import type { Call } from "./call.ts";

export class DeadlinePassed extends PlaneError {}

/** Gives the work a tool's context, and stops waiting for it at the deadline, whether or not it heeds the signal. */
export async function withDeadline<Value>(
  { plane, admission }: Call,
  since: number,
  work: (context: CallContext) => Promise<Value>,
): Promise<Value> {
  const controller = new AbortController();
  const deadline = Promise.withResolvers<never>();
  const timer = setTimeout(
    () => {
      const seconds = plane.deadlineMs / 1000;
      const message = plane.heldUp()
        ? `the call did not finish within ${seconds} s, in which it waited behind other large calls`
        : `the upstream did not answer within ${seconds} s`;
      const error = new DeadlinePassed("UPSTREAM_ERROR", message, { hint: "nothing was changed: try again" });
      deadline.reject(error);
      controller.abort(error);
    },
    plane.deadlineMs - (plane.now() - since),
  );
  const { redact } = plane.redactor;
  const masking = { redact, containsMask, wouldChange: (text: string): boolean => redact(text) !== text };
  try {
    return await Promise.race([
      deadline.promise,
      work({ caller: admission.caller, signal: controller.signal, masking }),
    ]);
  } finally {
    clearTimeout(timer);
  }
}
