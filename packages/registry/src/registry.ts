import { type Failure, secretNotConfigured, tierProblem } from "@plane/protocol";
import { PermissionTier, type ToolEntry } from "./entry.ts";
import { compileParameters, type Parameters } from "./parameters.ts";

/** A registered entry, with its defaults filled in. */
export interface Tool {
  readonly name: string;
  readonly entry: ToolEntry;
  readonly writes: boolean;
  readonly fund_moving: boolean;
  /** Why it cannot work as configured, if so. */
  readonly unavailable: Failure | undefined;
  /** Compiled on first use, so that a large catalogue costs a call nothing. */
  readonly parameters: Parameters;
}

export interface Registry {
  readonly tools: readonly Tool[];
  get(name: string): Tool | undefined;
  /** A registry with more entries. This one is left as it is. */
  with(entries: readonly ToolEntry[]): Registry;
}

export interface RegistryOptions {
  hasSecret: (name: string) => boolean;
}

export const MAX_TOOL_NAME = 48;

/** A provider's name has no underscore, so the name that MCP clients see leads back to exactly one tool. */
const TOOL_NAME = /^[a-z][a-z0-9]*\.[a-z0-9_]+$/;

/** First words that the plane uses itself, in audit rows and for its own MCP tools. */
export const RESERVED_PROVIDERS: readonly string[] = ["admin", "plane", "tool", "call", "resume"];

export function isToolName(name: string): boolean {
  return name.length <= MAX_TOOL_NAME && TOOL_NAME.test(name);
}

/** Throws on any entry that is malformed, or that shares a name or a description with another. */
export function createRegistry(entries: readonly ToolEntry[], options: RegistryOptions): Registry {
  return extend([], entries, options);
}

function extend(base: readonly Tool[], entries: readonly ToolEntry[], options: RegistryOptions): Registry {
  const tools = [...base, ...entries.map((entry) => register(entry, options))];
  const byName = new Map<string, Tool>();
  const byDescription = new Map<string, string>();
  for (const tool of tools) {
    const twin = byDescription.get(tool.entry.description);
    if (byName.has(tool.name)) throw new Error(`two tools are named ${tool.name}`);
    if (twin)
      throw new Error(`${tool.name} has the same description as ${twin}, so a model could not choose between them`);
    byName.set(tool.name, tool);
    byDescription.set(tool.entry.description, tool.name);
  }
  return { tools, get: (name) => byName.get(name), with: (more) => extend(tools, more, options) };
}

function register(entry: ToolEntry, { hasSecret }: RegistryOptions): Tool {
  const missing = entry.secrets?.find((name) => !hasSecret(name));
  let parameters: Parameters | undefined;
  const tool: Tool = {
    name: entry.name,
    entry,
    writes: entry.writes ?? entry.permissionTier !== PermissionTier.READ_ONLY,
    fund_moving: entry.isFundMoving ?? false,
    unavailable: entry.unavailable ?? (missing ? secretNotConfigured(missing) : undefined),
    get parameters() {
      parameters ??= compileParameters(entry.parameters);
      return parameters;
    },
  };
  const problem = entryProblem(entry) ?? tierProblem(tool, entry.permissionTier);
  if (problem) throw new Error(`${entry.name}: ${problem}`);
  return tool;
}

function entryProblem(entry: ToolEntry): string | undefined {
  if (!isToolName(entry.name))
    return `a name is provider.tool, in at most ${MAX_TOOL_NAME} lowercase letters, digits and _`;
  if (RESERVED_PROVIDERS.some((name) => entry.name.startsWith(`${name}.`))) return "that provider name is reserved";
  if (!entry.description.trim()) return "a description is required";
  if (entry.parameters.type !== "object") return "parameters must be an object schema";
  if (!Object.values(PermissionTier).includes(entry.permissionTier)) return "permissionTier must be 1, 2, 3 or 4";
  if (entry.isFundMoving && !entry.controlPolicy?.confirm) return "a fund-moving tool needs controlPolicy.confirm";
  if (entry.isFundMoving && entry.writes === false) return "a fund-moving tool is a write";
  if (entry.identifiers?.some((name) => entry.secretArguments?.includes(name)))
    return "a secret argument cannot be an identifier";
  return undefined;
}
