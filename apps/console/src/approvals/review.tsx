import type { ApprovalDetail } from "@plane/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { pageLink } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { LIVE_MS, useLoad } from "../data/use-load.ts";
import { Notes } from "../preview/notes.tsx";
import { EnvironmentBadge, Label } from "../ui/badge.tsx";
import { Properties } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { Await } from "../ui/states.tsx";
import { Targets } from "../ui/targets.tsx";
import { Code, Muted, Text } from "../ui/text.tsx";
import { Ago, TimeLeft } from "../ui/time.tsx";
import { Decision } from "./decision.tsx";
import { STATUSES } from "./outcome.tsx";
import { PagedPreview } from "./paged-preview.tsx";

/** A policy's name says it all. A grant or a tier needs the plane's sentence. */
function Rule({ request: { source, decision_reason } }: { request: ApprovalDetail }): VNode {
  if (!source.startsWith("policy:")) return <Text>{decision_reason}</Text>;
  return (
    <a href={pageLink("rules", "policies")}>
      <Code>{source.slice("policy:".length)}</Code>
    </a>
  );
}

function Particulars({ request }: { request: ApprovalDetail }): VNode {
  const { agent_id, user_id, targets } = request;
  return (
    <div class="card padded stack">
      <Properties
        wide
        of={{
          Agent: (
            <a href={pageLink("agents", agent_id)}>
              <Code>{agent_id}</Code>
            </a>
          ),
          "Claims to act for": user_id ? (
            <>
              <Text>{user_id}</Text> <small class="muted nowrap">unverified</small>
            </>
          ) : (
            <Muted>Nobody named</Muted>
          ),
          Tool: <Code>{request.tool_id}</Code>,
          "Rule that asked": <Rule request={request} />,
        }}
      />
      <Properties
        of={{
          [targets.length === 1 ? "Target" : `${targets.length} targets`]: <Targets targets={targets} />,
        }}
      />
    </div>
  );
}

function Request({ request }: { request: ApprovalDetail }): VNode {
  const [readToEnd, setReadToEnd] = useState(false);
  const { id, status, preview } = request;
  return (
    <article class="stack request" aria-labelledby="summary">
      <div class="standing">
        <Label of={STATUSES} value={status} />
        <EnvironmentBadge value={request.environment} />
        <span class="muted">
          Asked <Ago at={request.created_at} />
        </span>
        {(status === "pending" || status === "approved") && <TimeLeft until={request.expires_at} />}
      </div>
      <h1 id="summary">
        <Text>{request.summary}</Text>
      </h1>
      <Notes notes={request.notes} />
      <Particulars request={request} />
      {preview ? (
        <PagedPreview id={id} first={preview} onEnd={() => setReadToEnd(true)} />
      ) : (
        <Notice tone="neutral">The preview is no longer kept.</Notice>
      )}
      <Decision request={request} readToEnd={readToEnd} />
    </article>
  );
}

/** One request, kept up to date for as long as anything can still happen to it. */
export function Review({ id }: { id: string }): VNode {
  const [settled, setSettled] = useState(false);
  const loaded = useLoad(
    id,
    async (signal) => {
      const request = await plane.reviewApproval({ params: { id }, signal });
      setSettled(request.status !== "pending" && request.status !== "approved");
      return request;
    },
    settled ? undefined : LIVE_MS,
  );
  return <Await loaded={loaded}>{(request) => <Request request={request} />}</Await>;
}
