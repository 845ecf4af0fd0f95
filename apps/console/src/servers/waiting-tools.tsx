import type { ServerTool } from "@plane/protocol";
import { CheckCheck } from "lucide-preact";
import type { VNode } from "preact";
import { useMay } from "../data/actor.ts";
import { plane } from "../data/plane.ts";
import { usePages } from "../data/use-pages.ts";
import { Change } from "../preview/sections.tsx";
import { Badge } from "../ui/badge.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { FormDialog } from "../ui/form.tsx";
import { Paged } from "../ui/list.tsx";
import { Empty } from "../ui/states.tsx";
import { Code, Codes, count } from "../ui/text.tsx";

interface Offer {
  server: string;
  tools: ServerTool[];
}

/** Names the digests that were on screen when it was opened, so a definition that changes meanwhile is refused. */
function AcceptDialog({ server, tools }: Offer): VNode {
  const body = { tools: tools.map(({ name, digest }) => ({ name, digest })) };
  return (
    <FormDialog
      title={`Accept ${count(tools.length, "definition")}?`}
      submit="Accept"
      onSubmit={() => plane.acceptServerTools({ params: { name: server }, body })}
    >
      <p>Agents whose grants cover these tools will read their descriptions as guidance, and can call them.</p>
      <Codes values={tools.map(({ name }) => name)} />
    </FormDialog>
  );
}

/** Each button comes after all that it accepts. */
function Definitions({ server, tools }: Offer): VNode {
  const mayAccept = useMay()("acceptServerTools");
  return (
    <>
      {tools.map((tool) => (
        <section key={tool.name} class="stack definition" aria-label={tool.name}>
          <h2>
            <Code>{tool.name}</Code>{" "}
            {tool.status === "new" ? <Badge tone="info">New</Badge> : <Badge tone="warn">Changed</Badge>}
          </h2>
          <Change kind={tool.diff === null ? "text" : "diff"} title="Definition" text={tool.diff ?? tool.description} />
          {mayAccept && (
            <div class="actions end">
              <DialogButton subject={tool.name} dialog={<AcceptDialog server={server} tools={[tool]} />}>
                Accept
              </DialogButton>
            </div>
          )}
        </section>
      ))}
      {mayAccept && tools.length > 1 && (
        <div class="actions end">
          <DialogButton look="primary" icon={CheckCheck} dialog={<AcceptDialog server={server} tools={tools} />}>
            {`Accept the ${tools.length} above`}
          </DialogButton>
        </div>
      )}
    </>
  );
}

export function WaitingTools({ server }: { server: string }): VNode {
  const pages = usePages(server, ({ query, signal }) =>
    plane.listServerTools({ params: { name: server }, query: { ...query, status: "waiting" }, signal }),
  );
  const empty = (
    <div class="card">
      <Empty icon={CheckCheck} title="Nothing is waiting">
        A new or changed definition appears here, with its diff.
      </Empty>
    </div>
  );
  return (
    <Paged label="definitions" pages={pages} empty={empty}>
      {(tools) => <Definitions server={server} tools={tools} />}
    </Paged>
  );
}
