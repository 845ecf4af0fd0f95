import type { DenialRun } from "@plane/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { auditLink } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { useLoad } from "../data/use-load.ts";
import { Notice } from "../ui/notice.tsx";
import { Await } from "../ui/states.tsx";
import { Code, count } from "../ui/text.tsx";
import { Ago } from "../ui/time.tsx";
import { Chart } from "./chart.tsx";

const PERIODS = { "1 hour": 1, "24 hours": 24, "7 days": 168, "30 days": 720 };
const RUNS_UNFOLDED = 3;

function Runs({ runs }: { runs: DenialRun[] }): VNode {
  return (
    <ul class="runs">
      {runs.map((run) => (
        <li key={run.agent_id}>
          <a href={auditLink({ agent_id: run.agent_id, status: "denied" })}>
            <Code>{run.agent_id}</Code>
          </a>{" "}
          was denied {count(run.count, "time")}, last for <Code>{run.last_tool_id}</Code> <Ago at={run.last_at} />
        </li>
      ))}
    </ul>
  );
}

function DenialRuns({ runs }: { runs: DenialRun[] }): VNode {
  const rest = runs.slice(RUNS_UNFOLDED);
  return (
    <Notice tone="warn">
      <strong>Runs of denials.</strong> Each means a missing grant, or an agent gone astray.
      <Runs runs={runs.slice(0, RUNS_UNFOLDED)} />
      {rest.length > 0 && (
        <details>
          <summary>{count(rest.length, "more agent")}</summary>
          <Runs runs={rest} />
        </details>
      )}
    </Notice>
  );
}

export function ActivityPanel(): VNode {
  const [hours, setHours] = useState(24);
  const loaded = useLoad(String(hours), (signal) => plane.getActivity({ query: { hours }, signal }));
  const runs = loaded.data?.denial_runs ?? [];
  return (
    <>
      {runs.length > 0 && <DenialRuns runs={runs} />}
      <section class="card padded stack activity" aria-labelledby="activity">
        <div class="heading">
          <h2 id="activity" class="grow">
            Calls by all agents
          </h2>
          <fieldset class="segments" aria-label="Period">
            {Object.entries(PERIODS).map(([label, each]) => (
              <button key={label} type="button" aria-pressed={each === hours} onClick={() => setHours(each)}>
                {label}
              </button>
            ))}
          </fieldset>
        </div>
        <Await loaded={loaded}>{(activity) => <Chart activity={activity} />}</Await>
      </section>
    </>
  );
}
