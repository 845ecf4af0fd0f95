import { type AuditFields, auditEntry } from "@plane/audit";
import { type AuditEntry, canonicalJson, clip, makeVisible, PlaneError, sha256 } from "@plane/protocol";
import type { ServerCheck, StoredServer, ToolDigests, ToolOffer } from "@plane/store";
import type { Plane } from "../plane.ts";
import { changedMeanwhile, found } from "./action.ts";
import type { Offer } from "./servers-provider.ts";

const SERVERS_PER_RUN = 5;
const ROUNDS = 3;
const MAX_SKIPPED = 20;
/** A server can change thousands of tools every minute, and the audit keeps each row. */
const MAX_RECORDED_TOOLS = 20;
const MAX_ERROR = 500;

/** The cron's part: a few servers a run, each in turn. One server's failure spares the others. */
export async function pollServers(plane: Plane): Promise<void> {
  const failed = (error: unknown): never[] => {
    plane.log("sweep_failed", { chore: "servers", error });
    return [];
  };
  for (const name of await plane.store.servers.takeDue(plane.now(), SERVERS_PER_RUN).catch(failed))
    await checkServer(plane, name).catch(failed);
}

/**
 * Reads a server's tools again, and holds back what is new or changed. A server that fails keeps its tools, and has the
 * failure noted. The audit gets a row only for what differs from the last check, beside `asked` if an operator did.
 */
export async function checkServer(plane: Plane, name: string, asked?: AuditEntry): Promise<void> {
  const { servers } = plane.store;
  const read = found(await servers.get(name), "server");
  const offer = await plane.remote.read(read, plane.deadlineMs).catch((error: unknown) => {
    if (error instanceof PlaneError) return error;
    throw error;
  });

  // Reading is slow, so it is compared with how things stand afterwards.
  for (let round = 0; round < ROUNDS; round++) {
    const server = found(await servers.get(name), "server");
    if (server.created_at !== read.created_at) break;
    const { check, entries } =
      offer instanceof PlaneError ? failure(plane, server, offer) : await difference(plane, server, offer);
    if (await servers.recordCheck(server, check, asked ? [asked, ...entries] : entries)) return;
  }
  throw changedMeanwhile();
}

interface Outcome {
  check: ServerCheck;
  entries: AuditEntry[];
}

function shown({ redactor }: Plane, text: string, length?: number): string {
  return makeVisible(clip(redactor.redact(text), length)).replaceAll("\n", " ");
}

function systemRow(plane: Plane, server: string, happened: string, fields: Partial<AuditFields>): AuditEntry {
  return auditEntry(
    {
      at: plane.now(),
      kind: "system",
      tool_id: "plane.check_server",
      resource: plane.remote.ruleNames(server).resource,
      decision: "allow",
      decision_reason: `${happened} [registry]`,
      status: "success",
      ...fields,
    },
    plane.redactor,
  );
}

function failure(plane: Plane, server: StoredServer, { code, message, details }: PlaneError): Outcome {
  const error = shown(plane, code === "SECRET_NOT_CONFIGURED" ? `${message}; ${details.hint}` : message, MAX_ERROR);
  const happened = `the tools of ${server.name} could not be read: ${error}`;
  return {
    check: { at: plane.now(), error, skipped: server.skipped, offers: [], gone: [], touchesAccepted: false },
    entries: server.error ? [] : [systemRow(plane, server.name, happened, { status: "error", error_code: code })],
  };
}

async function difference(plane: Plane, server: StoredServer, { definitions, skipped }: Offer): Promise<Outcome> {
  const before = new Map((await plane.store.servers.digests(server.name)).map((tool) => [tool.name, tool]));
  const names = await plane.remote.nameTools(
    server.name,
    definitions.map(({ name }) => name),
    new Map([...before.values()].map((tool) => [tool.upstream_name, tool.name])),
  );
  const offers: ToolOffer[] = [];
  for (const each of definitions) {
    const name = String(names.get(each.name));
    const digest = await sha256(canonicalJson(each));
    if (digest !== before.get(name)?.digest)
      offers.push({ name, upstream_name: each.name, digest, definition: JSON.stringify(each) });
  }
  const present = new Set(names.values());
  const gone = [...before.values()].flatMap(({ name, digest }) => (digest && !present.has(name) ? name : []));
  const touched = [...offers.map(({ name }) => name), ...gone];
  return {
    check: {
      at: plane.now(),
      error: null,
      skipped: skipped.slice(0, MAX_SKIPPED).map(({ name, reason }) => ({ name: shown(plane, name), reason })),
      offers,
      gone,
      touchesAccepted: touched.some((name) => before.get(name)?.accepted_digest),
    },
    entries: touched.length > 0 ? [changeRow(plane, server.name, before, offers, gone)] : [],
  };
}

function changeRow(
  plane: Plane,
  server: string,
  before: ReadonlyMap<string, ToolDigests>,
  offers: readonly ToolOffer[],
  gone: readonly string[],
): AuditEntry {
  const changes = Object.groupBy(
    offers.map(({ name, digest }) => ({ tool: name, digest })),
    ({ tool, digest }) => {
      const accepted = before.get(tool)?.accepted_digest;
      return accepted === digest ? "restored" : accepted ? "changed" : "new";
    },
  );
  const lists = { ...changes, ...(gone.length > 0 && { gone }) };
  const counts = Object.entries(lists).map(([change, tools]) => `${tools.length} ${change}`);
  const held = changes.new || changes.changed ? "; what is new or changed is held back until it is accepted" : "";
  const first = Object.entries(lists).map(([change, tools]) => [change, tools.slice(0, MAX_RECORDED_TOOLS)]);
  return systemRow(plane, server, `the tools of ${server} differ: ${counts.join(", ")}${held}`, {
    arguments: Object.fromEntries(first),
  });
}
