import { ok, PermissionTier, type ToolEntry, unlessMissing } from "@plane/registry";
import * as z from "zod";
import type { Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { releaseTarget, target, toWrite } from "../facts.ts";
import { commitAt, inspectBranch, missingBranch } from "../git/branches.ts";
import { compare } from "../git/diffs.ts";
import { optionalRef } from "../git/reading.ts";
import { branchStart } from "../git/start.ts";
import { qualified, refName, repository, resourceOf } from "../names.ts";
import { listPage, paging } from "../paging.ts";
import { subjectOf } from "../summaries.ts";

export const listBranches = (github: Github): ToolEntry =>
  githubTool({
    name: "github.list_branches",
    description: "List a repository's branches, each with its head commit and whether it is protected.",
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
    keywords: ["checkout", "ref"],
    toolSet: "github-commits",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z.strictObject({ ...repository, branch: refName, from: optionalRef }),
    identifiers: ["branch", "from"],
    facts: ["branch", "release", "self"],
    targets: (args) => target(args, { branch: [args.branch] }),
    async resolve(args, context) {
      const reader = github.open(args, context, { contents: "read" });
      const { defaultBranch, release } = await inspectBranch(reader, args.branch);
      const from = args.from ?? defaultBranch;
      const { ref, copies, workflows } = await branchStart(reader, defaultBranch, from);
      const facts = { branch: copies && [args.branch, ...copies], release: [...release, ...workflows] };
      return {
        ...releaseTarget(github.host, args, facts),
        resolved: { client: github.open(args, context, toWrite(workflows)), from, ref },
      };
    },
    async prepare(_args, { resolved: { client, ref } }) {
      const sha = await commitAt(client, ref);
      return { prepared: { sha }, pin: sha };
    },
    controlPolicy: {
      confirm: (args, { resolved: { from }, prepared: { sha } }) => ({
        summary: `Create branch ${args.branch} in ${resourceOf(args)}`,
        parts: [{ title: "Starting point", text: `${from} at ${sha}` }],
      }),
    },
    async handler({ branch }, { resolved: { client, from }, prepared: { sha } }) {
      await client.write("POST /git/refs", { ref: qualified(branch), sha }, `branch ${branch}`);
      return ok({ branch, from, sha }, { made: { branch } });
    },
  });

export const deleteBranch = (github: Github): ToolEntry =>
  githubTool({
    name: "github.delete_branch",
    description: "Delete a branch. Pull requests from or into it are closed.",
    keywords: ["remove", "clean up"],
    toolSet: "github-commits",
    permissionTier: PermissionTier.ALWAYS_CONFIRM,
    deferred: true,
    parameters: z.strictObject({ ...repository, branch: refName }),
    identifiers: ["branch"],
    facts: ["branch", "release", "self"],
    targets: (args) => target(args, { branch: [args.branch] }),
    async resolve(args, context) {
      const client = github.open(args, context, { contents: "write" });
      const { release, ...branch } = await inspectBranch(client, args.branch);
      return {
        ...releaseTarget(github.host, args, { branch: [args.branch], release }),
        resolved: { client, ...branch },
      };
    },
    async prepare({ branch }, { resolved: { head } }) {
      if (!head) throw missingBranch(branch);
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
