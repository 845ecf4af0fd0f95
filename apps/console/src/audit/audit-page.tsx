import type { AuditQuery, AuditRow } from "@plane/protocol";
import { Download, ScrollText } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { auditLink } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { usePages } from "../data/use-pages.ts";
import { EnvironmentBadge, Label } from "../ui/badge.tsx";
import { Dialog, DialogButton, RowButton } from "../ui/dialog.tsx";
import { Page } from "../ui/layout.tsx";
import { type Columns, PagedTable } from "../ui/list.tsx";
import { Empty } from "../ui/states.tsx";
import { Code, Muted } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { ActivityPanel } from "./activity.tsx";
import { ExportDialog } from "./export.tsx";
import { Filters, filterOf } from "./filters.tsx";
import { OUTCOMES } from "./labels.ts";
import { RowDetail } from "./row-detail.tsx";

const COLUMNS: Columns<AuditRow> = {
  Time: (row) => (
    <RowButton
      dialog={
        <Dialog title={`Audit row ${row.seq}`} wide>
          <RowDetail row={row} />
        </Dialog>
      }
    >
      <Time at={row.timestamp} />
    </RowButton>
  ),
  Outcome: ({ status, kind }) => (
    <span class="nowrap">
      <Label of={OUTCOMES} value={status} /> {kind === "dry-run" && <Muted>dry run</Muted>}
    </span>
  ),
  Who: ({ agent_id, operator }) => (
    <span class="nowrap">
      <Code>{operator ?? agent_id ?? "the plane"}</Code> {operator && <small class="muted">operator</small>}
    </span>
  ),
  Tool: ({ tool_id }) => <Code>{tool_id}</Code>,
  Resource: ({ resource }) => resource && <Code>{resource}</Code>,
  Environment: ({ environment }) => environment && <EnvironmentBadge value={environment} />,
};

export function AuditPage(): VNode {
  const filter = filterOf(useLocation().query);
  const link = auditLink(filter);
  // The address may hold anything. The plane checks each value, and its refusal is shown.
  const given = filter as Partial<AuditQuery>;
  const pages = usePages(link, ({ query, signal }) => plane.listAudit({ query: { ...given, ...query }, signal }));
  const filtered = Object.keys(filter).length > 0;

  return (
    <Page
      title="Audit"
      about="Every call and every change, newest first."
      actions={
        <DialogButton icon={Download} dialog={<ExportDialog query={given} />}>
          Export
        </DialogButton>
      }
    >
      {!filtered && <ActivityPanel />}
      <Filters key={link} filter={filter} onRepeat={pages.reload} />
      <PagedTable
        label="Audit rows"
        pages={pages}
        columns={COLUMNS}
        rowKey={(row) => row.seq}
        empty={
          <Empty icon={ScrollText} title={filtered ? "No rows match" : "Nothing has happened yet"}>
            {filtered && "A filter takes a whole value, such as github.get_file."}
          </Empty>
        }
      />
    </Page>
  );
}
