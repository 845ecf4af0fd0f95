import type { Server } from "@plane/protocol";
import { Plus, Server as ServerIcon } from "lucide-preact";
import type { VNode } from "preact";
import { useMay } from "../data/actor.ts";
import { pageLink } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { usePages } from "../data/use-pages.ts";
import { Badge } from "../ui/badge.tsx";
import { DialogButton } from "../ui/dialog.tsx";
import { Page } from "../ui/layout.tsx";
import { type Columns, PagedTable } from "../ui/list.tsx";
import { Empty } from "../ui/states.tsx";
import { Code, Muted } from "../ui/text.tsx";
import { Ago } from "../ui/time.tsx";
import { RegisterDialog } from "./register.tsx";

const COLUMNS: Columns<Server> = {
  Server: ({ name }) => (
    <a class="row-link" href={pageLink("servers", name)}>
      <Code>{name}</Code>
    </a>
  ),
  Waiting: ({ waiting }) =>
    waiting > 0 ? <Badge tone="warn">{waiting.toLocaleString("en")} waiting</Badge> : <Muted>None</Muted>,
  Accepted: ({ accepted }) => accepted.toLocaleString("en"),
  Address: ({ url }) => <Code>{url}</Code>,
  "Last check": ({ checked_at, error }) =>
    error ? <Badge tone="bad">Failed</Badge> : checked_at && <Ago at={checked_at} />,
};

export function ServersPage(): VNode {
  const pages = usePages("servers", ({ signal }) => plane.listServers({ signal }));
  return (
    <Page
      title="Servers"
      about="Remote MCP servers behind the plane. No agent sees a definition that an admin has not accepted."
      actions={
        useMay()("createServer") && (
          <DialogButton look="primary" icon={Plus} dialog={<RegisterDialog />}>
            Register a server
          </DialogButton>
        )
      }
    >
      <PagedTable
        label="Servers"
        pages={pages}
        columns={COLUMNS}
        rowKey={(server) => server.name}
        empty={
          <Empty icon={ServerIcon} title="No servers">
            Register one to put its tools under the same grants, approvals and audit.
          </Empty>
        }
      />
    </Page>
  );
}
