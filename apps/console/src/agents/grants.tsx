import type { Effect, Grant } from "@plane/protocol";
import { KeyRound, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useMay } from "../data/actor.ts";
import { plane } from "../data/plane.ts";
import { usePages } from "../data/use-pages.ts";
import { COVERAGE_COLUMNS } from "../rules/coverage.tsx";
import { CoverageFields, readCoverage } from "../rules/rule-fields.tsx";
import { Badge, EFFECTS, Label, optionsOf } from "../ui/badge.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Field, Select } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import type { FormValues } from "../ui/form-values.ts";
import { Section } from "../ui/layout.tsx";
import { type Columns, PagedTable } from "../ui/list.tsx";
import { RemoveButton } from "../ui/remove-button.tsx";
import { Empty } from "../ui/states.tsx";
import { Code } from "../ui/text.tsx";
import { isPast, Time } from "../ui/time.tsx";

const COLUMNS: Columns<Grant> = {
  Grant: ({ id, expires_at }) => (
    <div class="lines">
      <Code>{id}</Code>
      {expires_at && (
        <small class="muted">
          Until <Time at={expires_at} />
        </small>
      )}
    </div>
  ),
  Effect: ({ effect = "allow", expires_at }) =>
    isPast(expires_at) ? <Badge>{EFFECTS[effect][0]}: expired</Badge> : <Label of={EFFECTS} value={effect} />,
  ...COVERAGE_COLUMNS,
};

function removeButton({ id, effect = "allow" }: Grant): VNode {
  return (
    <RemoveButton subject={`grant ${id}`} remove={() => plane.deleteGrant({ params: { id } })}>
      {effect === "allow"
        ? "Calls that only this grant allows are denied from the next request on. Its remembered confirmations go with it."
        : "This grant restricts the agent. Without it, the calls that it covers run wherever another grant allows them."}
    </RemoveButton>
  );
}

function NewGrantDialog({ agent }: { agent: string }): VNode {
  const save = (values: FormValues): Promise<Grant> =>
    plane.createGrant({
      params: { id: agent },
      body: {
        ...readCoverage(values),
        effect: values.text("effect") as Effect,
        id: values.optional("id"),
        expires_at: values.time("expires_at"),
      },
    });
  return (
    <FormDialog title={`New grant for ${agent}`} submit="Save" onSubmit={save}>
      <CoverageFields />
      <div class="field-pair">
        <Select name="effect" label="Effect" options={optionsOf(EFFECTS)} />
        <Field name="expires_at" label="Expires" input={{ type: "datetime-local" }} />
      </div>
      <Field name="id" label="Id" hint="Left blank, the plane makes one." />
    </FormDialog>
  );
}

export function Grants({ agent }: { agent: string }): VNode {
  const may = useMay();
  const pages = usePages(agent, (request) => plane.listGrants({ ...request, params: { id: agent } }));
  return (
    <Section
      title="Grants"
      about="What it may call, and where. A deny always wins."
      actions={
        may("createGrant") && (
          <DialogButton look="primary" icon={Plus} dialog={<NewGrantDialog agent={agent} />}>
            New grant
          </DialogButton>
        )
      }
    >
      <PagedTable
        label="Grants"
        pages={pages}
        columns={{ ...COLUMNS, ...(may("deleteGrant") && { Actions: removeButton }) }}
        rowKey={(grant) => grant.id}
        empty={
          <Empty icon={KeyRound} title="No grants">
            Every call that it makes is denied.
          </Empty>
        }
      />
    </Section>
  );
}
