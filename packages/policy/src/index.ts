export { checkRule } from "./check.ts";
export { DEFAULT_POLICIES } from "./defaults.ts";
export { compilePolicy } from "./engine.ts";
export { strictest } from "./environments.ts";
export { RuleError, type RuleKind } from "./errors.ts";
export { type Limit, selectLimit } from "./limits.ts";
export type { Finding } from "./lint/finding.ts";
export { lintPolicy } from "./lint/lint.ts";
export { nearest } from "./nearest.ts";
export { matchesName, matchesResource, matchesTool } from "./patterns.ts";
export { findStop, type Stop } from "./stops.ts";
export {
  type Call,
  type CallDecision,
  type ClassifiedTarget,
  type Confirmation,
  type Decision,
  type Effect,
  ENVIRONMENTS,
  type Engine,
  type Environment,
  type EnvironmentRule,
  type EnvironmentScope,
  type Explanation,
  type Facts,
  type Grant,
  type Patterns,
  type Policy,
  type Request,
  type Rules,
  type Source,
  type Target,
  type Tier,
  type ToolInfo,
  type When,
} from "./types.ts";
