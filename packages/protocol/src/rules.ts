import { ENVIRONMENTS } from "@plane/policy";
import * as z from "zod";
import { Effect, Environment, Facts, GivenTime, Id, Tier, Time } from "./common.ts";

// These give a rule's shape on the wire. What a rule may mean is checked by `checkRule` of @plane/policy.

const Pattern = z.string().min(1).max(500);
export const Patterns = z.union([Pattern, z.array(Pattern).min(1).max(200).readonly()], {
  error: "expected a pattern or a list of 1 to 200 patterns",
});
const EnvironmentScope = z.union([z.enum([...ENVIRONMENTS, "*"]), z.array(Environment).min(1).max(3).readonly()], {
  error: `expected ${ENVIRONMENTS.join(", ")}, a list of them, or *`,
});
const When = z.record(z.string().max(64), Patterns);

export const NewGrant = z.strictObject({
  id: Id.optional(),
  tool: Patterns.describe("Tool names, patterns, or set:NAME."),
  resource: Patterns,
  environment_scope: EnvironmentScope,
  effect: Effect.optional().describe("allow if left out."),
  when: When.optional().describe("Patterns by fact name; all must hold."),
  expires_at: GivenTime.optional(),
});
export type NewGrant = z.infer<typeof NewGrant>;

export const Grant = NewGrant.extend({ id: Id, agent: Id });
export type Grant = z.infer<typeof Grant>;

export const Policy = z.strictObject({
  id: Id,
  description: z.string().max(1000).optional(),
  effect: z.enum(["deny", "require_approval"]),
  agent: Patterns,
  tool: Patterns,
  resource: Patterns,
  environment_scope: EnvironmentScope,
  priority: z.int().optional(),
  enabled: z.boolean().optional(),
  when: When.optional(),
});
export type Policy = z.infer<typeof Policy>;

export const EnvironmentRule = z.strictObject({
  id: Id,
  resource: Patterns,
  tool: Patterns.optional(),
  when: When.optional(),
  environment: Environment,
});
export type EnvironmentRule = z.infer<typeof EnvironmentRule>;

export const Limit = z.strictObject({
  id: Id,
  agent: Pattern,
  tool: Pattern,
  per_minute: z.int().min(0).optional(),
  writes_per_hour: z.int().min(0).optional(),
});
export type Limit = z.infer<typeof Limit>;

/** The tier that an operator gave a tool. `id` is the tool's name. */
export const TierSetting = z.strictObject({ id: z.string(), tier: Tier });
export type TierSetting = z.infer<typeof TierSetting>;

export const Confirmation = z.object({
  id: z.string(),
  agent: Id,
  tool: z.string(),
  grant: Id,
  confirmed_by: z.string(),
  confirmed_at: Time,
});
export type Confirmation = z.infer<typeof Confirmation>;

export const NewStop = z.strictObject({
  agent: Pattern.optional(),
  tool: Pattern.optional(),
  resource: Pattern.optional(),
  writes_only: z.boolean().optional(),
  reason: z.string().max(500).optional(),
});
export type NewStop = z.infer<typeof NewStop>;

export const Stop = NewStop.extend({ id: z.string(), stopped_by: z.string(), stopped_at: Time });
export type Stop = z.infer<typeof Stop>;

/** Lifts the stop with this id, or the one with exactly this scope, or with no field at all, every stop. */
export const Resume = NewStop.omit({ reason: true }).extend({ id: z.string().optional() });
export type Resume = z.infer<typeof Resume>;

/** Every rule as one document. `version` changes whenever any of them does. */
export const Config = z.strictObject({
  version: z.int(),
  grants: z.array(Grant),
  policies: z.array(Policy),
  environments: z.array(EnvironmentRule),
  limits: z.array(Limit),
  tiers: z.record(z.string(), Tier),
});
export type Config = z.infer<typeof Config>;

/** Replaces every rule. The shipped policies stay whether or not they are listed. */
export const NewConfig = z.strictObject({
  version: z
    .int()
    .optional()
    .describe("If given, the document is refused unless the live rules still have this version."),
  grants: z.array(Grant.partial({ id: true })),
  policies: z.array(Policy).default([]),
  environments: z.array(EnvironmentRule).default([]),
  limits: z.array(Limit.partial({ id: true })).default([]),
  tiers: z.record(z.string(), Tier).default({}),
});
export type NewConfig = z.infer<typeof NewConfig>;

export const ToolInfo = z.object({
  name: z.string(),
  set: z.string(),
  tier: Tier,
  facts: z.array(z.string()).readonly(),
  environment: Environment,
});
export type ToolInfo = z.infer<typeof ToolInfo>;

/** One agent's rules, as `compilePolicy` takes them. */
export const AgentRules = z.object({
  grants: z.array(Grant),
  policies: z.array(Policy),
  environments: z.array(EnvironmentRule),
  tools: z.array(ToolInfo).readonly(),
  confirmations: z.array(Confirmation.pick({ agent: true, tool: true, grant: true })),
});
export type AgentRules = z.infer<typeof AgentRules>;

export const Question = z.strictObject({
  agent: Id,
  tool: z.string().min(1).max(200),
  resource: z.string().min(1).max(500),
  facts: Facts.optional(),
});
export type Question = z.infer<typeof Question>;

export const Explanation = z.object({
  decision: Effect,
  source: z.string(),
  rule: z.string().optional(),
  environment: Environment,
  reason: z.string(),
  near: z.array(z.object({ kind: z.enum(["grant", "policy"]), id: z.string(), why: z.string() })),
});
export type Explanation = z.infer<typeof Explanation>;
