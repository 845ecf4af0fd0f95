import { isShipped, type Policy } from "@plane/protocol";
import { plane } from "../data/plane.ts";
import { Badge, EFFECTS, Label } from "../ui/badge.tsx";
import { Checkbox, Field, Select } from "../ui/fields.tsx";
import { NameCell } from "../ui/name-cell.tsx";
import { NameField } from "../ui/name-field.tsx";
import { Code, Codes } from "../ui/text.tsx";
import { COVERAGE_COLUMNS } from "./coverage.tsx";
import { CoverageFields, readCoverage, readPatterns, writePatterns } from "./rule-fields.tsx";
import type { RuleKind } from "./rule-list.tsx";

export const POLICIES: RuleKind<Policy> = {
  title: "Policies",
  noun: "policy",
  about: "A policy denies calls or holds them for approval, across agents. It never grants anything.",
  otherwise: "Only grants decide.",
  afterRemoval: "Calls that only this policy denied or held will run at once, wherever a grant allows them.",
  isFixed: ({ id }) => isShipped("policy", id),
  list: plane.listPolicies,
  create: plane.createPolicy,
  replace: plane.replacePolicy,
  remove: plane.deletePolicy,

  columns: {
    Policy: ({ id, description }) => (
      <NameCell about={description}>
        <Code>{id}</Code>
      </NameCell>
    ),
    Effect: ({ effect, enabled }) =>
      enabled === false ? <Badge>{EFFECTS[effect][0]}: off</Badge> : <Label of={EFFECTS} value={effect} />,
    Agents: ({ agent }) => <Codes values={agent} />,
    ...COVERAGE_COLUMNS,
  },

  fields: (policy) => (
    <>
      <Field name="description" label="Description" initial={policy?.description} input={{ maxLength: 1000 }} />
      <div class="field-pair">
        <Select
          name="effect"
          label="Effect"
          initial={policy?.effect}
          options={{ require_approval: EFFECTS.require_approval[0], deny: EFFECTS.deny[0] }}
        />
        <Field
          name="priority"
          label="Priority"
          initial={policy?.priority}
          placeholder="100"
          input={{ type: "number" }}
        />
      </div>
      <NameField of="agent" name="agent" label="Agents" required initial={writePatterns(policy?.agent ?? "*")} />
      <CoverageFields rule={policy} />
      <Checkbox name="enabled" initial={policy?.enabled ?? true}>
        In force
      </Checkbox>
    </>
  ),

  read: (values, id) => ({
    id,
    description: values.optional("description"),
    effect: values.text("effect") as Policy["effect"],
    agent: readPatterns(values, "agent"),
    ...readCoverage(values),
    priority: values.number("priority"),
    enabled: values.checked("enabled") ? undefined : false,
  }),
};
