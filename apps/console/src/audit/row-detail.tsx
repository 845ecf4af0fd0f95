import type { AuditRow } from "@plane/protocol";
import type { VNode } from "preact";
import { auditLink, pageLink } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { useLoad } from "../data/use-load.ts";
import { EFFECTS, Label } from "../ui/badge.tsx";
import { BackLink, Page, Properties } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { Await } from "../ui/states.tsx";
import { Targets } from "../ui/targets.tsx";
import { Code, Json, Muted, Text } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { KINDS, OUTCOMES } from "./labels.ts";

function code(value: string | null, linkTo?: (value: string) => string): VNode | null {
  if (!value) return null;
  const text = <Code>{value}</Code>;
  return linkTo ? <a href={linkTo(value)}>{text}</a> : text;
}

export function RowDetail({ row }: { row: AuditRow }): VNode {
  const [outcome, tone] = OUTCOMES[row.status];
  return (
    <>
      <Notice tone={tone}>
        <strong>{outcome}.</strong> <Text>{row.decision_reason}</Text>
      </Notice>
      <Properties
        wide
        of={{
          Time: <Time at={row.timestamp} />,
          Kind: KINDS[row.kind],
          Decision: <Label of={EFFECTS} value={row.decision} />,
          Agent: code(row.agent_id, (id) => pageLink("agents", id)),
          "Claimed user": row.user_id && <Text>{row.user_id}</Text>,
          Operator: code(row.operator),
          Tool: code(row.tool_id),
          Resource: code(row.resource),
          Environment: row.environment,
          "Error code": code(row.error_code),
          Approver: code(row.approver),
          Approval: code(row.approval_id, (id) =>
            row.kind === "manual" ? auditLink({ approval_id: id }) : pageLink("approvals", id),
          ),
          Operation: code(row.operation_id, (id) => auditLink({ operation_id: id })),
          Duration: `${row.duration_ms} ms`,
          Row: code(String(row.seq), (seq) => pageLink("audit", seq)),
        }}
      />
      <Properties
        of={{
          [row.resolved ? "Targets" : "Targets, as named: the call ended before they were looked up"]: row.targets
            .length > 0 && <Targets targets={row.targets} />,
          "Arguments (shape and identifiers only)": row.arguments && <Json value={row.arguments} />,
          Made: row.made && <Json value={row.made} />,
          Fingerprint: code(row.fingerprint),
          Seal: code(row.seal) ?? <Muted>Not sealed yet</Muted>,
        }}
      />
    </>
  );
}

export function AuditRowPage({ seq }: { seq: string }): VNode {
  const loaded = useLoad(seq, (signal) => plane.getAuditRow({ params: { seq }, signal }));
  return (
    <Page title={loaded.data ? `Audit row ${seq}` : "Audit row"} back={<BackLink href={auditLink({})}>Audit</BackLink>}>
      <Await loaded={loaded}>
        {(row) => (
          <div class="card padded stack">
            <RowDetail row={row} />
          </div>
        )}
      </Await>
    </Page>
  );
}
