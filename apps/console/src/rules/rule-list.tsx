import { Lock, Plus, Scale } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useMay } from "../data/actor.ts";
import { type LoadPage, usePages } from "../data/use-pages.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { Field } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import type { FormValues } from "../ui/form-values.ts";
import { Section } from "../ui/layout.tsx";
import { type Columns, PagedTable } from "../ui/list.tsx";
import { RemoveButton } from "../ui/remove-button.tsx";
import { Empty } from "../ui/states.tsx";

/** All that differs between policies, environment rules and limits. */
export interface RuleKind<Rule extends { id: string }> {
  title: string;
  noun: string;
  about: string;
  /** What holds while there is no such rule. */
  otherwise: string;
  afterRemoval: string;
  columns: Columns<Rule>;
  fields(rule?: Rule): ComponentChildren;
  read(values: FormValues, id: string): Rule;
  isFixed?(rule: Rule): boolean;
  list: LoadPage<Rule>;
  create(request: { body: Rule }): Promise<unknown>;
  replace(request: { params: { id: string }; body: Rule }): Promise<unknown>;
  remove(request: { params: { id: string } }): Promise<unknown>;
}

function RuleDialog<Rule extends { id: string }>({ kind, rule }: { kind: RuleKind<Rule>; rule?: Rule }): VNode {
  const save = (values: FormValues): Promise<unknown> =>
    rule
      ? kind.replace({ params: { id: rule.id }, body: kind.read(values, rule.id) })
      : kind.create({ body: kind.read(values, values.text("id")) });
  return (
    <FormDialog title={rule ? `Edit ${kind.noun} ${rule.id}` : `New ${kind.noun}`} submit="Save" onSubmit={save}>
      {!rule && <Field name="id" label="Id" required hint="A short name without spaces. It cannot be changed." />}
      {kind.fields(rule)}
    </FormDialog>
  );
}

export function RuleList<Rule extends { id: string }>({ kind }: { kind: RuleKind<Rule> }): VNode {
  const pages = usePages(kind.title, kind.list);
  const mayChange = useMay()("replaceConfig");

  function actions(rule: Rule): VNode {
    const subject = `${kind.noun} ${rule.id}`;
    if (kind.isFixed?.(rule)) {
      return (
        <span class="actions end muted" title="It ships with the plane. Only an edit of the database changes it.">
          <Lock />
          Built in
        </span>
      );
    }
    return (
      <div class="actions end">
        <DialogButton look="small" subject={subject} dialog={<RuleDialog kind={kind} rule={rule} />}>
          Edit
        </DialogButton>
        <RemoveButton subject={subject} remove={() => kind.remove({ params: { id: rule.id } })}>
          {kind.afterRemoval}
        </RemoveButton>
      </div>
    );
  }

  return (
    <Section
      title={kind.title}
      about={kind.about}
      actions={
        mayChange && (
          <DialogButton look="primary" icon={Plus} dialog={<RuleDialog kind={kind} />}>
            {`New ${kind.noun}`}
          </DialogButton>
        )
      }
    >
      <PagedTable
        label={kind.title}
        pages={pages}
        columns={{ ...kind.columns, ...(mayChange && { Actions: actions }) }}
        rowKey={(rule) => rule.id}
        empty={
          <Empty icon={Scale} title={`No ${kind.title.toLowerCase()}`}>
            {kind.otherwise}
          </Empty>
        }
      />
    </Section>
  );
}
