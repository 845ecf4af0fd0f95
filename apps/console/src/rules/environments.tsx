import { Environment, type EnvironmentRule } from "@plane/protocol";
import { plane } from "../data/plane.ts";
import { EnvironmentBadge } from "../ui/badge.tsx";
import { Select } from "../ui/fields.tsx";
import { Code, Codes } from "../ui/text.tsx";
import { Where } from "./coverage.tsx";
import { ResourcesField, readPatterns, readWhen, ToolsField, WhenField } from "./rule-fields.tsx";
import type { RuleKind } from "./rule-list.tsx";

export const ENVIRONMENTS: RuleKind<EnvironmentRule> = {
  title: "Environment rules",
  noun: "environment rule",
  about: "The plane decides a target's environment, never the caller. The strictest rule that matches wins.",
  otherwise: "Each tool's own default environment stands.",
  afterRemoval: "Its targets fall to the other rules or to their tool's default, which may be a laxer environment.",
  list: plane.listEnvironments,
  create: plane.createEnvironment,
  replace: plane.replaceEnvironment,
  remove: plane.deleteEnvironment,

  columns: {
    Rule: ({ id }) => <Code>{id}</Code>,
    Resources: ({ resource, when }) => <Where resource={resource} when={when} />,
    Tools: ({ tool }) => (tool ? <Codes values={tool} /> : "All"),
    Environment: ({ environment }) => <EnvironmentBadge value={environment} />,
  },

  fields: (rule) => (
    <>
      <ResourcesField initial={rule?.resource} />
      <Select
        name="environment"
        label="Environment"
        required
        placeholder="Choose one"
        initial={rule?.environment}
        options={Environment.enum}
      />
      <ToolsField initial={rule?.tool} required={false} />
      <WhenField initial={rule?.when} />
    </>
  ),

  read: (values, id) => ({
    id,
    resource: readPatterns(values, "resource"),
    tool: values.optional("tool") && readPatterns(values, "tool"),
    when: readWhen(values),
    environment: values.text("environment") as Environment,
  }),
};
