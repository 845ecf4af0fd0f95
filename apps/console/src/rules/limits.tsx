import type { Limit } from "@plane/protocol";
import { plane } from "../data/plane.ts";
import { Field } from "../ui/fields.tsx";
import { NameField } from "../ui/name-field.tsx";
import { Code, Codes, Muted } from "../ui/text.tsx";
import type { RuleKind } from "./rule-list.tsx";

const COUNT = { type: "number", min: 0 } as const;

export const LIMITS: RuleKind<Limit> = {
  title: "Limits",
  noun: "limit",
  about: "Counted for each agent and tool. The most specific limit wins, then the lowest.",
  otherwise: "Each agent has 60 attempts a minute and 50 writes an hour for each tool.",
  afterRemoval: "Its calls fall to the next most specific limit, or to the defaults.",
  list: plane.listLimits,
  create: plane.createLimit,
  replace: plane.replaceLimit,
  remove: plane.deleteLimit,

  columns: {
    Limit: ({ id }) => <Code>{id}</Code>,
    Agent: ({ agent }) => <Codes values={agent} />,
    Tool: ({ tool }) => <Codes values={tool} />,
    "Attempts a minute": ({ per_minute }) => per_minute?.toLocaleString("en") ?? <Muted>Not set</Muted>,
    "Writes an hour": ({ writes_per_hour }) => writes_per_hour?.toLocaleString("en") ?? <Muted>Not set</Muted>,
  },

  fields: (limit) => (
    <>
      <NameField
        of="agent"
        name="agent"
        label="Agent"
        required
        initial={limit?.agent ?? "*"}
        hint="One id or pattern."
      />
      <NameField of="tool" name="tool" label="Tool" required initial={limit?.tool ?? "*"} hint="One name or pattern." />
      <div class="field-pair">
        <Field name="per_minute" label="Attempts a minute" initial={limit?.per_minute} input={COUNT} />
        <Field name="writes_per_hour" label="Writes an hour" initial={limit?.writes_per_hour} input={COUNT} />
      </div>
    </>
  ),

  read: (values, id) => ({
    id,
    agent: values.word("agent") ?? "",
    tool: values.word("tool") ?? "",
    per_minute: values.number("per_minute"),
    writes_per_hour: values.number("writes_per_hour"),
  }),
};
