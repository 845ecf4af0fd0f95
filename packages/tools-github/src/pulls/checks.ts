import { type CallContext, errFromThrow, PlaneError, unlessMissing } from "@plane/registry";
import type { Client, Github } from "../api/client.ts";
import type { Repository } from "../names.ts";

interface CommitCheck {
  name: string;
  /** GitHub's conclusion, or its status until there is one. `unknown` stands for checks that could not be read. */
  result: string;
  summary?: string;
  /** For a check of GitHub Actions, the job whose log explains it. */
  job_id?: number;
}

const WORST_FIRST = ["failing", "pending", "unknown", "passing"] as const;
type State = (typeof WORST_FIRST)[number];

interface Checks {
  state: State | "none";
  /** The worst first. */
  checks: CommitCheck[];
}

interface Page {
  found: CommitCheck[];
  total: number;
}

const PER_PAGE = 100;
const MAX_PAGES = 10;

/** Check runs and the older commit statuses, as one list. It is `passing` only if all of both were read. */
export async function readChecks(
  github: Github,
  repository: Repository,
  context: CallContext,
  ref: string,
): Promise<Checks> {
  // A token for each, so that an App which may read only one kind still shows that one.
  const runs = github.open(repository, context, { checks: "read", contents: "read" });
  const statuses = github.open(repository, context, { statuses: "read", contents: "read" });
  const kinds = await Promise.all([
    readAll("check runs", (page) => checkRuns(runs, ref, page)),
    readAll("commit statuses", (page) => commitStatuses(statuses, ref, page)),
  ]);
  const checks = kinds.flat().sort((a, b) => WORST_FIRST.indexOf(stateOf(a)) - WORST_FIRST.indexOf(stateOf(b)));
  return { state: checks[0] ? stateOf(checks[0]) : "none", checks };
}

/** For a preview. If the checks cannot be read it says so, and the approver decides. */
export async function describeChecks(reading: Promise<Checks>): Promise<string> {
  try {
    const { state, checks } = await reading;
    if (state === "none") return "No checks have reported on this commit.";
    const lines = checks.map(({ name, result, summary }) => `${result}: ${name}${summary ? ` (${summary})` : ""}`);
    return [`Overall: ${state}`, ...lines].join("\n");
  } catch (error) {
    return `Overall: unknown (${errFromThrow(error).error.message})`;
  }
}

function stateOf({ result }: CommitCheck): State {
  if (result === "unknown") return result;
  if (["success", "neutral", "skipped"].includes(result)) return "passing";
  return ["queued", "in_progress", "pending", "waiting", "requested"].includes(result) ? "pending" : "failing";
}

async function readAll(kind: string, readPage: (page: number) => Promise<Page>): Promise<CommitCheck[]> {
  const checks: CommitCheck[] = [];
  try {
    for (let page = 1; page <= MAX_PAGES; page++) {
      const { found, total } = await readPage(page);
      checks.push(...found);
      if (found.length < PER_PAGE || checks.length >= total) return checks;
    }
    return [...checks, { name: `further ${kind}`, result: "unknown" }];
  } catch (error) {
    if (!(error instanceof PlaneError && error.code === "UPSTREAM_FORBIDDEN")) throw error;
    return [...checks, { name: kind, result: "unknown", summary: error.message }];
  }
}

async function checkRuns(client: Client, ref: string, page: number): Promise<Page> {
  const listed = await client.read("GET /commits/{ref}/check-runs", { ref, per_page: PER_PAGE, page });
  const found = listed.check_runs.map((run) => ({
    name: run.name,
    result: run.conclusion ?? run.status,
    summary: run.output.title ?? undefined,
    job_id: run.app?.slug === "github-actions" ? Number(run.id) : undefined,
  }));
  return { found, total: listed.total_count };
}

async function commitStatuses(client: Client, ref: string, page: number): Promise<Page> {
  const listed = await unlessMissing(client.read("GET /commits/{ref}/status", { ref, per_page: PER_PAGE, page }));
  const found = (listed?.statuses ?? []).map(({ context, state, description }) => ({
    name: context,
    result: state,
    summary: description ?? undefined,
  }));
  return { found, total: listed?.total_count ?? 0 };
}
