import type { Confirmation } from "@plane/protocol";
import { BadgeCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useMay } from "../data/actor.ts";
import { plane } from "../data/plane.ts";
import { usePages } from "../data/use-pages.ts";
import { Section } from "../ui/layout.tsx";
import { type Columns, PagedTable } from "../ui/list.tsx";
import { RemoveButton } from "../ui/remove-button.tsx";
import { Empty } from "../ui/states.tsx";
import { Code } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";

const COLUMNS: Columns<Confirmation> = {
  Tool: ({ tool }) => <Code>{tool}</Code>,
  "Under grant": ({ grant }) => <Code>{grant}</Code>,
  "Confirmed by": ({ confirmed_by }) => <Code>{confirmed_by}</Code>,
  Confirmed: ({ confirmed_at }) => <Time at={confirmed_at} />,
};

function forgetButton({ id, tool }: Confirmation): VNode {
  return (
    <RemoveButton
      verb="Forget"
      subject={`the confirmation of ${tool}`}
      remove={() => plane.deleteConfirmation({ params: { id } })}
    >
      The agent's next call of it under this grant will wait for a person again.
    </RemoveButton>
  );
}

export function Confirmations({ agent }: { agent: string }): VNode {
  const pages = usePages(agent, (request) => plane.listConfirmations({ ...request, params: { id: agent } }));
  return (
    <Section
      title="Remembered confirmations"
      about="First uses that a person approved, which it may now repeat without asking."
    >
      <PagedTable
        label="Confirmations"
        pages={pages}
        columns={{ ...COLUMNS, ...(useMay()("deleteConfirmation") && { Actions: forgetButton }) }}
        rowKey={(confirmation) => confirmation.id}
        empty={<Empty icon={BadgeCheck} title="No confirmations" />}
      />
    </Section>
  );
}
