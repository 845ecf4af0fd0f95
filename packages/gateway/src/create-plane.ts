import type { Redactor } from "@plane/redact";
import type { Registry, ToolEntry } from "@plane/registry";
import type { RemoteTool, Store } from "@plane/store";
import { createLog } from "./log.ts";
import { createNotifier, type NotifyTargets } from "./notify/notifier.ts";
import type { Plane } from "./plane.ts";
import { createRulebook } from "./rulebook.ts";

export interface PlaneOptions {
  store: Store;
  registry: Registry;
  /** Makes entries of the remote servers' accepted tools. */
  remoteEntries?: (tools: RemoteTool[]) => ToolEntry[];
  /** Must know every credential that the host holds or mints. */
  redactor: Redactor;
  rootToken: () => string;
  notify?: NotifyTargets;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  now: () => number;
  writeLog: (line: string) => void;
  deadlineMs?: number | undefined;
}

/** Twice this ends before a client's usual 60 s, and once within the 30 s that work lives on after a client hangs up. */
const MAX_DEADLINE_MS = 25_000;

/** Make one for each isolate. Every other export of this package takes it first. */
export function createPlane(options: PlaneOptions): Plane {
  const { store, registry, remoteEntries = () => [], redactor, rootToken, notify = {}, fetch, now } = options;
  const log = createLog(options.writeLog, redactor);
  return {
    store,
    rulebook: createRulebook(store, registry, remoteEntries),
    redactor,
    notifier: createNotifier(notify, { fetch, now, log }),
    log,
    now,
    rootToken,
    deadlineMs: Math.min(options.deadlineMs ?? MAX_DEADLINE_MS, MAX_DEADLINE_MS),
  };
}
