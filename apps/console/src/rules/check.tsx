import type { Effect, Explanation } from "@plane/protocol";
import { CircleHelp } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { plane } from "../data/plane.ts";
import { EFFECTS, EnvironmentBadge } from "../ui/badge.tsx";
import { Field, TextArea } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import type { FormValues } from "../ui/form-values.ts";
import { Properties, Section } from "../ui/layout.tsx";
import { NameField } from "../ui/name-field.tsx";
import { Notice } from "../ui/notice.tsx";
import { Empty } from "../ui/states.tsx";
import { Code, Muted, sentence, Text } from "../ui/text.tsx";
import { readFactLines } from "./fact-lines.ts";

const ANSWERS: Record<Effect, string> = {
  allow: "It would be allowed.",
  require_approval: "It would wait for approval.",
  deny: "It would be denied.",
};

function Answer({ answer: { decision, reason, environment, source, rule, near } }: { answer: Explanation }): VNode {
  const misses = (
    <ul class="near">
      {near.map(({ kind, id, why }) => (
        <li key={`${kind} ${id}`}>
          <div>
            <Muted>{kind}</Muted>{" "}
            <strong>
              <Code>{id}</Code>
            </strong>
          </div>
          <Text>{sentence(why)}</Text>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <Notice tone={EFFECTS[decision][1]}>
        <strong>{ANSWERS[decision]}</strong>
        <p>
          <Text>{reason}</Text>
        </p>
      </Notice>
      <Properties
        wide
        of={{
          Environment: <EnvironmentBadge value={environment} />,
          "Decided by": <Code>{source}</Code>,
          Rule: rule && <Code>{rule}</Code>,
        }}
      />
      <Properties of={{ "Rules that nearly matched": near.length > 0 && misses }} />
    </>
  );
}

export function Check(): VNode {
  const { query } = useLocation();
  const [answer, setAnswer] = useState<Explanation>();

  async function ask(values: FormValues): Promise<void> {
    setAnswer(undefined);
    const body = {
      agent: values.text("agent"),
      tool: values.text("tool"),
      resource: values.text("resource"),
      facts: readFactLines("facts", values.raw("facts")),
    };
    setAnswer(await plane.explain({ body }));
  }

  return (
    <Section
      title="Would this call be allowed?"
      about="Asks the live rules, and runs nothing. Emergency stops and limits are not part of the answer."
    >
      <div class="side-by-side">
        {/* An answer does not stay beside a question that has changed. */}
        <div class="card padded" onInput={() => setAnswer(undefined)}>
          <Form submit="Check" changes={false} onSubmit={ask}>
            <NameField of="agent" name="agent" label="Agent" required initial={query.agent} />
            <NameField of="tool" name="tool" label="Tool" required />
            <Field name="resource" label="Resource" required hint="Such as acme/site or worker:api." />
            <TextArea
              name="facts"
              label="Facts"
              hint="One to a line, as in branch = main. Nothing is looked up here, so for a default branch add release = default-branch."
            />
          </Form>
        </div>
        <div class="card padded stack" role="status">
          {answer ? (
            <Answer answer={answer} />
          ) : (
            <Empty icon={CircleHelp} title="Describe a call">
              The answer names the rule that decides it, and says why others did not.
            </Empty>
          )}
        </div>
      </div>
    </Section>
  );
}
