import type { Environment, Facts, Tier } from "@plane/policy";
import type { Failure } from "@plane/protocol";
import type * as z from "zod";
import type { ToolResult } from "./result.ts";

export const PermissionTier = {
  READ_ONLY: 1,
  CONFIRM_ONCE: 2,
  ALWAYS_CONFIRM: 3,
  MANUAL_ONLY: 4,
} as const satisfies Record<string, Tier>;
export type PermissionTier = Tier;

export type JsonSchema = Record<string, unknown>;

export interface ToolTarget {
  /** In its one canonical spelling. */
  resource: string;
  facts?: Facts;
}

export interface CallContext {
  /** The agent's id, or for a manual run `operator:ID`. */
  caller: string;
  /** Aborts at the call's deadline. Pass it to every upstream request. */
  signal: AbortSignal;
  /**
   * For text that the gateway cannot see into, such as a file about to be encoded as base64, or just decoded from it.
   * `redact` gives a text as the caller would read it, line for line: search that, so that no answer depends on a secret.
   */
  masking: { redact(text: string): string; wouldChange(text: string): boolean; containsMask(text: string): boolean };
}

export interface Resolution<Resolved> {
  /** Replaces the named targets. A declared fact that is left out counts as `null`: give `[]` for "none". */
  targets: ToolTarget[];
  resolved: Resolved;
  /** Ends the call, but is told only to a caller whom the rules do not deny on `targets`. */
  failure?: Failure;
}

export interface Preparation<Prepared> {
  prepared: Prepared;
  /** The upstream state that the preview shows, as JSON. An approval holds only while this stays the same. */
  pin?: unknown;
}

export interface RunContext<Resolved, Prepared> extends CallContext {
  resolved: Resolved;
  prepared: Prepared;
}

/** Texts are handed over whole and unmasked: the gateway masks them, computes diffs and pages the result. */
export type PreviewPart =
  | { title: string; text: string }
  /** `null` on either side means that the thing does not exist. */
  | { title: string; before: string | null; after: string | null }
  /** Unified hunks that the upstream computed. */
  | { title: string; patch: string };

/** All that the approver sees of the effect, so it must show every argument that has one. */
export interface Preview {
  summary: string;
  parts: PreviewPart[];
}

/**
 * A tool. The gateway calls `targets`, `resolve`, `prepare`, `controlPolicy.confirm` and `handler` in that order, and only
 * `handler` may change anything. Each may throw a `PlaneError`.
 */
export interface ToolEntry<Args = unknown, Resolved = unknown, Prepared = unknown> {
  /** `provider.verb_noun`, in at most 48 characters. */
  name: string;
  description: string;
  /** Other words and phrases that a search should find it by. One string may hold several, with commas between. */
  keywords?: readonly string[];
  toolSet: string;
  permissionTier: PermissionTier;
  /** True for every tier but `READ_ONLY` if left out. */
  writes?: boolean;
  /** Left out of listings until a search or a skill finds it. */
  deferred?: boolean;
  /** An object schema. */
  parameters: z.ZodType<Args> | JsonSchema;
  /** The tool is hidden, and answers `SECRET_NOT_CONFIGURED`, unless all of these are set. */
  secrets?: readonly string[];
  /** Any other reason why it cannot work as configured. The tool is hidden, and answers this. */
  unavailable?: Failure;
  facts?: readonly string[];
  /** Where no environment rule says otherwise. `production` if left out. */
  environment?: Environment;
  /** Top-level arguments whose values the audit keeps. */
  identifiers?: readonly string[];
  /** Top-level arguments that are never stored, shown or logged. */
  secretArguments?: readonly string[];
  /** Result fields exempt from blanking by name. */
  keep?: readonly string[];
  /** Requires `controlPolicy.confirm`, and tier 3 or 4. */
  isFundMoving?: boolean;

  /**
   * The resources that the arguments name, with the fact values that are already certain; the first is the one that the
   * audit is filed under. Pure: it is screened before any upstream request. Without `resolve`, this is the final word.
   */
  targets(args: NoInfer<Args>): ToolTarget[];
  /** Completes the targets. It may read upstream metadata, never content. */
  resolve?(args: NoInfer<Args>, context: CallContext): Promise<Resolution<Resolved>>;
  /**
   * Runs only if the decision is not a deny, and may read content. `reviewed` says that the call needs approval, so that
   * `pin` matters and a preview may follow. The handler should act on the pinned state, not on a newer one.
   */
  prepare?(
    args: Args,
    context: CallContext & { resolved: Resolved; reviewed: boolean },
  ): Promise<Preparation<Prepared>>;
  /** Builds the preview. Without it the approver sees the arguments. */
  controlPolicy?: { confirm(args: Args, context: RunContext<Resolved, Prepared>): Preview | Promise<Preview> };
  handler(args: Args, context: RunContext<Resolved, Prepared>): ToolResult | Promise<ToolResult>;
}

/** Infers the types that flow from `parameters` through `resolve` and `prepare` to `handler`. */
export function defineTool<Args, Resolved = undefined, Prepared = undefined>(
  entry: ToolEntry<Args, Resolved, Prepared>,
): ToolEntry {
  return entry;
}
