export type { Action, Actions } from "./admin/action.ts";
export { ACTIONS, operate } from "./admin/operate.ts";
export { pollServers } from "./admin/servers-check.ts";
export {
  authenticate,
  type Credential,
  closeSession,
  openSession,
  SESSION_LIFETIME_MS,
  type SignedIn,
} from "./admin/sign-in.ts";
export { type AgentApi, openAgentApi } from "./agent-api.ts";
export type { CallInput } from "./call/call.ts";
export { callTool } from "./call/path.ts";
export { createPlane, type PlaneOptions } from "./create-plane.ts";
export { failureFrom } from "./log.ts";
export type { Plane, Scope } from "./plane.ts";
export { type SweepOptions, sweep } from "./sweep.ts";
