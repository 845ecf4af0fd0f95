import { type AuditEntry, isoTime, type Operator, type Page } from "@plane/protocol";
import { appendAudit } from "./audit-writes.ts";
import { type Database, type Paging, precondition, type Statement, sql, toPage } from "./database.ts";

import { dropConfirmationsBy } from "./rules.ts";

export interface Credentialed {
  operator: Operator;
  tokenHash: string;
}

export interface Session {
  token_hash: string;
  operator_id: string;
  binding: string;
  expires_at: number;
}

/** Each change is one transaction with its audit row, and false if the operator is not in the state that it needs. */
export interface OperatorStore {
  get(id: string): Promise<Operator | undefined>;
  findActive(by: "id" | "token_hash" | "email", value: string): Promise<Credentialed | undefined>;
  list(paging: Paging): Promise<Page<Operator>>;
  create(operator: Operator, tokenHash: string, entry: AuditEntry): Promise<boolean>;
  rotate(id: string, tokenHash: string, entry: AuditEntry): Promise<boolean>;
  revoke(id: string, entry: AuditEntry): Promise<boolean>;
  openSession(session: Session, now: number, entry: AuditEntry): Promise<void>;
  findSession(tokenHash: string, now: number): Promise<Session | undefined>;
  closeSession(tokenHash: string, entry: AuditEntry): Promise<void>;
}

const MAX_SESSIONS = 20;

type OperatorRow = Omit<Operator, "resources" | "created_at"> & {
  resources: string | null;
  created_at: number;
  token_hash: string;
};

function toOperator({ id, role, email, resources, status, created_at }: OperatorRow): Operator {
  return { id, role, email, resources: JSON.parse(resources ?? "null"), status, created_at: isoTime(created_at) };
}

export function operatorStore(database: Database): OperatorStore {
  const changeActive = (id: string, changes: Statement[], entry: AuditEntry): Promise<boolean> =>
    database.transact([
      precondition(sql`EXISTS (SELECT 1 FROM operators WHERE id = ${id} AND status = 'active')`),
      ...changes,
      ...appendAudit([entry]),
    ]);

  return {
    async get(id) {
      const row = await database.first<OperatorRow>(sql`SELECT * FROM operators WHERE id = ${id}`);
      return row && toOperator(row);
    },

    async findActive(by, value) {
      const row = await database.first<OperatorRow>({
        sql: `SELECT * FROM operators WHERE ${by} = ? AND status = 'active'`,
        values: [value],
      });
      return row && { operator: toOperator(row), tokenHash: row.token_hash };
    },

    async list({ limit, cursor = "" }) {
      const rows = await database.all<OperatorRow>(
        sql`SELECT * FROM operators WHERE id > ${cursor} ORDER BY id LIMIT ${limit + 1}`,
      );
      return toPage(rows, limit, (row) => row.id, toOperator);
    },

    create: ({ id, role, email, resources, created_at }, tokenHash, entry) =>
      database.transact([
        precondition(
          sql`NOT EXISTS (SELECT 1 FROM operators WHERE id = ${id} OR (email = ${email} AND status = 'active'))`,
        ),
        sql`INSERT INTO operators VALUES (${id}, ${role}, ${email}, ${resources && JSON.stringify(resources)}, 'active',
          ${tokenHash}, ${Date.parse(created_at)})`,
        ...appendAudit([entry]),
      ]),

    rotate: (id, tokenHash, entry) =>
      changeActive(id, [sql`UPDATE operators SET token_hash = ${tokenHash} WHERE id = ${id}`], entry),

    revoke: (id, entry) =>
      changeActive(
        id,
        [
          sql`UPDATE operators SET status = 'revoked', token_hash = lower(hex(randomblob(32))) WHERE id = ${id}`,
          // What they approved and is still unspent lapses with them, and so do their standing answers.
          ...dropConfirmationsBy(id),
          sql`UPDATE approvals SET expires_at = created_at WHERE open = 1 AND status = 'approved' AND decided_by = ${id}`,
        ],
        entry,
      ),

    async openSession({ token_hash, operator_id, binding, expires_at }, now, entry) {
      await database.batch([
        sql`INSERT INTO sessions VALUES (${token_hash}, ${operator_id}, ${binding}, ${expires_at})`,
        sql`DELETE FROM sessions WHERE expires_at <= ${now} OR token_hash IN (
          SELECT token_hash FROM sessions WHERE operator_id = ${operator_id} ORDER BY expires_at DESC LIMIT -1 OFFSET ${MAX_SESSIONS})`,
        ...appendAudit([entry]),
      ]);
    },

    findSession: (tokenHash, now) =>
      database.first(sql`SELECT * FROM sessions WHERE token_hash = ${tokenHash} AND expires_at > ${now}`),

    async closeSession(tokenHash, entry) {
      await database.batch([
        sql`DELETE FROM sessions WHERE token_hash = ${tokenHash}`,
        ...appendAudit([entry], sql`changes() > 0`),
      ]);
    },
  };
}
