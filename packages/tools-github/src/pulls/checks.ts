import { type CallContext, errFromThrow } from "@plane/registry";
import type { Github } from "../api/client.ts";
import { unlessMissing } from "../api/failures.ts";
import type { Repository } from "../names.ts";

export interface CommitCheck {
  name: string;
  /** GitHub's conclusion, or its status until there is one. */
  result: string;
  summary?: string;
  /** For a check of GitHub Actions, the job whose log explains it. */
  job_id?: number;
}

type State = "failing" | "pending" | "passing";
export interface Checks {
  state: State | "none";
  /** The worst first. */
  checks: CommitCheck[];
}

const PER_PAGE = 100;
const MAX_PAGES = 10;
const WORST_FIRST: readonly State[] = ["failing", "pending", "passing"];

function stateOf({ result }: CommitCheck): State {
  if (["success", "neutral", "skipped"].includes(result)) return "passing";
  return ["queued", "in_progress", "pending", "waiting", "requested"].includes(result) ? "pending" : "failing";
}

/** Check runs and the older commit statuses, as one list. */
export async function readChecks(
  github: Github,
  repository: Repository,
  context: CallContext,
  ref: string,
): Promise<Checks> {
  const client = github.open(repository, context, { checks: "read", statuses: "read" });
  const checks: CommitCheck[] = [];
  for (let page = 1, more = true; more; page++) {
    if (page > MAX_PAGES) {
      checks.push({ name: "further checks, which were not read", result: "pending" });
      break;
    }
    const input = { ref, per_page: PER_PAGE, page };
    const [{ check_runs: runs }, combined] = await Promise.all([
      client.read("GET /commits/{ref}/check-runs", input, `the checks of ${ref}`),
      unlessMissing(client.read("GET /commits/{ref}/status", input)),
    ]);
    const statuses = combined?.statuses ?? [];
    checks.push(
      ...runs.map((run) => ({
        name: run.name,
        result: run.conclusion ?? run.status,
        summary: run.output.title ?? undefined,
        job_id: run.app?.slug === "github-actions" ? Number(run.id) : undefined,
      })),
      ...statuses.map(({ context, state, description }) => ({
        name: context,
        result: state,
        summary: description ?? undefined,
      })),
    );
    more = runs.length === PER_PAGE || statuses.length === PER_PAGE;
  }
  checks.sort((a, b) => WORST_FIRST.indexOf(stateOf(a)) - WORST_FIRST.indexOf(stateOf(b)));
  return { state: checks[0] ? stateOf(checks[0]) : "none", checks };
}

/** For a preview. Checks that cannot be read are said to be unknown, and the approver decides. */
export async function describeChecks(reading: Promise<Checks>): Promise<string> {
  try {
    const { state, checks } = await reading;
    if (state === "none") return "No checks have reported on this commit.";
    return [`Overall: ${state}`, ...checks.map(({ name, result }) => `${result}: ${name}`)].join("\n");
  } catch (error) {
    return `UNKNOWN: ${errFromThrow(error).error.message}`;
  }
}
