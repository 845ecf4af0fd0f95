import type { Check, Status } from "@plane/protocol";
import type { VNode } from "preact";
import { plane } from "../data/plane.ts";
import { useLoad } from "../data/use-load.ts";
import { Badge, Label, type Labels } from "../ui/badge.tsx";
import { Page, Properties, Section } from "../ui/layout.tsx";
import { type Columns, Table } from "../ui/list.tsx";
import { Await } from "../ui/states.tsx";
import { Code, Text } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";

const RESULTS: Labels<Check["status"]> = {
  ok: ["OK", "good"],
  failed: ["Failed", "bad"],
  "not-configured": ["Not configured", "neutral"],
};

const CHECKS: Columns<Check> = {
  Check: ({ name }) => <Code>{name}</Code>,
  Result: ({ status }) => <Label of={RESULTS} value={status} />,
  Detail: ({ detail }) => <Text>{detail}</Text>,
};

const SECRETS: Columns<Status["secrets"][number]> = {
  Secret: ({ name }) => <Code>{name}</Code>,
  State: ({ set }) => (set ? <Badge tone="good">Set</Badge> : <Badge>Not set</Badge>),
  "To set it": ({ name, set }) => !set && <Code>{`wrangler secret put ${name}`}</Code>,
};

function Report({ status: { database, checks, secrets } }: { status: Status }): VNode {
  return (
    <>
      <div class="card padded">
        <Properties
          wide
          of={{
            "Database size": `${(database.size_bytes / 1e6).toLocaleString("en", { maximumFractionDigits: 1 })} MB`,
            "Audit rows": database.audit_rows.toLocaleString("en"),
            "In the last day": database.audit_rows_last_day.toLocaleString("en"),
            "Not sealed yet": database.unsealed_rows.toLocaleString("en"),
            "Oldest row": database.first_row_at && <Time at={database.first_row_at} dayOnly />,
          }}
        />
      </div>
      <Section title="Checks">
        <Table label="Checks" columns={CHECKS} rows={checks} rowKey={(check) => check.name} />
      </Section>
      <Section title="Secrets" about="The plane says whether each is set, and never what it is.">
        <Table label="Secrets" columns={SECRETS} rows={secrets} rowKey={(secret) => secret.name} />
      </Section>
    </>
  );
}

export function StatusPage(): VNode {
  const loaded = useLoad("status", (signal) => plane.getStatus({ signal }));
  return (
    <Page title="Status" about="The plane's settings, and whether each upstream accepts its credential.">
      <Await loaded={loaded}>{(status) => <Report status={status} />}</Await>
    </Page>
  );
}
