import { ok, PermissionTier, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import type { Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { target } from "../facts.ts";
import { markdown, refName, repository, title } from "../names.ts";
import { autoMergeConflict } from "../pulls/auto-merge.ts";
import { pullRequest } from "../pulls/reading.ts";
import { changingPull } from "../pulls/setting-off.ts";
import { pullSummary } from "./pull-reads.ts";

export const createPullRequest = (github: Github): ToolEntry =>
  githubTool({
    name: "github.create_pull_request",
    description: "Open a pull request that proposes a branch of the same repository for merging.",
    keywords: [
      "contribute, upstream, maintainers, send, put up, for review, get reviewed, draft",
      "changes, fix, work, offer, patch, file, suggest, request, ask, reviewed, main",
    ],
    toolSet: "github-pull-requests",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z.strictObject({
      ...repository,
      title,
      head: refName.describe("The branch with the changes."),
      base: refName.optional().describe("The branch to merge into. Default: the default branch."),
      body: markdown.optional(),
      draft: z.boolean().default(false),
    }),
    identifiers: ["head", "base"],
    facts: ["branch"],
    targets: (args) => target(args, { branch: [args.head] }),
    async handler(args, context) {
      const client = github.open(args, context, { contents: "read", pull_requests: "write" });
      const { title, head, body, draft } = args;
      const base = args.base ?? (await client.describe()).default_branch;
      const pull = await client.write("POST /pulls", { title, head, base, body, draft }, `a pull request from ${head}`);
      const { number, html_url: url } = pull;
      return ok({ number, url, head, base, draft, head_sha: pull.head.sha }, { made: { pull_request: number } });
    },
  });

export const updatePullRequest = (github: Github): ToolEntry =>
  githubTool({
    name: "github.update_pull_request",
    description: "Change a pull request's title, description or base branch, or close or reopen it.",
    keywords: [
      "retitle, retarget, target, point, body, summary, heading, abandon, withdraw, decline, cancel",
      "superseded, drop, discard, text, link, name, shut, obsolete, notes, checklist, wording, details",
    ],
    toolSet: "github-pull-requests",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    deferred: true,
    parameters: z
      .strictObject({
        ...pullRequest,
        title: title.optional(),
        body: markdown.optional(),
        base: refName.optional(),
        state: z.enum(["open", "closed"]).optional(),
      })
      .refine(
        ({ title, body, base, state }) => (title ?? body ?? base ?? state) !== undefined,
        "give a field to change",
      ),
    identifiers: ["number", "base", "state"],
    ...changingPull(github, "Change"),
    async prepare({ number, base }, { resolved: { pull, merges } }) {
      if (pull.auto_merge && base !== undefined && base !== pull.base.ref)
        throw autoMergeConflict(
          `pull request ${number} merges by itself, so a new base would be a merge that nobody decided on`,
          "base",
        );
      return { prepared: undefined, pin: merges };
    },
    async handler({ number, title, body, base, state }, { resolved: { client } }) {
      const changes = { pull_number: number, title, body, base, state };
      return ok(pullSummary(await client.write("PATCH /pulls/{pull_number}", changes, `pull request ${number}`)));
    },
  });
