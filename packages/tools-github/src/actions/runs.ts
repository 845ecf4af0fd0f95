import { unlessMissing } from "@plane/registry";
import * as z from "zod";
import type { Client, Data } from "../api/client.ts";
import type { Release } from "../facts.ts";
import { inspectBranch } from "../git/branches.ts";

export type Run = Data<"GET /actions/runs/{run_id}">;

/** A workflow's one spelling is its file name. GitHub's numeric ids are not accepted. */
export const workflowFile = z
  .string()
  .trim()
  .overwrite((given) => given.replace(/^\.github\/workflows\//, ""))
  .regex(/^\w[\w .()+-]{0,200}\.ya?ml$/, "expected the workflow's file name, such as ci.yml")
  .describe("Its file name, such as ci.yml.");

/** Whatever branch these report, they run the default branch's workflow, with its secrets. */
const DEFAULT_BRANCH_EVENTS = ["pull_request_target", "workflow_run"];

const PULLS_PER_PAGE = 100;

export function readRun(client: Client, runId: number): Promise<Run> {
  return client.read("GET /actions/runs/{run_id}", { run_id: runId }, `run ${runId}`);
}

/** A workflow that the repository does not hold as a file, such as Dependabot's, has no name to test. */
export function workflowFact(path: string | undefined): string[] | null {
  const file = /^\.github\/workflows\/([^/]+?\.ya?ml)(?:@.*)?$/.exec(path ?? "")?.[1];
  return file ? [file] : null;
}

/** The branch of a run from a fork is not one of this repository's. */
export function runFacts(run: Run): { workflow: string[] | null; branch: string[] | null } {
  const isOwn = run.head_repository?.id === run.repository.id;
  return { workflow: workflowFact(run.path), branch: isOwn && run.head_branch ? [run.head_branch] : null };
}

/** Running it again does again whatever it did, so it is a release wherever starting it would be. */
export async function rerunFacts(client: Client, run: Run): Promise<{ branch: string[] | null; release: Release[] }> {
  const { branch } = runFacts(run);
  const [ofHead, bases] = await Promise.all([headRelease(client, run), mergedInto(client, run)]);
  if (!bases) return { branch: null, release: [...new Set<Release>([...ofHead, "default-branch"])] };
  const ofBases = await Promise.all(bases.map(async (base) => (await inspectBranch(client, base)).release));
  const release = [...new Set([...ofHead, ...ofBases.flat()])];
  return { branch: branch && !release.includes("tag") ? [...new Set([...branch, ...bases])] : null, release };
}

async function headRelease(client: Client, run: Run): Promise<Release[]> {
  const release: Release[] = [];
  if (run.event === "workflow_dispatch" || run.event === "repository_dispatch") release.push("dispatch");
  if (DEFAULT_BRANCH_EVENTS.includes(run.event)) release.push("default-branch");
  if (run.event === "pull_request" && !runFacts(run).branch) return [];
  if (!run.head_branch) return [...release, "tag"];

  // A run gives one name for a branch or a tag. Unless it is surely a branch, it counts as a tag.
  const [branch, tag] = await Promise.all([
    inspectBranch(client, run.head_branch),
    unlessMissing(client.read("GET /git/ref/{ref}", { ref: `tags/${run.head_branch}` })),
  ]);
  if (run.event !== "pull_request" && (tag || !branch.head)) release.push("tag");
  return [...release, ...branch.release];
}

/**
 * The run that a merge starts reports the pull request's head, but runs on its base, and is often the deployment.
 * Nothing tells it from that commit's other runs. `undefined` means that the pull request cannot be found.
 */
async function mergedInto(client: Client, run: Run): Promise<string[] | undefined> {
  if (run.event !== "pull_request") return [];
  if (!run.head_repository || !run.head_branch) return undefined;
  const head = `${run.head_repository.owner.login}:${run.head_branch}`;
  const closed = await client.read("GET /pulls", { state: "closed", head, per_page: PULLS_PER_PAGE });
  const merged = closed.filter(
    (pull) => pull.merged_at && [pull.head.sha, pull.merge_commit_sha].includes(run.head_sha),
  );
  return closed.length < PULLS_PER_PAGE ? merged.map(({ base }) => base.ref) : undefined;
}

export function runSummary(run: Run): object {
  return {
    id: run.id,
    workflow: workflowFact(run.path)?.[0] ?? run.name,
    title: run.display_title,
    event: run.event,
    branch: run.head_branch,
    sha: run.head_sha,
    status: run.status,
    conclusion: run.conclusion,
    attempt: run.run_attempt,
    created_at: run.created_at,
  };
}
