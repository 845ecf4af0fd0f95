export {
  type Admission,
  type Attempt,
  type OpenApproval,
  type RemoteTool,
  type RuleText,
  UNKNOWN_TOOL,
  type Versions,
} from "./admission.ts";
export type { ApprovalRequest, StoredApproval } from "./approvals.ts";
export type { RefusalCounter, RefusalRun } from "./counters.ts";
export type { StoredOperation } from "./operations.ts";
export type { RuleChange, RuleKind, StoredRule } from "./rules.ts";
export type { ServerCheck, StoredServer, StoredServerTool, ToolDigests, ToolOffer } from "./servers.ts";
export { createStore, type Store } from "./store.ts";
export { windowEnd } from "./windows.ts";
