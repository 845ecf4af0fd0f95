import type { Redactor } from "@plane/redact";
import type { Registry } from "@plane/registry";
import type { Store } from "@plane/store";
import { type RemoteProvider, remoteEntries } from "./admin/servers-provider.ts";
import { createLog } from "./log.ts";
import { createNotifier, type NotifyTargets } from "./notify/notifier.ts";
import type { Plane } from "./plane.ts";
import { createRulebook } from "./rulebook.ts";

export interface PlaneOptions {
  store: Store;
  registry: Registry;
  remote: RemoteProvider;
  /** Must know every credential that the host holds or mints. */
  redactor: Redactor;
  rootToken: () => string;
  notify?: NotifyTargets;
  fetch: (url: string, init: RequestInit) => Promise<Response>;
  now: () => number;
  writeLog: (line: string) => void;
  deadlineMs?: number | undefined;
  heldUp?: () => boolean;
}

/** Twice this ends before a client's usual 60 s, and once within the 30 s that work lives on after a client hangs up. */
const MAX_DEADLINE_MS = 25_000;

/** Make one for each isolate. Every other export of this package takes it first. */
export function createPlane(options: PlaneOptions): Plane {
  const { store, registry, remote, redactor, rootToken, notify = {}, fetch, now } = options;
  const log = createLog(options.writeLog, redactor);
  return {
    store,
    rulebook: createRulebook(store, registry, (tools) => remoteEntries(remote, registry, tools)),
    remote,
    redactor,
    notifier: createNotifier(notify, { fetch, now, log }),
    log,
    now,
    rootToken,
    deadlineMs: Math.min(options.deadlineMs ?? MAX_DEADLINE_MS, MAX_DEADLINE_MS),
    heldUp: options.heldUp ?? (() => false),
  };
}
