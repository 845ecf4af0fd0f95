import type { Target } from "@plane/protocol";
import type { VNode } from "preact";
import { EnvironmentBadge } from "./badge.tsx";
import { Code, Codes, Muted } from "./text.tsx";

/** Every resource that a call touches, each with its facts, less those that are known to be none. */
export function Targets({ targets }: { targets: readonly Target[] }): VNode {
  return (
    <ul class="targets" aria-label="Targets">
      {targets.map(({ resource, environment, facts }, at) => (
        <li key={at}>
          <strong>
            <Code>{resource}</Code>
          </strong>
          <EnvironmentBadge value={environment} />
          {Object.entries(facts)
            .filter(([, values]) => values?.length !== 0)
            .map(([name, values]) => (
              <span key={name} class="fact">
                <Muted>{name}</Muted>
                {values ? <Codes values={values} /> : <em>unknown</em>}
              </span>
            ))}
        </li>
      ))}
    </ul>
  );
}
