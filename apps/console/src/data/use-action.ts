import { useRef, useState } from "preact/hooks";
import { announce } from "./plane.ts";

export interface Action {
  busy: boolean;
  error: unknown;
  run(work: () => Promise<unknown>): Promise<void>;
}

/** Runs one piece of work at a time, so a double click sends one request. */
export function useAction({ changes = true } = {}): Action {
  const [state, setState] = useState<{ busy: boolean; error?: unknown }>({ busy: false });
  const running = useRef(false);

  async function run(work: () => Promise<unknown>): Promise<void> {
    if (running.current) return;
    running.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, error });
    }
    running.current = false;
    // After a failure too: it often means that someone else changed the thing first.
    if (changes) announce("changed");
  }

  return { busy: state.busy, error: state.error, run };
}
