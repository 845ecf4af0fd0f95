import { Effect, Environment, GivenTime, Id, NewConfig, NewGrant } from "@plane/protocol";
import * as z from "zod";

const { grants, policies, environments, limits, tiers } = NewConfig.shape;

/** A list whose entries are all commented out reads as `null`, and means none. */
const section = <Schema extends z.ZodType>(schema: Schema, description: string): z.ZodOptional<z.ZodNullable<Schema>> =>
  schema.nullish().describe(description);

const Role = z.strictObject({
  description: z.string().max(1000).nullish(),
  agents: z.array(Id).nullable().describe("Each of these gets every grant of the role."),
  grants: z.array(NewGrant).describe("A grant with an id is saved for each agent as AGENT.ID."),
});

const Expectation = z.strictObject({
  name: z.string().max(500).nullish(),
  agent: Id,
  tool: z.string().min(1).max(200),
  resource: z.string().min(1).max(500),
  facts: z
    .record(
      z.string(),
      z.union([z.string(), z.array(z.string()), z.null()], { error: "expected text, a list or null" }),
    )
    .optional()
    .describe("What the plane would find. null is a fact that cannot be derived; one left out has no value."),
  at: GivenTime.optional().describe("When the call is made. Now if left out."),
  decision: Effect,
  source: z.string().optional().describe("What must decide, such as default-deny or policy:prod-needs-human."),
  environment: Environment.optional().describe("What the call must be classified as."),
});
export type Expectation = z.infer<typeof Expectation>;

export const ConfigFile = z.strictObject({
  $schema: z.string().optional(),
  roles: section(z.record(Id, Role), "Named sets of grants, each given to many agents."),
  grants: section(grants, "Grants for one agent each."),
  policies: section(policies.unwrap(), "Restrictions on every agent. The two shipped policies always stay."),
  environments: section(environments.unwrap(), "What counts as development, staging and production."),
  limits: section(limits.unwrap(), "Rate limits, per agent and tool."),
  tiers: section(tiers.unwrap(), "Another tier for a tool, by its exact name."),
  expect: section(z.array(Expectation), "Calls with the decisions that they must get."),
});
export type ConfigFile = z.infer<typeof ConfigFile>;

/** Top-level fields that are ignored, as a place for YAML anchors. */
export const EXTENSION = /^x-/;

export function jsonSchema(): object {
  return {
    ...z.toJSONSchema(ConfigFile, { io: "input", target: "draft-7" }),
    title: "Tool Plane rules",
    patternProperties: { [EXTENSION.source]: {} },
  };
}
