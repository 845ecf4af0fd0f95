import type { Agent } from "@plane/protocol";
import { Bot, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useMay } from "../data/actor.ts";
import { pageLink } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { usePages } from "../data/use-pages.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { Field, SearchBox } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { Page } from "../ui/layout.tsx";
import { type Columns, PagedTable } from "../ui/list.tsx";
import { Empty } from "../ui/states.tsx";
import { Code, Muted, Text } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { tokenDialog } from "../ui/token-dialog.tsx";
import { Standing } from "./standing.tsx";

const COLUMNS: Columns<Agent> = {
  Agent: ({ id }) => (
    <a class="row-link" href={pageLink("agents", id)}>
      <Code>{id}</Code>
    </a>
  ),
  Status: (agent) => <Standing of={agent} />,
  Owner: ({ owner }) => (owner ? <Text>{owner}</Text> : <Muted>None</Muted>),
  Created: ({ created_at }) => <Time at={created_at} dayOnly />,
  Expires: ({ expires_at }) => (expires_at ? <Time at={expires_at} dayOnly /> : <Muted>Never</Muted>),
};

function NewAgentDialog(): VNode {
  return (
    <FormDialog
      title="New agent"
      submit="Create"
      onSubmit={(values) =>
        plane.createAgent({
          body: { id: values.text("id"), owner: values.optional("owner"), expires_at: values.time("expires_at") },
        })
      }
      next={tokenDialog}
    >
      <Field name="id" label="Id" required hint="Such as docs-bot. It can call nothing until it has a grant." />
      <Field name="owner" label="Owner" hint="An operator's id or email. An owner cannot approve its calls." />
      <Field name="expires_at" label="Expires" input={{ type: "datetime-local" }} />
    </FormDialog>
  );
}

export function AgentsPage(): VNode {
  const [prefix, setPrefix] = useState("");
  const pages = usePages(prefix, ({ query, signal }) => plane.listAgents({ query: { ...query, prefix }, signal }));
  return (
    <Page
      title="Agents"
      about="Each has its own token, and may do only what its grants allow."
      actions={
        useMay()("createAgent") && (
          <DialogButton look="primary" icon={Plus} dialog={<NewAgentDialog />}>
            New agent
          </DialogButton>
        )
      }
    >
      <SearchBox label="Find by the start of an id" onSearch={setPrefix} />
      <PagedTable
        label="Agents"
        pages={pages}
        columns={COLUMNS}
        rowKey={(agent) => agent.id}
        empty={
          <Empty icon={Bot} title={prefix ? "No id starts that way" : "No agents yet"}>
            {!prefix && "An admin creates one, hands it the token, and grants it the tools that it needs."}
          </Empty>
        }
      />
    </Page>
  );
}
