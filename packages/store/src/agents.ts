import { type Agent, type AuditEntry, isoTime, type Page } from "@plane/protocol";
import { appendAudit } from "./audit-writes.ts";
import { type Database, jsonChunks, type Paging, precondition, type Statement, sql, toPage } from "./database.ts";

/** Each change is one transaction with its audit row, and false if the agent is not in the state that it needs. */
export interface AgentStore {
  get(id: string): Promise<Agent | undefined>;
  list(query: Paging & { prefix?: string | undefined }): Promise<Page<Agent>>;
  /** Those of the ids that exist. */
  among(ids: readonly string[]): Promise<Map<string, Agent>>;
  create(agent: Agent, tokenHash: string, entry: AuditEntry): Promise<boolean>;
  rotate(id: string, tokenHash: string, now: number, entry: AuditEntry): Promise<boolean>;
  revoke(id: string, entry: AuditEntry): Promise<boolean>;
}

type AgentRow = Pick<Agent, "id" | "owner" | "status"> & {
  created_at: number;
  rotated_at: number | null;
  expires_at: number | null;
};

function toAgent({ id, owner, status, created_at, rotated_at, expires_at }: AgentRow): Agent {
  return {
    id,
    owner,
    status,
    created_at: isoTime(created_at),
    rotated_at: rotated_at === null ? null : isoTime(rotated_at),
    expires_at: expires_at === null ? null : isoTime(expires_at),
  };
}

function agentIsActive(id: string): Statement {
  return precondition(sql`EXISTS (SELECT 1 FROM agents WHERE id = ${id} AND status = 'active')`);
}

export function agentStore(database: Database): AgentStore {
  return {
    async get(id) {
      const row = await database.first<AgentRow>(sql`SELECT * FROM agents WHERE id = ${id}`);
      return row && toAgent(row);
    },

    async list({ limit, cursor = "", prefix = "" }) {
      const rows = await database.all<AgentRow>(sql`SELECT * FROM agents
        WHERE id >= max(${prefix}, ${cursor}) AND id != ${cursor} AND id < ${`${prefix}\u007f`} ORDER BY id LIMIT ${limit + 1}`);
      return toPage(rows, limit, (row) => row.id, toAgent);
    },

    async among(ids) {
      const chunks = jsonChunks([...new Set(ids)]).map((json) =>
        database.all<AgentRow>(sql`SELECT * FROM agents WHERE id IN (SELECT value FROM json_each(${json}))`),
      );
      return new Map((await Promise.all(chunks)).flat().map((row) => [row.id, toAgent(row)]));
    },

    create: ({ id, owner, created_at, expires_at }, tokenHash, entry) =>
      database.transact([
        precondition(sql`NOT EXISTS (SELECT 1 FROM agents WHERE id = ${id})`),
        sql`INSERT INTO agents (id, owner, status, token_hash, created_at, expires_at)
          VALUES (${id}, ${owner}, 'active', ${tokenHash}, ${Date.parse(created_at)}, ${expires_at ? Date.parse(expires_at) : null})`,
        ...appendAudit([entry]),
      ]),

    rotate: (id, tokenHash, now, entry) =>
      database.transact([
        agentIsActive(id),
        sql`UPDATE agents SET token_hash = ${tokenHash}, rotated_at = ${now} WHERE id = ${id}`,
        ...appendAudit([entry]),
      ]),

    revoke: (id, entry) =>
      database.transact([
        agentIsActive(id),
        sql`UPDATE agents SET status = 'revoked', token_hash = lower(hex(randomblob(32))), rules_version = rules_version + 1
          WHERE id = ${id}`,
        sql`DELETE FROM rules WHERE agent_id = ${id}`,
        sql`DELETE FROM rules_on_record WHERE agent_id = ${id}`,
        sql`DELETE FROM approvals WHERE caller = ${id} AND open = 1 AND status != 'rejected'`,
        sql`UPDATE state SET config_version = config_version + 1`,
        ...appendAudit([entry]),
      ]),
  };
}
