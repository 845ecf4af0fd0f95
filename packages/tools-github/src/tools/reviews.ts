import { err, ok, PermissionTier, type ToolEntry, type ToolResult } from "@plane/registry";
import * as z from "zod";
import type { Client, Github, Input } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { requireHead } from "../git/branches.ts";
import { commitId, filePath, itemNumber, markdown, resourceOf } from "../names.ts";
import { listPage, paging } from "../paging.ts";
import { previewMerges } from "../pulls/auto-merge.ts";
import { describeChecks, readChecks } from "../pulls/checks.ts";
import { pinOf, previewPull, readPullDiff, requireOpen } from "../pulls/pull.ts";
import { onPull, pullRequest } from "../pulls/reading.ts";
import { settingOff } from "../pulls/setting-off.ts";

const reviewing = { toolSet: "github-pull-requests", identifiers: ["number"] };
const reviewedHead = commitId.optional().describe("The head commit that you read. If it has moved, nothing is sent.");

export const listReviews = (github: Github): ToolEntry =>
  githubTool({
    ...reviewing,
    name: "github.list_reviews",
    description: "List who approved a pull request or requested changes, and what they wrote, oldest first.",
    keywords: [
      "verdict, decision, outcome, status, sign off, lgtm, rejected, blocking",
      "anyone, maintainer, opinion, vote, signed, said, think, thought, enough",
    ],
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject({ ...pullRequest, ...paging }),
    ...onPull(github, "read"),
    handler: (args, { resolved: { client } }) =>
      listPage(client, "GET /pulls/{pull_number}/reviews", { pull_number: args.number }, args, (review) => ({
        id: review.id,
        author: review.user?.login,
        state: review.state,
        body: review.body,
        commit: review.commit_id,
        submitted_at: review.submitted_at,
      })),
  });

export const listReviewComments = (github: Github): ToolEntry =>
  githubTool({
    ...reviewing,
    name: "github.list_review_comments",
    description: "List the comments that reviewers left on lines of a pull request, with their replies.",
    keywords: [
      "inline, threads, nit, nitpick, suggestions, unresolved, address, said, asked, complain, flagged",
      "code, diff, changes, inline comments, requested, fix, act, annotations, concerns, open",
    ],
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject({ ...pullRequest, ...paging }),
    ...onPull(github, "read"),
    // A comment's hunk is left out: it is file content, which this tool has no `path` fact to be trusted with.
    handler: (args, { resolved: { client } }) =>
      listPage(client, "GET /pulls/{pull_number}/comments", { pull_number: args.number }, args, (comment) => ({
        id: comment.id,
        in_reply_to: comment.in_reply_to_id,
        author: comment.user?.login,
        path: comment.path,
        line: comment.line ?? comment.original_line,
        outdated: !comment.line && Boolean(comment.original_line),
        body: comment.body,
        created_at: comment.created_at,
      })),
  });

export const replyToReviewComment = (github: Github): ToolEntry =>
  githubTool({
    ...reviewing,
    name: "github.reply_to_review_comment",
    description: "Answer a reviewer in the thread of their comment on a line.",
    keywords: [
      "inline, nit, nitpick, suggestion, question, tell, explain, acknowledge, addressed, fixed, done, push back",
      "disagree, know, follow up, get back, write back, thank, clarify, agree, reasoning, resolved, say",
    ],
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z.strictObject({
      ...pullRequest,
      comment_id: itemNumber.describe("From github.list_review_comments."),
      body: markdown.min(1),
    }),
    identifiers: ["number", "comment_id"],
    ...onPull(github, "write"),
    async handler({ number, comment_id, body }, { resolved: { client } }) {
      const subject = `review comment ${comment_id}`;
      const comment = await client.read("GET /pulls/comments/{comment_id}", { comment_id }, subject);
      if (!comment.pull_request_url.endsWith(`/pulls/${number}`))
        return err("UPSTREAM_NOT_FOUND", `${subject} is not on pull request ${number}`, { field: "comment_id" });
      // GitHub takes replies only to the comment that began a thread.
      const reply = { pull_number: number, comment_id: comment.in_reply_to_id ?? comment_id, body };
      const { id, html_url: url } = await client.write(
        "POST /pulls/{pull_number}/comments/{comment_id}/replies",
        reply,
        subject,
      );
      return ok({ id, url }, { made: { comment: Number(id) } });
    },
  });

export const reviewPullRequest = (github: Github): ToolEntry =>
  githubTool({
    ...reviewing,
    name: "github.review_pull_request",
    description:
      "Review a pull request with comments on its lines, or request changes. To approve, use github.approve_pull_request.",
    keywords: [
      "submit, leave, post, inline, annotate, critique, suggest, nit, flag, point out",
      "findings, concerns, problems, block, reject, needs work, send back, ask, code review",
      "diff, write, evaluate, assess, audit, verdict, author, changes requested, rework, bugs",
    ],
    permissionTier: PermissionTier.CONFIRM_ONCE,
    deferred: true,
    parameters: z.strictObject({
      ...pullRequest,
      event: z
        .enum(
          ["COMMENT", "REQUEST_CHANGES"],
          "expected COMMENT or REQUEST_CHANGES; to approve, use github.approve_pull_request",
        )
        .default("COMMENT"),
      body: markdown.min(1),
      comments: z
        .array(
          z.strictObject({
            path: filePath,
            line: itemNumber.describe("A line that the diff shows."),
            side: z.enum(["LEFT", "RIGHT"]).default("RIGHT").describe("LEFT for a removed line."),
            body: markdown.min(1),
          }),
        )
        .max(50)
        .default([]),
      expected_head: reviewedHead,
    }),
    identifiers: ["number", "event"],
    ...onPull(github, "write"),
    async handler({ number, event, body, comments, expected_head }, { resolved: { client, pull } }) {
      requireHead(pull.head.sha, expected_head);
      return submit(client, { pull_number: number, commit_id: pull.head.sha, event, body, comments });
    },
  });

/** A tool of its own, in tier 3, so that an agent's approval never stands in for a person's. */
export const approvePullRequest = (github: Github): ToolEntry =>
  githubTool({
    ...reviewing,
    name: "github.approve_pull_request",
    description: "Give a pull request an approving review. A person must agree to each one.",
    keywords: [
      "lgtm, looks good, accept, sign off, thumbs up, ok, okay, stamp, green light, go ahead, endorse, bless",
      "ship it, unblock, vouch, no objection, happy, fine, change, good, agree, satisfied, sign, plus",
    ],
    permissionTier: PermissionTier.ALWAYS_CONFIRM,
    deferred: true,
    parameters: z.strictObject({ ...pullRequest, body: markdown.optional(), expected_head: reviewedHead }),
    ...settingOff(github),
    async prepare({ expected_head }, { resolved: { client, pull } }) {
      requireOpen(pull);
      requireHead(pull.head.sha, expected_head);
      const diff = await readPullDiff(client, pull);
      return { prepared: { diff }, pin: pinOf(pull, diff) };
    },
    controlPolicy: {
      async confirm(args, context) {
        const { client, pull, merges } = context.resolved;
        const checks = await describeChecks(readChecks(github, args, context, pull.head.sha));
        return {
          summary: `Approve pull request ${pull.number} in ${resourceOf(args)}, which may count towards its required reviews`,
          parts: [
            ...previewMerges(merges),
            { title: "Review", text: args.body ?? "(no text)" },
            ...(await previewPull(client, pull, context.prepared.diff, checks)),
          ],
        };
      },
    },
    handler: ({ number, body }, { resolved: { client, pull } }) =>
      submit(client, { pull_number: number, commit_id: pull.head.sha, event: "APPROVE", body }),
  });

async function submit(client: Client, review: Input<"POST /pulls/{pull_number}/reviews">): Promise<ToolResult> {
  const subject = `pull request ${review.pull_number}`;
  const { id, state, html_url: url } = await client.write("POST /pulls/{pull_number}/reviews", review, subject);
  return ok({ id, state, url }, { made: { review: Number(id) } });
}
