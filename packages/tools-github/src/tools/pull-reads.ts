import { ok, PermissionTier, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import type { Data, Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { diffResult, INCOMPLETE } from "../git/diffs.ts";
import { pathFilter } from "../git/reading.ts";
import { refName, repository } from "../names.ts";
import { listPage, paging, slicePage, textCursor } from "../paging.ts";
import { readChecks } from "../pulls/checks.ts";
import type { Pull } from "../pulls/pull.ts";
import { onPull, onPullDiff, pullRequest } from "../pulls/reading.ts";
import { labelsOf, loginsOf } from "../summaries.ts";

const reading = { toolSet: "github-pull-requests", permissionTier: PermissionTier.READ_ONLY, identifiers: ["number"] };

export function pullSummary(pull: Pull | Data<"GET /pulls">[number]): object {
  return {
    number: pull.number,
    title: pull.title,
    state: pull.merged_at ? "merged" : pull.state,
    draft: pull.draft,
    author: pull.user?.login,
    head: pull.head.repo?.id === pull.base.repo.id ? pull.head.ref : pull.head.label,
    base: pull.base.ref,
    labels: labelsOf(pull.labels),
    updated_at: pull.updated_at,
  };
}

export const listPullRequests = (github: Github): ToolEntry =>
  githubTool({
    ...reading,
    name: "github.list_pull_requests",
    description: "List a repository's pull requests, newest first.",
    keywords: [
      "open, pending, outstanding, waiting, awaiting, unmerged, merged, recent, stale, queue, in flight, need review",
      "drafts, already, submitted, dependabot, contributions, mine, closed, review, landed, author, bot, old",
    ],
    parameters: z.strictObject({
      ...repository,
      state: z.enum(["open", "closed", "all"]).default("open"),
      head: refName.optional().describe("Only those from this branch."),
      base: refName.optional().describe("Only those into this branch."),
      ...paging,
    }),
    identifiers: ["head", "base"],
    handler(args, context) {
      const filter = { state: args.state, head: args.head && `${args.owner}:${args.head}`, base: args.base };
      return listPage(github.open(args, context, { pull_requests: "read" }), "GET /pulls", filter, args, pullSummary);
    },
  });

export const getPullRequest = (github: Github): ToolEntry =>
  githubTool({
    ...reading,
    name: "github.get_pull_request",
    description: "Read one pull request: its description, branches, head commit and whether it can be merged.",
    keywords: [
      "mergeable, conflicts, summary, state, status, draft, title, body, author, who opened, target",
      "base, merged yet, ready, wrote, purpose, context, overview, writeup, behind, closed, rebase",
    ],
    parameters: z.strictObject({ ...pullRequest, cursor: textCursor }),
    ...onPull(github, "read"),
    handler({ cursor }, { resolved: { pull } }) {
      const { mergeable, mergeable_state, commits, changed_files, additions, deletions, comments, review_comments } =
        pull;
      return ok(
        {
          ...pullSummary(pull),
          url: pull.html_url,
          head_sha: pull.head.sha,
          assignees: loginsOf(pull.assignees),
          requested_reviewers: loginsOf(pull.requested_reviewers),
          ...{ mergeable, mergeable_state, commits, changed_files, additions, deletions, comments, review_comments },
        },
        { window: { field: "body", text: pull.body ?? "", cursor } },
      );
    },
  });

export const listPullRequestFiles = (github: Github): ToolEntry =>
  githubTool({
    ...reading,
    name: "github.list_pull_request_files",
    description: "List the files that a pull request changes, with the number of lines added and removed.",
    keywords: [
      "touched, modified, affected, paths, filenames, size, big, large, scope, footprint",
      "diffstat, additions, deletions, part, include, small, areas, stats, how much",
    ],
    deferred: true,
    parameters: z.strictObject({ ...pullRequest, path: pathFilter, ...paging }),
    ...onPullDiff(github),
    handler(args, { resolved: { pull, diff } }) {
      const files = diff.files.map(({ filename, previous_filename, status, additions, deletions }) => ({
        path: filename,
        previous_path: previous_filename,
        status,
        additions,
        deletions,
      }));
      return slicePage(args, files, { head_sha: pull.head.sha, note: diff.complete ? undefined : INCOMPLETE });
    },
  });

export const getPullRequestDiff = (github: Github): ToolEntry =>
  githubTool({
    ...reading,
    name: "github.get_pull_request_diff",
    description: "Read a pull request's changes as a unified diff, for all of its files or for one.",
    keywords: [
      "patch, hunks, code, modified, edits, altered, actual, exactly, line by line",
      "changeset, proposed, added, removed, lines, review, contents, delta",
    ],
    parameters: z.strictObject({ ...pullRequest, path: pathFilter, cursor: textCursor }),
    ...onPullDiff(github),
    handler: ({ cursor }, { resolved: { pull, diff } }) => diffResult({ head_sha: pull.head.sha }, diff, cursor),
  });

export const getPullRequestChecks = (github: Github): ToolEntry =>
  githubTool({
    ...reading,
    name: "github.get_pull_request_checks",
    description: "See whether CI passes on a pull request, failures first. A job_id leads to github.get_job_log.",
    keywords: [
      "build, lint, green, red, failing, broken, pending, finished, required, blocking, gate",
      "safe to merge, linter, results, coverage, succeeded, break, pipeline, running, ready, commit",
    ],
    parameters: z.strictObject({ ...pullRequest, ...paging }),
    ...onPull(github, "read"),
    async handler(args, context) {
      const head_sha = context.resolved.pull.head.sha;
      const { state, checks } = await readChecks(github, args, context, head_sha);
      return slicePage(args, checks, { head_sha, state });
    },
  });
