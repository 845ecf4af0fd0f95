import { ok, PermissionTier, PlaneError, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import type { Data, Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { resolveRelease, toWrite, workflowRelease } from "../facts.ts";
import { requireHead } from "../git/branches.ts";
import { signed } from "../git/commit.ts";
import { pathsOf } from "../git/diffs.ts";
import { commitId, itemNumber, repository, resourceOf } from "../names.ts";
import { autoMerges, previewMerges, withMerges } from "../pulls/auto-merge.ts";
import { describeChecks, readChecks } from "../pulls/checks.ts";
import { pinOf, previewPull, readPull, readPullDiff, requireOpen, requireUnchanged } from "../pulls/pull.ts";

export const mergePullRequest = (github: Github): ToolEntry =>
  githubTool({
    name: "github.merge_pull_request",
    description: "Merge a pull request into its base branch, at exactly the commit that a person approved.",
    keywords: [
      "land, ship, squash, rebase, integrate, combine, fold, bring, accept, finalize",
      "complete, main, master, change, get in, pull in, fast forward, close out",
    ],
    toolSet: "github-pull-requests",
    permissionTier: PermissionTier.ALWAYS_CONFIRM,
    parameters: z.strictObject({
      ...repository,
      number: itemNumber,
      method: z
        .enum(["merge", "squash", "rebase"])
        .optional()
        .describe("Default: the first that the repository allows."),
      expected_head: commitId.optional().describe("Merge only if the pull request still stands at this commit."),
    }),
    identifiers: ["number", "method", "expected_head"],
    facts: ["branch", "path", "release", "self"],

    async resolve(args, context) {
      const { client, ofBranch } = autoMerges(github, args, context);
      const pull = await readPull(client, args.number);
      const [base, diff] = await Promise.all([ofBranch(pull.base.ref), readPullDiff(client, pull)]);
      const path = diff.complete ? pathsOf(diff.files) : null;
      const workflows = workflowRelease(path);
      const { merges } = base;
      const facts = withMerges({ branch: [pull.base.ref], path, release: [...base.release, ...workflows] }, merges);
      const method = args.method ?? firstAllowedMethod(base.settings);
      return {
        ...(await resolveRelease(github.host, client, facts)),
        resolved: { client, pull, diff, workflows, method, merges },
      };
    },

    async prepare(args, { resolved: { pull, diff, method }, caller }) {
      requireOpen(pull);
      requireHead(pull.head.sha, args.expected_head);
      if (pull.draft)
        throw new PlaneError("UPSTREAM_REJECTED", `pull request ${pull.number} is a draft`, {
          hint: "mark it ready with github.mark_pull_request_ready",
        });
      const text = method === "squash" ? diff.messages.map((each) => `* ${each}`).join("\n\n") : pull.title;
      // The title ends up in the commit, where it can skip CI or close issues.
      return { prepared: { message: signed(text, caller) }, pin: { ...pinOf(pull, diff), method, title: pull.title } };
    },

    controlPolicy: {
      async confirm(args, context) {
        const { client, pull, diff, method, merges } = context.resolved;
        const checks = await describeChecks(readChecks(github, args, context, pull.head.sha));
        return {
          summary: `Merge pull request ${pull.number} into ${pull.base.ref} in ${resourceOf(args)} (method: ${method})`,
          parts: [
            ...previewMerges(merges),
            ...(method === "rebase" ? [] : [{ title: "Message", text: context.prepared.message }]),
            ...(await previewPull(client, pull, diff, checks)),
          ],
        };
      },
    },

    async handler(args, context) {
      const { client, pull, workflows, method } = context.resolved;
      const writer = github.open(args, context, toWrite(workflows));
      // GitHub itself holds the merge to `sha`. It has no such guard for the base or the title, so they are checked last.
      await requireUnchanged(client, pull);
      const { sha } = await writer.write(
        "PUT /pulls/{pull_number}/merge",
        {
          pull_number: pull.number,
          sha: pull.head.sha,
          merge_method: method,
          commit_message: context.prepared.message,
        },
        `pull request ${pull.number}`,
      );
      return ok({ number: pull.number, merged: true, base: pull.base.ref, sha }, { made: { commit: sha } });
    },
  });

/** GitHub may leave these settings out, depending on the credential. */
function firstAllowedMethod(settings: Data<"GET ">): "merge" | "squash" | "rebase" {
  if (settings.allow_merge_commit !== false) return "merge";
  return settings.allow_squash_merge !== false ? "squash" : "rebase";
}
