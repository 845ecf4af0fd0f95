import { ok, PermissionTier, type ToolEntry, unlessMissing } from "@plane/registry";
import * as z from "zod";
import type { Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { resolveRelease, target, toWrite } from "../facts.ts";
import { commitAt, inspectBranch, missingBranch } from "../git/branches.ts";
import { compare } from "../git/diffs.ts";
import { optionalRef } from "../git/reading.ts";
import { branchStart } from "../git/start.ts";
import { qualified, refName, repository, resourceOf } from "../names.ts";
import { listPage, paging } from "../paging.ts";
import { autoMergeConflict, autoMerges, autoMerging, previewMerges, withMerges } from "../pulls/auto-merge.ts";
import { subjectOf } from "../summaries.ts";

export const listBranches = (github: Github): ToolEntry =>
  githubTool({
    name: "github.list_branches",
    description: "List a repository's branches, each with its head commit and whether it is protected.",
    keywords: ["refs, remote, tip, stale, active, abandoned, named, called, already, sha, main, feature, unmerged"],
    toolSet: "github-repository",
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject({ ...repository, ...paging }),
    handler: (args, context) =>
      listPage(github.open(args, context, { contents: "read" }), "GET /branches", {}, args, (branch) => ({
        name: branch.name,
        sha: branch.commit.sha,
        protected: branch.protected,
      })),
  });

export const createBranch = (github: Github): ToolEntry =>
  githubTool({
    name: "github.create_branch",
    description: "Start a new branch, from the default branch unless another starting point is given.",
    keywords: [
      "checkout, ref, fork, cut, branch off, off main, feature, hotfix, topic, work on, scratch, experiment",
      "isolate, separate, based, copy, spin, main, named, called, backport, sandbox, fresh, fix, workspace",
    ],
    toolSet: "github-commits",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z.strictObject({ ...repository, branch: refName, from: optionalRef }),
    identifiers: ["branch", "from"],
    facts: ["branch", "release", "self"],
    targets: (args) => target(args, { branch: [args.branch] }),
    async resolve(args, context) {
      const { client: reader, ofBranch } = autoMerges(github, args, context);
      const { defaultBranch, release, merges } = await ofBranch(args.branch);
      const from = args.from ?? defaultBranch;
      const { ref, copies, workflows } = await branchStart(reader, defaultBranch, from);
      const facts = { branch: copies && [args.branch, ...copies], release: [...release, ...workflows] };
      return {
        ...(await resolveRelease(github.host, reader, withMerges(facts, merges))),
        resolved: { reader, writer: github.open(args, context, toWrite(workflows)), from, ref, merges },
      };
    },
    async prepare(_args, { resolved: { reader, ref } }) {
      const sha = await commitAt(reader, ref);
      return { prepared: { sha }, pin: sha };
    },
    controlPolicy: {
      confirm: (args, { resolved: { from, merges }, prepared: { sha } }) => ({
        summary: `Create branch ${args.branch} in ${resourceOf(args)}`,
        parts: [...previewMerges(merges), { title: "Starting point", text: `${from} at ${sha}` }],
      }),
    },
    async handler({ branch }, { resolved: { writer, from }, prepared: { sha } }) {
      await writer.write("POST /git/refs", { ref: qualified(branch), sha }, `branch ${branch}`);
      return ok({ branch, from, sha }, { made: { branch } });
    },
  });

export const deleteBranch = (github: Github): ToolEntry =>
  githubTool({
    name: "github.delete_branch",
    description: "Delete a branch. Pull requests from or into it are closed.",
    keywords: [
      "ref, merged, stale, old, leftover, finished, done, abandoned, scratch, source, dead, temporary, remote, feature",
    ],
    toolSet: "github-commits",
    permissionTier: PermissionTier.ALWAYS_CONFIRM,
    deferred: true,
    parameters: z.strictObject({ ...repository, branch: refName }),
    identifiers: ["branch"],
    facts: ["branch", "release", "self"],
    targets: (args) => target(args, { branch: [args.branch] }),
    async resolve(args, context) {
      const client = github.open(args, context, { contents: "write" });
      const [{ release, ...branch }, incoming] = await Promise.all([
        inspectBranch(client, args.branch),
        autoMerging(github.open(args, context, { pull_requests: "read" }), { base: args.branch }),
      ]);
      return {
        ...(await resolveRelease(github.host, client, { branch: [args.branch], release })),
        resolved: { client, incoming, ...branch },
      };
    },
    async prepare({ branch }, { resolved: { head, incoming } }) {
      if (!head) throw missingBranch(branch);
      // If the branch has itself been merged, GitHub may move the pull requests into it to where it went.
      if (incoming[0])
        throw autoMergeConflict(
          `pull request ${incoming[0].number} merges by itself into ${branch}, and could be given another base`,
        );
      return { prepared: { head }, pin: head };
    },
    controlPolicy: {
      async confirm(args, { resolved: { client, defaultBranch }, prepared: { head } }) {
        const comparison = await unlessMissing(compare(client, qualified(defaultBranch), head));
        const commits = comparison?.commits.map((commit) => `${commit.sha} ${subjectOf(commit)}`);
        return {
          summary: `Delete branch ${args.branch}, at ${head}, in ${resourceOf(args)}`,
          parts: [
            {
              title: `Commits that are not on ${defaultBranch}: ${comparison?.ahead_by ?? "all"}`,
              text: commits?.join("\n") ?? "The two branches share no history.",
            },
          ],
        };
      },
    },
    async handler({ branch }, { resolved: { client }, prepared: { head } }) {
      await client.write("DELETE /git/refs/{ref}", { ref: `heads/${branch}` }, `branch ${branch}`);
      return ok({ branch, deleted: true, sha: head });
    },
  });
