import * as z from "zod";
import { Approval, ApprovalDetail, ApprovalItem, ApprovalStatus, ManualRun, Verdict } from "./approvals.ts";
import { Activity, ActivityQuery, AuditQuery, AuditRow } from "./audit.ts";
import { CallRequest, CatalogueEntry, Operation, Skill, SkillWithTools, ToolListing, ToolSet } from "./calls.ts";
import { Empty, Id, page, paging, Removed } from "./common.ts";
import {
  Actor,
  Agent,
  AgentWithToken,
  NewAgent,
  NewOperator,
  Operator,
  type OperatorAccess,
  OperatorWithToken,
} from "./people.ts";
import {
  AgentRules,
  Config,
  Confirmation,
  EnvironmentRule,
  Explanation,
  Grant,
  Limit,
  NewConfig,
  NewGrant,
  NewStop,
  Policy,
  Question,
  Resume,
  Stop,
  TierSetting,
} from "./rules.ts";
import { Acceptance, NewServer, Server, ServerTool, ServerToolSettings } from "./servers.ts";
import { Status } from "./status.ts";

export interface Route {
  /** The method and the path, with `:name` for each parameter. */
  at: `${"GET" | "POST" | "PUT" | "PATCH" | "DELETE"} /${string}`;
  summary: string;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The reply's `data`. */
  data: z.ZodType;
  /** 200 if left out. */
  status?: 201;
}

export interface OperatorRoute extends Route {
  access: OperatorAccess;
}

export const MAX_WAIT_SECONDS = 25;
export const MAX_QUERY_LENGTH = 500;
export const MAX_SEARCH_RESULTS = 10;

const Paging = z.strictObject(paging);
const Cursor = Paging.pick({ cursor: true });
const ToolResult = z.unknown().describe("The tool's result.");

// biome-ignore format: a table reads best with one route to a line
export const AGENT_ROUTES = {
  listTools: { at: "GET /v1/tools", summary: "List the tools that this agent may call, or search them, deferred ones included", query: z.strictObject({ query: z.string().max(MAX_QUERY_LENGTH).optional(), ...paging }), data: page(ToolListing) },
  callTool: { at: "POST /v1/tools/:name", summary: "Call a tool", body: CallRequest, data: ToolResult },
  getApproval: { at: "GET /v1/approvals/:id", summary: "Read a request for approval, waiting up to `wait` seconds (at most 25) for a decision", query: z.strictObject({ wait: z.coerce.number<number>().min(0).default(0) }), data: Approval },
  runApproval: { at: "POST /v1/approvals/:id/run", summary: "Run an approved call from its stored arguments", data: ToolResult },
  getOperation: { at: "GET /v1/operations/:id", summary: "Read what became of a write", data: Operation },
  getPolicy: { at: "GET /v1/policy", summary: "Read this agent's rules, as compilePolicy takes them", data: AgentRules },
  listSkills: { at: "GET /v1/skills", summary: "List the skills whose tools this agent may call", data: page(Skill) },
  getSkill: { at: "GET /v1/skills/:name", summary: "Read a skill with its tools' schemas", data: SkillWithTools },
} as const satisfies Record<string, Route>;

/** A change names only the fields that change; `null` removes an optional one. */
const Change = z.record(z.string(), z.unknown());

// biome-ignore format: a table reads best with one route to a line
export const OPERATOR_ROUTES = {
  whoAmI: { at: "GET /admin/me", access: "operator", summary: "Say who is signed in", data: Actor },
  signIn: { at: "POST /admin/session", access: "operator", summary: "Trade an operator's token for a session cookie", data: Actor },
  signOut: { at: "DELETE /admin/session", access: "operator", summary: "End the session", data: Empty },

  listOperators: { at: "GET /admin/operators", access: "operator", summary: "List operators", query: Paging, data: page(Operator) },
  createOperator: { at: "POST /admin/operators", access: "root", summary: "Create an operator", body: NewOperator, data: OperatorWithToken, status: 201 },
  rotateOperator: { at: "POST /admin/operators/:id/rotate", access: "root", summary: "Replace an operator's token and end their sessions", data: OperatorWithToken },
  revokeOperator: { at: "DELETE /admin/operators/:id", access: "root", summary: "Revoke an operator", data: Operator },

  listAgents: { at: "GET /admin/agents", access: "operator", summary: "List agents by id, optionally those with a prefix", query: Paging.extend({ prefix: z.string().max(128).optional() }), data: page(Agent) },
  getAgent: { at: "GET /admin/agents/:id", access: "operator", summary: "Read an agent", data: Agent },
  createAgent: { at: "POST /admin/agents", access: "admin", summary: "Create an agent", body: NewAgent, data: AgentWithToken, status: 201 },
  rotateAgent: { at: "POST /admin/agents/:id/rotate", access: "admin", summary: "Replace an agent's token", data: AgentWithToken },
  revokeAgent: { at: "DELETE /admin/agents/:id", access: "admin", summary: "Revoke an agent, with its grants and open approvals", data: Agent },

  listGrants: { at: "GET /admin/agents/:id/grants", access: "operator", summary: "List an agent's grants", query: Paging, data: page(Grant) },
  createGrant: { at: "POST /admin/agents/:id/grants", access: "admin", summary: "Give an agent a grant", body: NewGrant.extend({ agent: Id.optional() }), data: Grant, status: 201 },
  deleteGrant: { at: "DELETE /admin/grants/:id", access: "admin", summary: "Remove a grant and its confirmations", data: Removed },
  listConfirmations: { at: "GET /admin/agents/:id/confirmations", access: "operator", summary: "List an agent's remembered confirmations", query: Paging, data: page(Confirmation) },
  deleteConfirmation: { at: "DELETE /admin/confirmations/:id", access: "admin", summary: "Forget a confirmation", data: Removed },

  listPolicies: { at: "GET /admin/policies", access: "operator", summary: "List policies", query: Paging, data: page(Policy) },
  createPolicy: { at: "POST /admin/policies", access: "admin", summary: "Create a policy", body: Policy, data: Policy, status: 201 },
  replacePolicy: { at: "PUT /admin/policies/:id", access: "admin", summary: "Replace a policy", body: Policy.partial({ id: true }), data: Policy },
  changePolicy: { at: "PATCH /admin/policies/:id", access: "admin", summary: "Change some fields of a policy", body: Change, data: Policy },
  deletePolicy: { at: "DELETE /admin/policies/:id", access: "admin", summary: "Remove a policy", data: Removed },

  listEnvironments: { at: "GET /admin/environments", access: "operator", summary: "List environment rules", query: Paging, data: page(EnvironmentRule) },
  createEnvironment: { at: "POST /admin/environments", access: "admin", summary: "Create an environment rule", body: EnvironmentRule.partial({ id: true }), data: EnvironmentRule, status: 201 },
  replaceEnvironment: { at: "PUT /admin/environments/:id", access: "admin", summary: "Replace an environment rule", body: EnvironmentRule.partial({ id: true }), data: EnvironmentRule },
  changeEnvironment: { at: "PATCH /admin/environments/:id", access: "admin", summary: "Change some fields of an environment rule", body: Change, data: EnvironmentRule },
  deleteEnvironment: { at: "DELETE /admin/environments/:id", access: "admin", summary: "Remove an environment rule", data: Removed },

  listLimits: { at: "GET /admin/limits", access: "operator", summary: "List limits", query: Paging, data: page(Limit) },
  createLimit: { at: "POST /admin/limits", access: "admin", summary: "Create a limit", body: Limit.partial({ id: true }), data: Limit, status: 201 },
  replaceLimit: { at: "PUT /admin/limits/:id", access: "admin", summary: "Replace a limit", body: Limit.partial({ id: true }), data: Limit },
  changeLimit: { at: "PATCH /admin/limits/:id", access: "admin", summary: "Change some fields of a limit", body: Change, data: Limit },
  deleteLimit: { at: "DELETE /admin/limits/:id", access: "admin", summary: "Remove a limit", data: Removed },

  getConfig: { at: "GET /admin/config", access: "operator", summary: "Read every rule as one document", data: Config },
  replaceConfig: { at: "PUT /admin/config", access: "admin", summary: "Replace every rule, atomically", body: NewConfig, data: Config },
  explain: { at: "POST /admin/explain", access: "operator", summary: "Say whether a call would be allowed, and why", body: Question, data: Explanation },

  listStops: { at: "GET /admin/stops", access: "operator", summary: "List the emergency stops in force", query: Paging, data: page(Stop) },
  stop: { at: "POST /admin/stop", access: "approver", summary: "Stop every call, or those in a scope", body: NewStop, data: Stop },
  resume: { at: "POST /admin/resume", access: "admin", summary: "Lift one emergency stop, or all; lists those left", body: Resume, data: page(Stop) },

  listApprovals: { at: "GET /admin/approvals", access: "operator", summary: "List requests for approval", query: Paging.extend({ status: ApprovalStatus.optional(), agent_id: Id.optional() }), data: page(ApprovalItem) },
  reviewApproval: { at: "GET /admin/approvals/:id", access: "operator", summary: "Read a request with a page of its preview", query: Cursor, data: ApprovalDetail },
  approve: { at: "POST /admin/approvals/:id/approve", access: "approver", summary: "Approve a request", body: Verdict, data: ApprovalItem },
  reject: { at: "POST /admin/approvals/:id/reject", access: "approver", summary: "Reject a request", body: Verdict, data: ApprovalItem },

  listAudit: { at: "GET /admin/audit", access: "operator", summary: "List audit rows, newest first", query: AuditQuery, data: page(AuditRow) },
  getAuditRow: { at: "GET /admin/audit/:seq", access: "operator", summary: "Read one audit row", data: AuditRow },
  getActivity: { at: "GET /admin/activity", access: "operator", summary: "Count allowed, held and denied calls over time", query: ActivityQuery, data: Activity },

  listCatalogue: { at: "GET /admin/tools", access: "operator", summary: "List every tool, with what it lacks; `search` is part of a name", query: Paging.extend({ search: z.string().max(200).optional(), only: z.enum(["manual", "unavailable"]).optional() }), data: page(CatalogueEntry) },
  listToolSets: { at: "GET /admin/tool-sets", access: "operator", summary: "List tool sets with their members", data: page(ToolSet) },
  setTier: { at: "PUT /admin/tools/:name/tier", access: "admin", summary: "Give a tool another tier", body: TierSetting.pick({ tier: true }), data: TierSetting },
  resetTier: { at: "DELETE /admin/tools/:name/tier", access: "admin", summary: "Return a tool to its own tier", data: Removed },
  runTool: { at: "POST /admin/tools/:name", access: "admin", summary: "Preview a manual run; with the preview's fingerprint, run it", body: ManualRun, data: z.unknown() },

  listServers: { at: "GET /admin/servers", access: "operator", summary: "List remote MCP servers", data: page(Server) },
  createServer: { at: "POST /admin/servers", access: "admin", summary: "Register a remote MCP server and read its tools", body: NewServer, data: Server, status: 201 },
  refreshServer: { at: "POST /admin/servers/:name/refresh", access: "admin", summary: "Read a server's tools again", data: Server },
  deleteServer: { at: "DELETE /admin/servers/:name", access: "admin", summary: "Remove a server and its tools", data: Removed },
  listServerTools: { at: "GET /admin/servers/:name/tools", access: "operator", summary: "List a server's tools; `waiting` gives the new and changed ones", query: Paging.extend({ status: z.enum(["accepted", "waiting"]).optional() }), data: page(ServerTool) },
  acceptServerTools: { at: "POST /admin/servers/:name/accept", access: "admin", summary: "Accept definitions by their digests", body: Acceptance, data: Server },
  configureServerTool: { at: "PUT /admin/servers/:name/tools/:tool", access: "admin", summary: "Set a tool's facts and exempt fields; `tool` is the part after the dot", body: ServerToolSettings, data: ServerTool },

  getStatus: { at: "GET /admin/status", access: "admin", summary: "Check migrations, secrets, upstream credentials and the database's size", data: Status },
} as const satisfies Record<string, OperatorRoute>;

export type AgentRoutes = typeof AGENT_ROUTES;
export type OperatorRoutes = typeof OPERATOR_ROUTES;

type ParamNames<Path> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamNames<Tail>
    : Rest
  : never;

export type RouteParams<R extends Route> = Record<ParamNames<R["at"]>, string>;
export type RouteData<R extends Route> = z.output<R["data"]>;

/** A request to a route once it has been parsed. */
export interface RouteInput<R extends Route> {
  params: RouteParams<R>;
  query: R extends { query: z.ZodType } ? z.output<R["query"]> : undefined;
  body: R extends { body: z.ZodType } ? z.output<R["body"]> : undefined;
}

type Part<Name extends string, Value> = object extends Value ? { [Key in Name]?: Value } : { [Key in Name]: Value };

/** A request to a route as a client writes it. */
export type RouteRequest<R extends Route> = Part<"params", RouteParams<R>> &
  (R extends { query: z.ZodType } ? { query?: z.input<R["query"]> } : unknown) &
  (R extends { body: z.ZodType } ? Part<"body", z.input<R["body"]>> : unknown);

export function splitRoute(route: Route): { method: string; path: string } {
  const [method = "", path = ""] = route.at.split(" ");
  return { method, path };
}
