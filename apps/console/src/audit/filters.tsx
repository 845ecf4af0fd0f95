import { AuditFilters, Environment } from "@plane/protocol";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { type AuditFilter, auditLink } from "../data/links.ts";
import { EFFECTS, optionsOf } from "../ui/badge.tsx";
import { Field, Select } from "../ui/fields.tsx";
import { formValues } from "../ui/form-values.ts";
import { NameField } from "../ui/name-field.tsx";
import { toLocalInput } from "../ui/time.tsx";
import { KINDS, OUTCOMES } from "./labels.ts";

const NAMES = [...Object.keys(AuditFilters.shape), "since", "until"];
const ALWAYS_SHOWN = ["agent_id", "tool_id", "resource", "status"];
const TIMES = { since: "From", until: "Until" };
const EXACT = {
  user_id: "Claimed user",
  operator: "Operator",
  approver: "Approver",
  error_code: "Error code",
  approval_id: "Approval id",
  operation_id: "Operation id",
  fingerprint: "Fingerprint",
};

/** The filters in an address, less whatever else a chat or mail client has added to it. */
export function filterOf(query: Record<string, string>): AuditFilter {
  return Object.fromEntries(NAMES.filter((name) => query[name]).map((name) => [name, query[name]]));
}

/** The address is the filter, so any view can be shared. `onRepeat` is for a filter that is applied unchanged. */
export function Filters({ filter, onRepeat }: { filter: AuditFilter; onRepeat(): void }): VNode {
  const { route } = useLocation();
  const set = Object.keys(filter);
  const folded = set.filter((name) => !ALWAYS_SHOWN.includes(name)).length;
  const of = (name: string): { name: string; initial: string | undefined; placeholder: string } => ({
    name,
    initial: filter[name as keyof AuditFilter],
    placeholder: "Any",
  });

  function apply(form: HTMLFormElement): void {
    const values = formValues(new FormData(form));
    const read = (name: string): string | undefined => (name in TIMES ? values.time(name) : values.optional(name));
    const link = auditLink(Object.fromEntries(NAMES.map((name) => [name, read(name)])));
    if (link === auditLink(filter)) onRepeat();
    else route(link);
  }

  return (
    <form
      class="filters"
      aria-label="Filters"
      onSubmit={(event) => {
        event.preventDefault();
        apply(event.currentTarget);
      }}
    >
      <div class="field-grid">
        <NameField of="agent" {...of("agent_id")} label="Agent" />
        <NameField of="tool" {...of("tool_id")} label="Tool" />
        <Field {...of("resource")} label="Resource" />
        <Select {...of("status")} label="Outcome" options={optionsOf(OUTCOMES)} />
      </div>
      <details>
        <summary>More filters{folded > 0 && ` (${folded} set)`}</summary>
        <div class="field-grid">
          {Object.entries(TIMES).map(([name, label]) => (
            <Field
              key={name}
              name={name}
              label={label}
              initial={toLocalInput(of(name).initial)}
              input={{ type: "datetime-local", step: 1 }}
            />
          ))}
          <Select {...of("environment")} label="Environment" options={Environment.enum} />
          <Select {...of("decision")} label="Decision" options={optionsOf(EFFECTS)} />
          <Select {...of("kind")} label="Kind" options={KINDS} />
          {Object.entries(EXACT).map(([name, label]) => (
            <Field key={name} {...of(name)} label={label} />
          ))}
        </div>
      </details>
      <div class="actions">
        <button type="submit" class="button primary">
          Apply
        </button>
        {set.length > 0 && (
          <a class="button" href={auditLink({})}>
            Clear
          </a>
        )}
      </div>
    </form>
  );
}
