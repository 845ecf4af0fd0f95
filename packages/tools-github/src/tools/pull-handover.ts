import { ok, PermissionTier, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import type { Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { assignees, labels, login } from "../names.ts";
import { requireOpen } from "../pulls/pull.ts";
import { onPull, pullRequest } from "../pulls/reading.ts";
import { changingPull } from "../pulls/setting-off.ts";
import { labelsOf, loginsOf } from "../summaries.ts";

const handingOver = {
  toolSet: "github-pull-requests",
  permissionTier: PermissionTier.CONFIRM_ONCE,
  deferred: true,
  identifiers: ["number"],
};

const MARK_READY =
  "mutation($id: ID!) { markPullRequestReadyForReview(input: { pullRequestId: $id }) { clientMutationId } }";

export const markPullRequestReady = (github: Github): ToolEntry =>
  githubTool({
    ...handingOver,
    name: "github.mark_pull_request_ready",
    description: "Mark a draft pull request as ready for review.",
    keywords: [
      "undraft, wip, in progress, no longer, out of draft, finished, done, convert",
      "promote, publish, flip, un-draft, complete, open, signal, looked at",
    ],
    parameters: z.strictObject(pullRequest),
    ...changingPull(github, "End the draft of"),
    async handler(args, context) {
      const { pull } = context.resolved;
      requireOpen(pull);
      // GitHub refuses this to a token that cannot also write contents.
      const client = github.open(args, context, { contents: "write", pull_requests: "write" });
      if (pull.draft) await client.mutate(MARK_READY, { id: pull.node_id }, `pull request ${pull.number}`);
      return ok({ number: pull.number, draft: false });
    },
  });

/** A tool of its own, so that it can be withheld where a label makes a bot merge or deploy. */
export const labelPullRequest = (github: Github): ToolEntry =>
  githubTool({
    ...handingOver,
    name: "github.label_pull_request",
    description: "Set a pull request's labels or assignees.",
    keywords: [
      "assign, unassign, owner, responsible, tag, mark, flag, categorize, triage",
      "add, remove, put, relabel, reassign, classify, priority, category, myself",
    ],
    parameters: z
      .strictObject({
        ...pullRequest,
        labels: labels.optional().describe("Replaces all of its labels."),
        assignees: assignees.optional().describe("Replaces all of its assignees."),
      })
      .refine((args) => args.labels ?? args.assignees, "give labels or assignees"),
    ...changingPull(github, "Label or assign"),
    async handler({ number, labels, assignees }, { resolved: { client } }) {
      const changes = { issue_number: number, labels, assignees };
      const now = await client.write("PATCH /issues/{issue_number}", changes, `pull request ${number}`);
      return ok({ number, labels: labelsOf(now.labels), assignees: loginsOf(now.assignees) });
    },
  });

/** People write a team as @acme/web, and GitHub wants web. */
const team = login.overwrite((name) => name.replace(/^[\w-]+\//, ""));

export const requestReview = (github: Github): ToolEntry =>
  githubTool({
    ...handingOver,
    name: "github.request_review",
    description: "Ask people or teams to be a pull request's reviewers, or to look again after a fix.",
    keywords: [
      "re-request, ping, nudge, notify, invite, tag, assign, add reviewer, loop in",
      "eyes, another look, second opinion, someone, code owner, human, teammate",
      "check, send, approval, get, colleague, maintainer, remind, look at, look over",
    ],
    parameters: z
      .strictObject({
        ...pullRequest,
        reviewers: z.array(login).max(100).default([]),
        teams: z.array(team).max(100).default([]),
      })
      .refine(({ reviewers, teams }) => reviewers.length + teams.length > 0, "give reviewers or teams"),
    ...onPull(github, "write"),
    async handler({ number, reviewers, teams }, { resolved: { client } }) {
      const asked = { pull_number: number, reviewers, team_reviewers: teams };
      const now = await client.write("POST /pulls/{pull_number}/requested_reviewers", asked, `pull request ${number}`);
      const requested_teams = now.requested_teams?.map(({ slug }) => slug);
      return ok({ number, requested_reviewers: loginsOf(now.requested_reviewers), requested_teams });
    },
  });
