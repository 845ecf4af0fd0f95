// A provider imports this package alone, so it also hands on what a provider needs of the protocol.
export {
  type Check,
  canonicalJson,
  type ErrorCode,
  type Failure,
  isLoopback,
  isRecord,
  PlaneError,
  parseJsonWithin,
  secretNotConfigured,
  sha256,
  toHex,
  type ValueBudget,
} from "@plane/protocol";
export { base64Argument, embeddedText, fromBase64, toBase64 } from "./base64.ts";
export {
  type CallContext,
  defineTool,
  type JsonSchema,
  PermissionTier,
  type Preparation,
  type Preview,
  type PreviewPart,
  type Resolution,
  type RunContext,
  type ToolEntry,
  type ToolTarget,
} from "./entry.ts";
export type { Provider, ProviderHost } from "./host.ts";
export { compileParameters } from "./parameters.ts";
export { createRegistry, isToolName, MAX_TOOL_NAME, RESERVED_PROVIDERS, type Registry, type Tool } from "./registry.ts";
export {
  err,
  errFromThrow,
  ok,
  type ResultOptions,
  type TextWindow,
  type ToolResult,
  type ToolSuccess,
  unlessMissing,
} from "./result.ts";
export { createSearch, type ToolSearch } from "./search.ts";
export { BUILTIN_SKILLS } from "./skills.ts";
export { BUILTIN_TOOL_SETS, toolSets } from "./tool-sets.ts";
