import { type AuditEntry, isoTime, newId, type Page, type Server } from "@plane/protocol";
import { appendAudit } from "./audit-writes.ts";
import { type Database, jsonChunks, type Paging, precondition, type Statement, sql, toPage } from "./database.ts";
import { changeRules, type RuleChange, type StoredRule } from "./rules.ts";

export interface StoredServer extends Server {
  /** Every change names the revision that it was worked out from, and is not made if that has passed. */
  revision: string;
}

export interface ToolDigests {
  name: string;
  upstream_name: string;
  /** `null` for a tool that has gone. */
  digest: string | null;
  accepted_digest: string | null;
}

/** The last three are JSON. */
export interface StoredServerTool extends ToolDigests {
  settings: string;
  accepted: string | null;
  offered: string | null;
}

export interface ToolOffer extends Pick<ToolDigests, "name" | "upstream_name"> {
  digest: string;
  definition: string;
}

/** What came of asking a server for its tools. */
export interface ServerCheck {
  at: number;
  error: string | null;
  skipped: Server["skipped"];
  /** Only those that differ from what the server offered before. */
  offers: readonly ToolOffer[];
  gone: readonly string[];
  /** Whether it holds back, restores or removes a tool that was accepted. */
  touchesAccepted: boolean;
}

type Revision = Pick<StoredServer, "name" | "revision">;

/** Each change is one transaction with its audit row, and gives false if nothing was changed. */
export interface ServerStore {
  get(name: string): Promise<StoredServer | undefined>;
  list(): Promise<StoredServer[]>;
  /** Takes the names of the servers that the cron has left alone longest. */
  takeDue(now: number, limit: number): Promise<string[]>;
  /** False if the name is taken, or there are `max` servers. */
  create(
    server: Pick<Server, "name" | "url" | "secret_name">,
    now: number,
    max: number,
    entry: AuditEntry,
  ): Promise<boolean>;
  remove(server: Revision, now: number, rules: readonly RuleChange[], entry: AuditEntry): Promise<boolean>;
  digests(server: string): Promise<ToolDigests[]>;
  tool(name: string): Promise<StoredServerTool | undefined>;
  /** In order of name. A cursor is the name of the last tool that was seen. */
  tools(server: string, status: "accepted" | "waiting" | undefined, paging: Paging): Promise<Page<StoredServerTool>>;
  /** The length of all servers' accepted definitions, were these accepted too. */
  lengthAccepting(names: readonly string[]): Promise<number>;
  recordCheck(server: Revision, check: ServerCheck, entries: readonly AuditEntry[]): Promise<boolean>;
  accept(
    server: Revision,
    names: readonly string[],
    now: number,
    rules: readonly RuleChange[],
    entry: AuditEntry,
  ): Promise<boolean>;
  configure(server: Revision, name: string, settings: object, entry: AuditEntry): Promise<boolean>;
  /** The tier settings and confirmations of tools named `SERVER.*`. */
  toolRules(server: string): Promise<StoredRule[]>;
  /** The grants and environment rules that could apply to this resource, judged by how their patterns start. */
  rulesNear(resource: string): Promise<StoredRule[]>;
}

const SERVERS = `
  SELECT name, url, secret_name, created_at, checked_at, error, skipped, revision,
    (SELECT count(*) FROM server_tools WHERE server = s.name AND digest = accepted_digest) AS accepted,
    (SELECT count(digest) FROM server_tools WHERE server = s.name AND digest IS NOT accepted_digest) AS waiting
  FROM servers s`;

interface ServerRow extends Omit<StoredServer, "created_at" | "checked_at" | "skipped"> {
  created_at: number;
  checked_at: number | null;
  skipped: string;
}

function toServer({ created_at, checked_at, skipped, ...row }: ServerRow): StoredServer {
  return {
    ...row,
    created_at: isoTime(created_at),
    checked_at: checked_at === null ? null : isoTime(checked_at),
    ...(skipped !== "[]" && { skipped: JSON.parse(skipped) }),
  };
}

/** Makes every isolate read the tools again, and every claim fail that was decided on the old ones. */
const NEW_CATALOGUE = sql`UPDATE state SET catalogue_version = random() & 0xFFFFFFFFFFFF`;

function unchanged({ name, revision }: Revision): Statement {
  return precondition(sql`EXISTS (SELECT 1 FROM servers WHERE name = ${name} AND revision = ${revision})`);
}

function revise(server: Revision): Statement[] {
  return [unchanged(server), sql`UPDATE servers SET revision = ${newId("rev")} WHERE name = ${server.name}`];
}

function offerTools(server: string, offers: readonly ToolOffer[]): Statement[] {
  return jsonChunks(offers).map(
    (json) => sql`INSERT INTO server_tools (name, server, upstream_name, digest, offered)
      SELECT value ->> 'name', ${server}, value ->> 'upstream_name', value ->> 'digest', value ->> 'definition'
      FROM json_each(${json}) WHERE true
      ON CONFLICT DO UPDATE SET upstream_name = excluded.upstream_name, digest = excluded.digest,
        offered = iif(excluded.digest = accepted_digest, NULL, excluded.offered)`,
  );
}

/** Facts outlive their tool. Otherwise a server could shed the rules that test them by dropping it for a minute. */
function removeTools(names: readonly string[]): Statement[] {
  return jsonChunks(names).flatMap((json) => [
    sql`DELETE FROM server_tools
      WHERE name IN (SELECT value FROM json_each(${json})) AND settings ->> '$.facts[0]' IS NULL`,
    sql`UPDATE server_tools SET digest = NULL, accepted_digest = NULL, accepted = NULL, offered = NULL,
      settings = json_object('facts', settings -> 'facts') WHERE name IN (SELECT value FROM json_each(${json}))`,
  ]);
}

/** Otherwise a request made for the old definition could still be approved, and leave a confirmation for the new one. */
function lapseApprovals(now: number, tools: Statement): Statement {
  return {
    sql: `UPDATE approvals SET expires_at = min(expires_at, ?)
      WHERE open = 1 AND status != 'rejected' AND tool_id IN (${tools.sql})`,
    values: [now, ...tools.values],
  };
}

export function serverStore(database: Database): ServerStore {
  const byName = (row: { name: string }): string => row.name;
  return {
    async get(name) {
      const row = await database.first<ServerRow>({ sql: `${SERVERS} WHERE name = ?`, values: [name] });
      return row && toServer(row);
    },

    list: async () => (await database.all<ServerRow>({ sql: `${SERVERS} ORDER BY name`, values: [] })).map(toServer),

    takeDue: async (now, limit) =>
      (
        await database.all<{ name: string }>(sql`UPDATE servers SET polled_at = ${now}
          WHERE name IN (SELECT name FROM servers ORDER BY polled_at LIMIT ${limit}) RETURNING name`)
      ).map(byName),

    create: ({ name, url, secret_name }, now, max, entry) =>
      database.transact([
        precondition(sql`(SELECT count(*) < ${max} AND NOT total(name = ${name}) FROM servers)`),
        sql`INSERT INTO servers (name, url, secret_name, created_at, revision)
          VALUES (${name}, ${url}, ${secret_name}, ${now}, ${newId("rev")})`,
        ...appendAudit([entry]),
      ]),

    remove: (server, now, rules, entry) =>
      database.transact([
        unchanged(server),
        lapseApprovals(now, sql`SELECT name FROM server_tools WHERE server = ${server.name}`),
        sql`DELETE FROM servers WHERE name = ${server.name}`,
        ...changeRules(rules),
        NEW_CATALOGUE,
        ...appendAudit([entry]),
      ]),

    digests: (server) =>
      database.all(sql`SELECT name, upstream_name, digest, accepted_digest FROM server_tools WHERE server = ${server}`),

    tool: (name) => database.first(sql`SELECT * FROM server_tools WHERE name = ${name} AND digest IS NOT NULL`),

    async tools(server, status, { limit, cursor = "" }) {
      const rows = await database.all<StoredServerTool>(sql`SELECT * FROM server_tools
        WHERE server = ${server} AND name > ${cursor} AND digest IS NOT NULL
          AND coalesce(${status ?? null} = iif(digest = accepted_digest, 'accepted', 'waiting'), true)
        ORDER BY name LIMIT ${limit + 1}`);
      return toPage(rows, limit, byName, (row) => row);
    },

    async lengthAccepting(names) {
      const row = await database.first<{ length: number }>(sql`SELECT total(length(
        iif(name IN (SELECT value FROM json_each(${JSON.stringify(names)})), offered, accepted))) AS length FROM server_tools`);
      return row?.length ?? 0;
    },

    recordCheck: (server, { at, error, skipped = [], offers, gone, touchesAccepted }, entries) =>
      database.transact([
        ...(entries.length > 0 ? revise(server) : [unchanged(server)]),
        sql`UPDATE servers SET checked_at = ${at}, error = ${error}, skipped = ${JSON.stringify(skipped)}
          WHERE name = ${server.name}`,
        ...removeTools(gone),
        ...offerTools(server.name, offers),
        ...(touchesAccepted ? [NEW_CATALOGUE] : []),
        ...appendAudit(entries),
      ]),

    // The time is part of what approvals are pinned to, so none outlives the acceptance that it was given under.
    accept: (server, names, now, rules, entry) =>
      database.transact([
        ...revise(server),
        sql`UPDATE server_tools
          SET accepted = json_set(offered, '$.accepted_at', ${isoTime(now)}), accepted_digest = digest, offered = NULL
          WHERE name IN (SELECT value FROM json_each(${JSON.stringify(names)})) AND offered IS NOT NULL`,
        lapseApprovals(now, sql`SELECT value FROM json_each(${JSON.stringify(names)})`),
        ...changeRules(rules),
        NEW_CATALOGUE,
        ...appendAudit([entry]),
      ]),

    configure: (server, name, settings, entry) =>
      database.transact([
        ...revise(server),
        sql`UPDATE server_tools SET settings = ${JSON.stringify(settings)} WHERE name = ${name}`,
        NEW_CATALOGUE,
        ...appendAudit([entry]),
      ]),

    toolRules: (server) =>
      database.all(sql`SELECT * FROM rules WHERE kind IN ('tier', 'confirmation')
        AND instr(iif(kind = 'tier', id, body ->> 'tool'), ${`${server}.`}) = 1 ORDER BY kind DESC, id`),

    rulesNear: (resource) =>
      database.all(sql`SELECT * FROM rules WHERE kind IN ('grant', 'environment') AND EXISTS (
        SELECT 1 FROM json_each(body, '$.resource')
        WHERE instr(${resource}, lower(substr(value, 1, instr(value || '*', '*') - 1))) = 1) ORDER BY kind, id`),
  };
}
