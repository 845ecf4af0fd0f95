import type { ApprovalItem } from "@plane/protocol";
import { Inbox, MousePointerClick } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { pageLink, withQuery } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { LIVE_MS } from "../data/use-load.ts";
import { usePages } from "../data/use-pages.ts";
import { EnvironmentBadge, Label } from "../ui/badge.tsx";
import { BackLink, Tabs, useTitle } from "../ui/layout.tsx";
import { Paged } from "../ui/list.tsx";
import { Empty } from "../ui/states.tsx";
import { Code, Text } from "../ui/text.tsx";
import { Ago, TimeLeft } from "../ui/time.tsx";
import { STATUSES } from "./outcome.tsx";
import { Review } from "./review.tsx";

function Entry({ request, href, open }: { request: ApprovalItem; href: string; open: boolean }): VNode {
  const { status, targets } = request;
  return (
    <a class="entry" href={href} aria-current={open && "page"}>
      <span class="entry-line muted">
        <span class="grow">
          <Code>{request.agent_id}</Code>
        </span>
        {status === "pending" ? <TimeLeft until={request.expires_at} /> : <Ago at={request.created_at} />}
      </span>
      <strong>
        <Text>{request.summary}</Text>
      </strong>
      <span class="entry-line muted">
        <span class="grow">
          <Code>{request.resource}</Code>
          {targets.length > 1 && ` +${targets.length - 1}`}
        </span>
        {status === "pending" ? (
          <EnvironmentBadge value={request.environment} />
        ) : (
          <Label of={STATUSES} value={status} />
        )}
      </span>
    </a>
  );
}

/** The inbox beside the open request; on a narrow screen, one or the other. */
export function ApprovalsPage({ id }: { id?: string }): VNode {
  const show = useLocation().query.show === "all" ? "all" : undefined;
  const status = show ? undefined : "pending";
  const pages = usePages(
    String(status),
    ({ query, signal }) => plane.listApprovals({ query: { ...query, status }, signal }),
    { limit: 25, everyMs: LIVE_MS },
  );
  useTitle("Approvals");

  const inbox = pageLink("approvals");
  const here = withQuery(inbox, { show });
  const empty = (
    <Empty icon={Inbox} title={show ? "No requests yet" : "Nothing is waiting"}>
      A call that needs a person appears here as soon as an agent makes it.
    </Empty>
  );
  return (
    <div class={id ? "approvals open" : "approvals"}>
      <div class="inbox">
        <h1>Approvals</h1>
        <Tabs label="Requests" links={{ Waiting: inbox, All: withQuery(inbox, { show: "all" }) }} current={here} />
        <Paged label="requests" pages={pages} empty={empty}>
          {(requests) => (
            <ul aria-label="Requests">
              {requests.map((request) => (
                <li key={request.id}>
                  <Entry
                    request={request}
                    href={withQuery(pageLink("approvals", request.id), { show })}
                    open={request.id === id}
                  />
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </div>
      <div class="review">
        {id ? (
          <>
            <BackLink href={here}>Approvals</BackLink>
            <Review key={id} id={id} />
          </>
        ) : (
          <Empty icon={MousePointerClick} title="No request is open">
            Choose one to see exactly what it would change.
          </Empty>
        )}
      </div>
    </div>
  );
}
