import type { VNode } from "preact";
import { EnvironmentBadge } from "../ui/badge.tsx";
import type { Columns } from "../ui/list.tsx";
import { Codes, Muted } from "../ui/text.tsx";
import type { Coverage } from "./rule-fields.tsx";

/** A rule's resources, and under them the facts that must hold. */
export function Where({ resource, when = {} }: Pick<Coverage, "resource" | "when">): VNode {
  return (
    <div class="lines">
      <Codes values={resource} />
      {Object.entries(when).map(([fact, patterns]) => (
        <span key={fact} class="fact">
          <Muted>{`when ${fact}`}</Muted>
          <Codes values={patterns} />
        </span>
      ))}
    </div>
  );
}

export const COVERAGE_COLUMNS: Columns<Coverage> = {
  Tools: ({ tool }) => <Codes values={tool} />,
  Resources: ({ resource, when }) => <Where resource={resource} when={when} />,
  Environments: ({ environment_scope }) => (
    <span class="chips">
      {[environment_scope].flat().map((each) => (each === "*" ? "All" : <EnvironmentBadge key={each} value={each} />))}
    </span>
  ),
};
