import { ok, PermissionTier, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import { MAX_LOG_BYTES, readJobLog } from "../actions/logs.ts";
import { readRun, runFacts, runSummary, workflowFile } from "../actions/runs.ts";
import type { Data, Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { target } from "../facts.ts";
import { commitId, itemNumber, refName, repository } from "../names.ts";
import { pageQuery, pageResult, paging, textCursor } from "../paging.ts";

const reading = {
  toolSet: "github-actions",
  permissionTier: PermissionTier.READ_ONLY,
  facts: ["workflow", "branch"],
};

type Job = Data<"GET /actions/jobs/{job_id}">;

function jobSummary({ id, name, status, conclusion, steps = [] }: Job): object {
  const failed_steps = steps.filter((step) => step.conclusion === "failure").map((step) => step.name);
  return { id, name, status, conclusion, failed_steps };
}

export const listWorkflowRuns = (github: Github): ToolEntry =>
  githubTool({
    ...reading,
    name: "github.list_workflow_runs",
    description: "List GitHub Actions runs, newest first, by workflow, branch, commit or outcome.",
    keywords: [
      "recent, latest, last, history, lately, status, failing, broken, passing, green",
      "red, healthy, succeed, queued, nightly, scheduled, main, jobs, tests, triggered",
      "started, ran, pushed, today, flaky, often, deploy, cron, in progress, state",
    ],
    parameters: z.strictObject({
      ...repository,
      workflow: workflowFile.optional(),
      branch: refName.optional(),
      sha: commitId.optional(),
      status: z.enum(["queued", "in_progress", "completed", "success", "failure", "cancelled"]).optional(),
      ...paging,
    }),
    identifiers: ["workflow", "branch", "sha"],
    targets: ({ workflow, branch, ...args }) =>
      target(args, { workflow: workflow ? [workflow] : null, branch: branch ? [branch] : null }),
    async handler(args, context) {
      const { workflow, branch, sha, status } = args;
      const answer = await github
        .open(args, context, { actions: "read" })
        .answer(
          workflow ? "GET /actions/workflows/{workflow_id}/runs" : "GET /actions/runs",
          { workflow_id: workflow, branch, head_sha: sha, status, exclude_pull_requests: true, ...pageQuery(args) },
          { subject: workflow && `workflow ${workflow}` },
        );
      // GitHub's filters are looser than the facts that were decided on: they also match a fork's branch of that name.
      return pageResult(args, answer, (answer.data as Data<"GET /actions/runs">).workflow_runs, (run) => {
        const facts = runFacts(run);
        const isAsked =
          (!workflow || facts.workflow?.includes(workflow)) && (!branch || facts.branch?.includes(branch));
        return isAsked ? runSummary(run) : undefined;
      });
    },
  });

export const listJobs = (github: Github): ToolEntry =>
  githubTool({
    ...reading,
    name: "github.list_jobs",
    description: "Read one workflow run and its jobs, with the steps that failed.",
    keywords: [
      "stage, matrix, breakdown, progress, status, finished, stuck, slow, long, duration",
      "part, broke, run id, done, tasks, phase, skipped, where, took, timing, shard",
    ],
    parameters: z.strictObject({ ...repository, run_id: itemNumber, ...paging }),
    identifiers: ["run_id"],
    async resolve(args, context) {
      const client = github.open(args, context, { actions: "read" });
      const run = await readRun(client, args.run_id);
      return { targets: target(args, runFacts(run)), resolved: { client, run } };
    },
    async handler(args, { resolved: { client, run } }) {
      const answer = await client.answer("GET /actions/runs/{run_id}/jobs", {
        run_id: args.run_id,
        ...pageQuery(args),
      });
      return pageResult(args, answer, (answer.data as { jobs: Job[] }).jobs, jobSummary, { run: runSummary(run) });
    },
  });

export const getJobLog = (github: Github): ToolEntry =>
  githubTool({
    ...reading,
    name: "github.get_job_log",
    description: "Read the end of a job's log to see why CI failed. The cursor leads to earlier lines.",
    keywords: [
      "test, error, exception, traceback, stack trace, stdout, stderr, console, tail",
      "compiler, lint, assertion, debug, diagnose, investigate, cause, reason, wrong, broke",
      "crash, runner, failure, message, warnings, raw, verbose, happened, says, step, install",
    ],
    parameters: z.strictObject({
      ...repository,
      job_id: itemNumber,
      tail_lines: z.int().min(1).max(5000).default(200),
      cursor: textCursor,
    }),
    identifiers: ["job_id"],
    async resolve(args, context) {
      const client = github.open(args, context, { actions: "read" });
      const job = await client.read("GET /actions/jobs/{job_id}", { job_id: args.job_id }, `job ${args.job_id}`);
      return { targets: target(args, runFacts(await readRun(client, Number(job.run_id)))), resolved: { client, job } };
    },
    async handler({ job_id, tail_lines, cursor }, { resolved: { client, job } }) {
      const { text, startsLate } = await readJobLog(github.host, client, job_id);
      const note = startsLate ? `only the last ${MAX_LOG_BYTES} bytes of this log can be read` : undefined;
      return ok(
        { ...jobSummary(job), run_id: job.run_id, note },
        { window: { field: "log", text, tailLines: tail_lines, cursor } },
      );
    },
  });
