import type { Redactor } from "@plane/redact";
import type { Store } from "@plane/store";
import type { RemoteProvider } from "./admin/servers-provider.ts";
import type { Log } from "./log.ts";
import type { Notifier } from "./notify/notifier.ts";
import type { Rulebook } from "./rulebook.ts";

/** What lives as long as the isolate. */
export interface Plane {
  store: Store;
  rulebook: Rulebook;
  remote: RemoteProvider;
  redactor: Redactor;
  notifier: Notifier | undefined;
  log: Log;
  now: () => number;
  /** Throws `SECRET_NOT_CONFIGURED` if `ADMIN_TOKEN` is unset or short. */
  rootToken: () => string;
  /** How long a tool may take to look things up, and then again to run. */
  deadlineMs: number;
  /** Whether the host has kept the current call waiting, so that a missed deadline is not put down to the upstream. */
  heldUp: () => boolean;
}

/** What lives as long as one request. */
export interface Scope {
  /** The plane's own address, for links. */
  baseUrl: string;
  /** Where this request reached the plane, which may be another of its addresses. */
  requestOrigin?: string;
  /** Keeps work alive behind the reply. */
  defer: (work: Promise<unknown>) => void;
}
