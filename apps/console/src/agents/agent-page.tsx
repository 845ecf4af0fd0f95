import type { Agent } from "@plane/protocol";
import type { VNode } from "preact";
import { useMay } from "../data/actor.ts";
import { auditLink, pageLink, withQuery } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { useLoad } from "../data/use-load.ts";
import { BackLink, Page, Properties } from "../ui/layout.tsx";
import { Await } from "../ui/states.tsx";
import { Muted, Text } from "../ui/text.tsx";
import { Time } from "../ui/time.tsx";
import { TokenActions } from "../ui/token-actions.tsx";
import { Confirmations } from "./confirmations.tsx";
import { Grants } from "./grants.tsx";
import { Standing } from "./standing.tsx";

function Particulars({ agent }: { agent: Agent }): VNode {
  const { owner, created_at, rotated_at, expires_at } = agent;
  return (
    <div class="card padded">
      <Properties
        wide
        of={{
          Status: <Standing of={agent} />,
          Owner: owner ? <Text>{owner}</Text> : <Muted>None</Muted>,
          Created: <Time at={created_at} />,
          "Token rotated": rotated_at ? <Time at={rotated_at} /> : <Muted>Never</Muted>,
          Expires: expires_at ? <Time at={expires_at} /> : <Muted>Never</Muted>,
        }}
      />
    </div>
  );
}

export function AgentPage({ id }: { id: string }): VNode {
  const may = useMay();
  const loaded = useLoad(id, (signal) => plane.getAgent({ params: { id }, signal }));
  const active = loaded.data?.status === "active";

  const actions = loaded.data && (
    <>
      <a class="button" href={auditLink({ agent_id: id })}>
        Audit
      </a>
      {active && (
        <a class="button" href={withQuery(pageLink("rules", "check"), { agent: id })}>
          Check a call
        </a>
      )}
      {active && may("revokeAgent") && (
        <TokenActions
          id={id}
          look=""
          rotate={plane.rotateAgent}
          revoke={plane.revokeAgent}
          afterRotating="The agent keeps its grants, and cannot call until it has the new token."
          afterRevoking="Its token stops working, and its grants, confirmations and open approvals go. Its audit rows stay."
        />
      )}
    </>
  );

  return (
    <Page
      title={loaded.data?.id ?? "Agent"}
      back={<BackLink href={pageLink("agents")}>Agents</BackLink>}
      actions={actions}
    >
      <Await loaded={loaded}>
        {(agent) => (
          <>
            <Particulars agent={agent} />
            {active && <Grants agent={id} />}
            {active && <Confirmations agent={id} />}
          </>
        )}
      </Await>
    </Page>
  );
}
