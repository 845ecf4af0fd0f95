import type { D1Database } from "@cloudflare/workers-types";
import { createPlane, type Plane, type PlaneOptions, type Scope } from "@plane/gateway";
import { createRegistry } from "@plane/registry";
import { createSecrets, type Secrets } from "@plane/secrets";
import { createStore, type Store } from "@plane/store";
import { createRemoteServers } from "@plane/tools-mcp";
import { type AccessVerifier, createAccessVerifier } from "./access.ts";
import { MIN_SECRET_LENGTH, providerHost, requireSecret } from "./host.ts";
import { currentWorkspace, MB, requireRoom } from "./memory/workspace.ts";
import { PROVIDERS } from "./providers.ts";

/** The bindings. Secrets and settings are in here too, but only @plane/secrets reads them. */
export interface Env {
  DB: D1Database;
  /** The built console. */
  ASSETS?: { fetch(url: string): Promise<Response> };
}

/** All that is built once in an isolate. */
export interface Wiring {
  plane: Plane;
  secrets: Secrets;
  access: AccessVerifier | undefined;
  /** `PLANE_URL`, if it is set to an address. */
  baseUrl: string | undefined;
}

/** What every route is handed beside the request. */
export interface Context extends Wiring {
  env: Env;
  scope: Scope;
  url: URL;
}

const wirings = new WeakMap<Env, Wiring>();

export function wiringFor(env: Env): Wiring {
  const wiring = wirings.get(env) ?? wire(env);
  wirings.set(env, wiring);
  return wiring;
}

function wire(env: Env): Wiring {
  const now = (): number => Date.now();
  const secrets = createSecrets(env, { now });
  const entries = PROVIDERS.flatMap(({ prefix, tools }) => tools(providerHost(secrets, prefix)));
  const plane = createPlane({
    store: withinRoom(createStore(env.DB)),
    registry: createRegistry(entries, secrets),
    remote: createRemoteServers(providerHost(secrets, "MCP_"), secrets.redactor),
    redactor: secrets.redactor,
    rootToken: () => requireSecret(secrets, "ADMIN_TOKEN", MIN_SECRET_LENGTH),
    notify: notifyTargets(secrets),
    fetch: (url, init) => fetch(url, init),
    now,
    writeLog: (line) => console.log(line),
    deadlineMs: positiveSetting(secrets, "PLANE_DEADLINE_MS"),
    heldUp: () => currentWorkspace().heldUp,
  });
  const baseUrl = URL.parse(secrets.setting("PLANE_URL") ?? "")?.origin;
  return { plane, secrets, access: createAccessVerifier(secrets), baseUrl: baseUrl === "null" ? undefined : baseUrl };
}

function withinRoom(store: Store): Store {
  /** A run by approval has no body, but its stored arguments may be as large as one. Small ones are not read this way. */
  async function storedArguments(id: string): Promise<string | undefined> {
    await requireRoom(1.5 * MB);
    return store.approvals.storedArguments(id);
  }
  const claim: Store["operations"]["claim"] = async (operation) => {
    const workspace = currentWorkspace();
    workspace.operating = await store.operations.claim(operation);
    return workspace.operating;
  };
  return { ...store, approvals: { ...store.approvals, storedArguments }, operations: { ...store.operations, claim } };
}

/** A webhook without its signing secret is not called. `plane doctor` says so. */
function notifyTargets(secrets: Secrets): PlaneOptions["notify"] {
  const [url, secret, slackUrl] = ["NOTIFY_WEBHOOK_URL", "NOTIFY_WEBHOOK_SECRET", "SLACK_WEBHOOK_URL"].map((name) =>
    secrets.hasSecret(name) ? secrets.requireSecret(name) : undefined,
  );
  return { webhook: url && secret ? { url, secret } : undefined, slackUrl };
}

export function positiveSetting(secrets: Secrets, name: string): number | undefined {
  const value = Number(secrets.setting(name));
  return value > 0 && Number.isFinite(value) ? value : undefined;
}
