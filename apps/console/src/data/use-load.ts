import { useEffect, useRef, useState } from "preact/hooks";
import { listen } from "./plane.ts";

/** How often a view that people wait on asks again. */
export const LIVE_MS = 3000;

export interface Loaded<Data> {
  /** The last answer for this key. It stays when a later attempt fails. */
  data?: Data;
  error?: unknown;
  reload(): void;
}

/**
 * Loads when `key` changes, after any change made in this tab, on coming back to the tab, and `everyMs` after each
 * answer while it is visible. An answer is never shown under another key than the one that it was asked for.
 */
export function useLoad<Data>(
  key: string,
  load: (signal: AbortSignal) => Promise<Data>,
  everyMs?: number,
): Loaded<Data> {
  const [state, setState] = useState<{ key: string; data?: Data; error?: unknown }>({ key });
  const latest = useRef({ load, everyMs, reload: (): void => {} });
  Object.assign(latest.current, { load, everyMs });

  useEffect(() => {
    let attempt: AbortController | undefined;
    let timer: number | undefined;
    const cancel = (): void => {
      attempt?.abort();
      clearTimeout(timer);
    };
    const reloadIfVisible = (): void => {
      if (!document.hidden) reload();
    };

    async function reload(): Promise<void> {
      cancel();
      attempt = new AbortController();
      const { signal } = attempt;
      const outcome = await latest.current.load(signal).then(
        (data) => ({ data }),
        (error: unknown) => ({ error }),
      );
      if (signal.aborted) return;
      setState((before) => ({ key, data: before.key === key ? before.data : undefined, ...outcome }));
      if (latest.current.everyMs) timer = setTimeout(reloadIfVisible, latest.current.everyMs);
    }

    latest.current.reload = reload;
    reload();
    const stopListening = listen("changed", reload);
    document.addEventListener("visibilitychange", reloadIfVisible);
    return () => {
      cancel();
      stopListening();
      document.removeEventListener("visibilitychange", reloadIfVisible);
    };
  }, [key]);

  return { ...(state.key === key && state), reload: () => latest.current.reload() };
}
