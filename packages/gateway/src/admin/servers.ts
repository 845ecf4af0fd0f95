import { invalidField, PlaneError, type Server } from "@plane/protocol";
import type { RuleChange, StoredServer } from "@plane/store";
import type { Plane } from "../plane.ts";
import { type Actions, changedMeanwhile, found } from "./action.ts";
import { checkServer } from "./servers-check.ts";
import { ownProviders } from "./servers-provider.ts";
import { refuseIfCovered, withdrawTrust } from "./servers-rules.ts";

const MAX_SERVERS = 100;
const MAX_RECORDED_RULES = 1000;

function toServer({ revision: _revision, ...server }: StoredServer): Server {
  return server;
}

export async function storedServer({ store }: Plane, name: string): Promise<StoredServer> {
  return found(await store.servers.get(name), "server");
}

export async function currentServer(plane: Plane, name: string): Promise<Server> {
  return toServer(await storedServer(plane, name));
}

/** For an audit row: the rules that went with a change. */
export function withdrawn(rules: readonly RuleChange[]): Record<string, unknown> {
  if (rules.length === 0) return {};
  const listed = rules
    .slice(0, MAX_RECORDED_RULES)
    .map(({ kind, before }) => ({ kind, ...JSON.parse(String(before)) }));
  return { withdrawn: listed, not_shown: rules.length - listed.length };
}

function nameTaken(name: string): PlaneError {
  return new PlaneError("CONFLICT", `there is a server named ${name}`, {
    field: "name",
    hint: "to change its address or secret, remove it and register it again",
  });
}

export const serverActions: Actions<"listServers" | "createServer" | "refreshServer" | "deleteServer"> = {
  listServers: async ({ plane }) => ({ items: (await plane.store.servers.list()).map(toServer), cursor: null }),

  async createServer({ plane, scope, entry }, { body: { name, url, secret = null, covered_by } }) {
    const { store, remote } = plane;
    if (ownProviders(plane.rulebook.builtIn).has(name))
      throw invalidField("INVALID_REQUEST", ["name"], `the plane's own tools and records use ${name}.*`);
    const problem = remote.addressProblem(url, scope.requestOrigin);
    if (problem) throw invalidField("INVALID_REQUEST", ["url"], problem);
    if (await store.servers.get(name)) throw nameTaken(name);
    const covering = await refuseIfCovered(plane, name, covered_by);

    const server = { name, url: new URL(url).href, secret_name: secret };
    const row = entry(`registered the server ${name}`, {
      resource: remote.ruleNames(name).resource,
      // A field with "secret" in its name would be blanked, and this is only the secret's name.
      arguments: { url: server.url, sends: secret, covering, covered_by: covered_by?.slice(0, MAX_RECORDED_RULES) },
    });
    if (!(await store.servers.create(server, plane.now(), MAX_SERVERS, row))) {
      if (await store.servers.get(name)) throw nameTaken(name);
      throw new PlaneError("TOO_LARGE", `a plane may have ${MAX_SERVERS} servers`, { hint: "remove one first" });
    }
    // Only now: no secret is sent to an address that the audit does not have.
    await checkServer(plane, name);
    return currentServer(plane, name);
  },

  async refreshServer({ plane, entry }, { params }) {
    const { name } = await storedServer(plane, params.name);
    const { resource } = plane.remote.ruleNames(name);
    await checkServer(plane, name, entry(`had the tools of the server ${name} read again`, { resource }));
    return currentServer(plane, name);
  },

  async deleteServer({ plane, entry }, { params }) {
    const server = await storedServer(plane, params.name);
    const rules = await withdrawTrust(plane, server.name, { replaced: () => true, fresh: () => true });
    const row = entry(`removed the server ${server.name}`, {
      resource: plane.remote.ruleNames(server.name).resource,
      arguments: { url: server.url, ...withdrawn(rules) },
    });
    if (!(await plane.store.servers.remove(server, plane.now(), rules, row))) throw changedMeanwhile();
    return { id: server.name };
  },
};
