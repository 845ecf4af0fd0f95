import { ok, PermissionTier, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import { readRun, rerunFacts, runFacts, runSummary, workflowFact, workflowFile } from "../actions/runs.ts";
import type { Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { branchFact, releaseTarget, resolveRelease } from "../facts.ts";
import { commitAt } from "../git/branches.ts";
import { displayed, readFile } from "../git/files.ts";
import { isCommitId, itemNumber, qualified, ref, repository, resourceOf } from "../names.ts";
import { autoMerges, autoMergingFrom, previewMerges, withMerges } from "../pulls/auto-merge.ts";

const FACTS = ["workflow", "branch", "release", "self"];
const MAX_INPUTS = 25;

export const rerunWorkflow = (github: Github): ToolEntry =>
  githubTool({
    name: "github.rerun_workflow",
    description: "Run a finished workflow run again: all of it, or only the jobs that failed.",
    keywords: [
      "re-trigger, retrigger, requeue, restart, redo, rebuild, try again, another go, once more",
      "one more, second, attempt, flaky, flake, transient, intermittent, timed out, cancelled",
      "tests, checks, kick, poke, resubmit, replay, hiccup, glitch, outage, network, stuck",
    ],
    toolSet: "github-actions",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    deferred: true,
    parameters: z.strictObject({ ...repository, run_id: itemNumber, failed_only: z.boolean().default(false) }),
    identifiers: ["run_id"],
    facts: FACTS,
    async resolve(args, context) {
      const client = github.open(args, context, { actions: "write" });
      const run = await readRun(client, args.run_id);
      const { client: reader, ofPulls } = autoMerges(github, args, context);
      const { head_repository: from, head_branch: branch } = run;
      // A check that passes this time may be all that a pull request waits for.
      const [own, merges] = await Promise.all([
        rerunFacts(reader, run),
        from && branch ? autoMergingFrom(reader, from.owner.login, branch).then(ofPulls) : [],
      ]);
      const facts = withMerges({ ...runFacts(run), ...own }, merges);
      return { ...(await resolveRelease(github.host, reader, facts)), resolved: { client, run, merges } };
    },
    prepare: async (_args, { resolved: { merges } }) => ({ prepared: undefined, pin: merges }),
    controlPolicy: {
      confirm: (args, { resolved: { run, merges } }) => ({
        summary: `Run ${args.failed_only ? "the failed jobs" : "all jobs"} of run ${args.run_id} again in ${resourceOf(args)}`,
        parts: [
          ...previewMerges(merges),
          { title: "The run", text: JSON.stringify({ ...runSummary(run), url: run.html_url }, null, 2) },
        ],
      }),
    },
    async handler({ run_id, failed_only }, { resolved: { client } }) {
      const route = failed_only ? "POST /actions/runs/{run_id}/rerun-failed-jobs" : "POST /actions/runs/{run_id}/rerun";
      await client.write(route, { run_id }, `run ${run_id}`);
      return ok({ run_id, queued: true }, { made: { run: run_id } });
    },
  });

export const dispatchWorkflow = (github: Github): ToolEntry =>
  githubTool({
    name: "github.dispatch_workflow",
    description: "Start a workflow that has the workflow_dispatch trigger, with its inputs.",
    keywords: [
      "run, manual, by hand, on demand, ad hoc, job, nightly, deploy, release, parameters",
      "automation, yml, yaml, cron, schedule, early, branch, github actions, publish",
    ],
    toolSet: "github-actions",
    permissionTier: PermissionTier.ALWAYS_CONFIRM,
    deferred: true,
    parameters: z.strictObject({
      ...repository,
      workflow: workflowFile,
      ref: ref
        .refine((given) => !isCommitId(given), "GitHub dispatches on a branch or a tag, not on a commit id")
        .optional()
        .describe("A branch or tags/NAME. Default: the default branch."),
      inputs: z
        .record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String))
        .refine((inputs) => Object.keys(inputs).length <= MAX_INPUTS, `expected at most ${MAX_INPUTS} inputs`)
        .default({}),
    }),
    identifiers: ["workflow", "ref"],
    facts: FACTS,
    targets: (args) =>
      releaseTarget(github.host, args, {
        workflow: [args.workflow],
        ...(args.ref && { branch: branchFact(args.ref) }),
        release: ["dispatch"],
      }).targets,
    async resolve(args, context) {
      const client = github.open(args, context, { actions: "write", contents: "read" });
      const subject = `workflow ${args.workflow}`;
      const { path } = await client.read(
        "GET /actions/workflows/{workflow_id}",
        { workflow_id: args.workflow },
        subject,
      );
      const at = args.ref ?? (await client.describe()).default_branch;
      return {
        ...(await resolveRelease(github.host, client, {
          workflow: workflowFact(path),
          branch: branchFact(at),
          release: ["dispatch"],
        })),
        resolved: { client, path, ref: at },
      };
    },
    async prepare(_args, { resolved: { client, ref } }) {
      const sha = await commitAt(client, ref);
      return { prepared: { sha }, pin: sha };
    },
    controlPolicy: {
      confirm: async (args, { resolved: { client, path, ref }, prepared: { sha } }) => ({
        summary: `Run ${args.workflow} on ${ref}, at ${sha}, in ${resourceOf(args)}`,
        parts: [
          { title: "Inputs", text: JSON.stringify(args.inputs, null, 2) },
          { title: `${path}, as it will run`, text: await displayed((await readFile(client, sha, path)).bytes) },
        ],
      }),
    },
    async handler({ workflow, inputs }, { resolved: { client, ref }, prepared: { sha } }) {
      const dispatch = { workflow_id: workflow, ref: qualified(ref), inputs, return_run_details: true };
      const started = await client.write(
        "POST /actions/workflows/{workflow_id}/dispatches",
        dispatch,
        `workflow ${workflow}`,
      );
      // An older GitHub Enterprise Server does not say which run it started.
      const run = (started as { workflow_run_id: number } | undefined)?.workflow_run_id;
      return ok({ workflow, ref, sha, run_id: run ?? null }, run ? { made: { run } } : {});
    },
  });
