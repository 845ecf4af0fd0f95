import type { OperatorClient } from "@plane/client";
import { type Confirmation, compilePolicy } from "@plane/policy";
import { canonicalJson, sha256 } from "@plane/protocol";
import { auditPages, withProgress } from "../audit/rows.ts";
import { createReplay, type Replayed } from "../history/replay.ts";
import { createJudge, type Judge } from "../history/verdict.ts";
import { toolInfos } from "./catalogue.ts";
import type { Change } from "./diff.ts";
import { type Live, readConfirmations } from "./live.ts";
import type { Proposal } from "./load.ts";
import { findLowerings, type Lowering } from "./production.ts";
import type { Rules } from "./rules.ts";

export interface Plan {
  /** Of the live rules that it was made against. */
  version: number;
  /** Of the changes. A file that is only reordered or commented gives the same one. */
  digest: string;
  changes: Change[];
  lowerings: Lowering[];
  replay: (Replayed & { since: string }) | null;
}

/** `since` is where the replay starts. Without it, or with no change that could alter a decision, there is none. */
export async function makePlan(
  plane: OperatorClient,
  live: Live,
  proposal: Proposal,
  since: string | undefined,
): Promise<Plan> {
  const { rules, changes } = proposal;
  const replaying = since !== undefined && changes.some(({ kind }) => kind !== "limit");
  return {
    version: live.rules.version,
    digest: await sha256(changes.map(canonicalJson).sort().join("\n")),
    changes,
    lowerings: findLowerings(live.rules.environments, rules.environments, toolInfos(live.catalogue, rules.tiers)),
    replay: replaying ? { since, ...(await replayHistory(plane, live, proposal, since)) } : null,
  };
}

async function replayHistory(
  plane: OperatorClient,
  live: Live,
  { rules, changes }: Proposal,
  since: string,
): Promise<Replayed> {
  const confirmed = await readConfirmations(plane, live.rules.grants);
  // A confirmation goes with its grant, also when that is only changed.
  const touched = new Set(changes.filter(({ kind }) => kind === "grant").map(({ id }) => id));
  const surviving = confirmed.filter(({ grant }) => !touched.has(grant));

  const now = Date.now();
  const judgeBy = ({ grants, policies, environments, tiers }: Rules, confirmations: Confirmation[]): Judge => {
    const tools = toolInfos(live.catalogue, tiers);
    return createJudge(compilePolicy({ grants, policies, environments, tools, confirmations }), tools, now);
  };
  const replay = createReplay(judgeBy(live.rules, confirmed), judgeBy(rules, surviving));
  for await (const rows of withProgress(auditPages(plane, { kind: "call", since }), "Replaying")) {
    for (const row of rows) replay.add(row);
  }
  return replay.result();
}
