import type { CatalogueEntry } from "@plane/protocol";
import { Wrench } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { pageLink, withQuery } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { usePages } from "../data/use-pages.ts";
import { WaitingNotice } from "../servers/waiting-notice.tsx";
import { Badge, Label } from "../ui/badge.tsx";
import { RowButton } from "../ui/dialog.tsx";
import { SearchBox } from "../ui/fields.tsx";
import { Page, Tabs } from "../ui/layout.tsx";
import { type Columns, PagedTable } from "../ui/list.tsx";
import { NameCell } from "../ui/name-cell.tsx";
import { Empty } from "../ui/states.tsx";
import { Code, count } from "../ui/text.tsx";
import { TIERS } from "./tiers.ts";
import { ToolDialog } from "./tool-dialog.tsx";
import { Unavailable } from "./unavailable.tsx";

const COLUMNS: Columns<CatalogueEntry> = {
  Tool: (tool) => (
    <NameCell about={tool.description}>
      <RowButton dialog={<ToolDialog tool={tool} />}>
        <Code>{tool.name}</Code>
      </RowButton>
    </NameCell>
  ),
  Tier: ({ tier }) => <Label of={TIERS} value={tier} />,
  Set: ({ tool_set }) => <span class="nowrap">{tool_set}</span>,
  State: ({ unavailable }) =>
    unavailable ? <Badge tone="warn">Not configured</Badge> : <span class="nowrap">Ready</span>,
};

/** One notice for each thing that the listed tools lack. */
function Missing({ tools }: { tools: CatalogueEntry[] }): VNode {
  const groups = Map.groupBy(tools, ({ unavailable }) => unavailable?.message);
  return (
    <>
      {[...groups].map(([message, members]) => {
        const error = members[0]?.unavailable;
        return (
          error && <Unavailable key={message} error={error} subject={`${count(members.length, "tool")} on this page`} />
        );
      })}
    </>
  );
}

export function ToolsPage(): VNode {
  const { query: asked } = useLocation();
  const only = (["manual", "unavailable"] as const).find((each) => each === asked.only);
  const [search, setSearch] = useState("");
  const pages = usePages(
    `${only} ${search}`,
    ({ query, signal }) => plane.listCatalogue({ query: { ...query, search, only }, signal }),
    { limit: 100 },
  );
  const link = (only?: string): string => withQuery(pageLink("tools"), { only });

  return (
    <Page title="Tools" about="All that an agent could be granted. The tier says when a person must be asked.">
      <WaitingNotice />
      <Tabs
        label="Tools"
        links={{ All: link(), "Manual only": link("manual"), "Not configured": link("unavailable") }}
        current={link(only)}
      />
      <SearchBox label="Find by name" onSearch={setSearch} />
      <Missing tools={pages.data?.items ?? []} />
      <PagedTable
        label="Tools"
        pages={pages}
        columns={COLUMNS}
        rowKey={(tool) => tool.name}
        empty={
          <Empty
            icon={Wrench}
            title={only === "unavailable" && !search ? "Every tool has what it needs" : "No tool matches"}
          />
        }
      />
    </Page>
  );
}
