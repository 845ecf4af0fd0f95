import type { AuditEntry, Page } from "@plane/protocol";
import { appendAudit } from "./audit-writes.ts";
import {
  type Database,
  jsonChunks,
  type Paging,
  precondition,
  rowsOf,
  type Statement,
  sql,
  toPage,
} from "./database.ts";

export type RuleKind = "grant" | "confirmation" | "policy" | "environment" | "limit" | "tier" | "stop";

export interface StoredRule {
  kind: RuleKind;
  id: string;
  /** Empty for a rule that belongs to no one agent. */
  agent_id: string;
  body: string;
}

/** From one body to another; `null` is "no such rule". With both the same, it only asserts that the rule is still so. */
export interface RuleChange extends Omit<StoredRule, "body"> {
  before: string | null;
  after: string | null;
}

export interface RuleStore {
  get(kind: RuleKind, id: string): Promise<StoredRule | undefined>;
  list(kind: RuleKind, agentId: string, paging: Paging): Promise<Page<StoredRule>>;
  ofAgent(agentId: string): Promise<StoredRule[]>;
  /** The rules of the configuration document, and its version. */
  config(): Promise<{ version: number; rules: StoredRule[] }>;
  /** All or nothing: false if a rule is not as `before` says, a grant's agent is not active, or `version` has passed. */
  change(changes: readonly RuleChange[], entry: AuditEntry, version?: number): Promise<boolean>;
  /** Edits made directly in the database, that the audit does not know of yet. */
  directEdits(limit: number): Promise<RuleChange[]>;
  /** Puts them on record with their audit rows, unless another run has just done so. */
  recordEdits(edits: readonly RuleChange[], entries: readonly AuditEntry[]): Promise<boolean>;
}

type Table = "rules" | "rules_on_record";

const IN_CONFIG: readonly RuleKind[] = ["grant", "policy", "environment", "limit", "tier"];

const STAGED = "json_each((SELECT staged FROM state))";

/** Runs the statements on each part of the changes. A part is sent once: D1 would copy it for every statement that binds it. */
function forEachPart(changes: readonly RuleChange[], statements: readonly Statement[]): Statement[] {
  return [
    ...jsonChunks(changes).flatMap((json) => [sql`UPDATE state SET staged = ${json}`, ...statements]),
    sql`UPDATE state SET staged = NULL`,
  ];
}

/** Brings a table from each change's `before` to its `after`. */
function write(table: Table, checked: boolean): Statement[] {
  const unchanged = `NOT EXISTS (SELECT 1 FROM ${STAGED} c WHERE c.value ->> 'before' IS NOT
    (SELECT body FROM ${table} WHERE kind = c.value ->> 'kind' AND id = c.value ->> 'id'))`;
  return [
    ...(checked ? [precondition({ sql: unchanged, values: [] })] : []),
    {
      sql: `DELETE FROM ${table} WHERE (kind, id) IN (SELECT value ->> 'kind', value ->> 'id' FROM ${STAGED}
        WHERE value ->> 'before' IS NOT value ->> 'after')`,
      values: [],
    },
    {
      sql: `INSERT INTO ${table} SELECT value ->> 'kind', value ->> 'id', value ->> 'agent_id', value ->> 'after'
        FROM ${STAGED} WHERE value ->> 'after' IS NOT NULL AND value ->> 'before' IS NOT value ->> 'after'`,
      values: [],
    },
  ];
}

/** Makes every isolate read the changed rules again on its next request. */
function raiseVersions(changes: readonly RuleChange[]): Statement[] {
  const owners = changes.flatMap(({ kind, agent_id, before }): string[] =>
    // A grant that moves to another agent must also leave the first one's cache.
    kind === "grant" && before ? [agent_id, JSON.parse(before).agent] : [agent_id],
  );
  const inConfig = changes.some(({ kind, before, after }) => IN_CONFIG.includes(kind) && before !== after);
  return [
    sql`UPDATE state SET config_version = config_version + ${Number(inConfig)},
      shared_version = shared_version + ${Number(owners.includes(""))}`,
    ...jsonChunks([...new Set(owners)]).map(
      (ids) =>
        sql`UPDATE agents SET rules_version = rules_version + 1 WHERE id IN (SELECT value FROM json_each(${ids}))`,
    ),
  ];
}

/** A confirmation goes with its grant, also when that is changed. */
function dropConfirmations(table: Table): Statement {
  return {
    sql: `DELETE FROM ${table} WHERE (kind, id) IN (
      SELECT r.kind, r.id FROM ${STAGED} c
      CROSS JOIN ${table} r ON r.agent_id = c.value ->> 'before' ->> 'agent' AND r.kind = 'confirmation'
      WHERE c.value ->> 'kind' = 'grant' AND c.value ->> 'before' IS NOT c.value ->> 'after'
        AND r.body ->> 'grant' = c.value ->> 'id')`,
    values: [],
  };
}

export function dropConfirmationsBy(operator: string): Statement[] {
  const theirs = "kind = 'confirmation' AND body ->> 'confirmed_by' = ?";
  return [
    `UPDATE agents SET rules_version = rules_version + 1 WHERE id IN (SELECT agent_id FROM rules WHERE ${theirs})`,
    `DELETE FROM rules WHERE ${theirs}`,
    `DELETE FROM rules_on_record WHERE ${theirs}`,
  ].map((text) => ({ sql: text, values: [operator] }));
}

export function changeRules(changes: readonly RuleChange[]): Statement[] {
  if (changes.length === 0) return [];
  return [
    ...forEachPart(changes, [
      precondition({
        sql: `NOT EXISTS (SELECT 1 FROM ${STAGED} c
        WHERE c.value ->> 'agent_id' != '' AND c.value ->> 'after' IS NOT NULL
          AND NOT EXISTS (SELECT 1 FROM agents WHERE id = c.value ->> 'agent_id' AND status = 'active'))`,
        values: [],
      }),
      ...write("rules", true),
      ...write("rules_on_record", false),
      dropConfirmations("rules"),
      dropConfirmations("rules_on_record"),
    ]),
    ...raiseVersions(changes),
  ];
}

export function ruleStore(database: Database): RuleStore {
  return {
    get: (kind, id) => database.first(sql`SELECT * FROM rules WHERE kind = ${kind} AND id = ${id}`),

    async list(kind, agentId, { limit, cursor = "" }) {
      const rows = await database.all<StoredRule>(sql`SELECT * FROM rules INDEXED BY rules_by_agent
        WHERE agent_id = ${agentId} AND kind = ${kind} AND id > ${cursor} ORDER BY id LIMIT ${limit + 1}`);
      return toPage(
        rows,
        limit,
        (row) => row.id,
        (row) => row,
      );
    },

    ofAgent: (agentId) => database.all(sql`SELECT * FROM rules WHERE agent_id = ${agentId}`),

    async config() {
      const [state, rules] = await database.batch([
        sql`SELECT config_version FROM state`,
        sql`SELECT * FROM rules WHERE kind IN (SELECT value FROM json_each(${JSON.stringify(IN_CONFIG)})) ORDER BY kind, id`,
      ]);
      return { version: rowsOf<{ config_version: number }>(state)[0]?.config_version ?? 0, rules: rowsOf(rules) };
    },

    change: (changes, entry, version) =>
      database.transact([
        ...(version === undefined ? [] : [precondition(sql`config_version = ${version}`)]),
        ...changeRules(changes),
        ...appendAudit([entry]),
      ]),

    directEdits: (limit) =>
      database.all(sql`
        SELECT r.kind, r.id, r.agent_id, o.body AS before, r.body AS after
        FROM rules r LEFT JOIN rules_on_record o USING (kind, id) WHERE r.body IS NOT o.body
        UNION ALL
        SELECT o.kind, o.id, o.agent_id, o.body, NULL FROM rules_on_record o
        WHERE NOT EXISTS (SELECT 1 FROM rules r WHERE r.kind = o.kind AND r.id = o.id)
        LIMIT ${limit}`),

    recordEdits: (edits, entries) =>
      database.transact([
        ...forEachPart(edits, write("rules_on_record", true)),
        ...raiseVersions(edits),
        ...appendAudit(entries),
      ]),
  };
}
