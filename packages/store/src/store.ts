import type { D1Database } from "@cloudflare/workers-types";
import { type Admission, type Attempt, admission } from "./admission.ts";
import { type AgentStore, agentStore } from "./agents.ts";
import { type ApprovalStore, approvalStore } from "./approvals.ts";
import { type AuditStore, auditStore } from "./audit.ts";
import { createBatcher } from "./batcher.ts";
import { type CounterStore, counterStore } from "./counters.ts";
import { openDatabase } from "./database.ts";
import { type OperationStore, operationStore } from "./operations.ts";
import { type OperatorStore, operatorStore } from "./operators.ts";
import { type RuleStore, ruleStore } from "./rules.ts";
import { type ServerStore, serverStore } from "./servers.ts";
import { readStatus, type StoreStatus } from "./status.ts";

/** Every method throws a `PlaneError` with the code `STORE_UNAVAILABLE` if D1 fails. */
export interface Store {
  admit(attempt: Attempt): Promise<Admission | undefined>;
  status(now: number): Promise<StoreStatus>;
  agents: AgentStore;
  approvals: ApprovalStore;
  audit: AuditStore;
  counters: CounterStore;
  operations: OperationStore;
  operators: OperatorStore;
  rules: RuleStore;
  servers: ServerStore;
}

/** Make one for each isolate: its requests share round trips through it, and must run under `waitUntil`. */
export function createStore(d1: D1Database): Store {
  const database = openDatabase(d1);
  const batcher = createBatcher(database);
  return {
    admit: (attempt) => batcher.submit(admission, attempt),
    status: (now) => readStatus(database, now),
    agents: agentStore(database),
    approvals: approvalStore(database),
    audit: auditStore(database, batcher),
    counters: counterStore(database, batcher),
    operations: operationStore(database, batcher),
    operators: operatorStore(database),
    rules: ruleStore(database),
    servers: serverStore(database),
  };
}
