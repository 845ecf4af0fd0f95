import * as z from "zod";
import { Effect, Environment, Target, Tier, Time } from "./common.ts";
import { ErrorBody } from "./errors.ts";

/** Says whom the agent acts for. It is recorded, and never affects a decision. */
export const USER_HEADER = "x-conan-user";
export const IDEMPOTENCY_HEADER = "idempotency-key";
/** Must accompany a request that signs in by cookie. Another site cannot add a header without the plane's consent. */
export const CONSOLE_HEADER = "x-plane-console";

// Left unchecked here: the tool's own schema reads it.
const Arguments = z.unknown().meta({ type: "object", description: "As the tool's input schema describes." });

export const CallRequest = z.strictObject({
  arguments: Arguments.optional(),
  environment: Environment.nullish().describe("What the caller expects. The plane decides, and refuses if it differs."),
  dry_run: z.boolean().nullish().describe("Give the decision and change nothing."),
});
export type CallRequest = z.infer<typeof CallRequest>;

export const DryRun = z.object({
  dry_run: z.literal(true),
  decision: Effect,
  source: z.string(),
  reason: z.string(),
  environment: Environment.nullable(),
  targets: z.array(Target),
});
export type DryRun = z.infer<typeof DryRun>;

export const ToolListing = z.object({
  name: z.string(),
  description: z.string(),
  tool_set: z.string(),
  tier: Tier,
  writes: z.boolean(),
  deferred: z.boolean(),
  input_schema: z.record(z.string(), z.unknown()),
});
export type ToolListing = z.infer<typeof ToolListing>;

/** A tool as operators see it. */
export const CatalogueEntry = ToolListing.extend({
  default_tier: Tier,
  environment: Environment.describe("Where no rule says otherwise."),
  facts: z.array(z.string()).readonly(),
  fund_moving: z.boolean(),
  unavailable: ErrorBody.nullable().describe("The secret or setting that is missing, and how to set it."),
});
export type CatalogueEntry = z.infer<typeof CatalogueEntry>;

export const ToolSet = z.object({ name: z.string(), description: z.string(), tool_names: z.array(z.string()) });
export type ToolSet = z.infer<typeof ToolSet>;

export const Skill = z.object({
  name: z.string(),
  description: z.string(),
  instructions: z.string(),
  tool_names: z.array(z.string()).readonly(),
});
export type Skill = z.infer<typeof Skill>;
export const SkillWithTools = Skill.extend({ tools: z.array(ToolListing) });
export type SkillWithTools = z.infer<typeof SkillWithTools>;

export const OperationStatus = z.enum(["running", "succeeded", "failed", "unknown"]);
export type OperationStatus = z.infer<typeof OperationStatus>;

export const Operation = z.object({
  id: z.string(),
  tool_id: z.string(),
  status: OperationStatus,
  approval_id: z.string().nullable(),
  started_at: Time,
  finished_at: Time.nullable(),
  result: z
    .unknown()
    .describe("The masked reply, for 24 hours and while the rules still allow the call; otherwise null."),
});
export type Operation = z.infer<typeof Operation>;
