import { ok, PermissionTier, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import type { Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { type Release, releaseTarget, resolveRelease, toWrite, workflowRelease } from "../facts.ts";
import { isEmpty, missingBranch, requireHead } from "../git/branches.ts";
import { type FileRequest, fileRequests, planChanges } from "../git/changes.ts";
import { commit, firstCommit, parentAt, signed } from "../git/commit.ts";
import { previewChanges, previewFirstCommit } from "../git/commit-preview.ts";
import { type Entry, findEntries } from "../git/trees.ts";
import { commitId, markdown, refName, repository, resourceOf } from "../names.ts";
import { autoMerges, previewMerges, withMerges } from "../pulls/auto-merge.ts";

const pathsOf = (files: readonly FileRequest[]): string[] => files.map(({ path }) => path);

export const commitFiles = (github: Github): ToolEntry =>
  githubTool({
    name: "github.commit_files",
    description:
      "Create, edit and delete files on an existing branch, in one atomic commit. Give each file content, edits or delete. Prefer edits to change part of a file.",
    keywords: [
      "push, write, save, change, update, modify, fix, patch, apply, add, remove, rename, move",
      "replace, upload, check in, stage, bump, refactor, typo, code, config, docs, changelog",
      "dependency, version, repo, repository, generated, tests, upgrade, persist, rewrite",
      "correct, implement, append, insert, overwrite, revert, function, line, workflow",
    ],
    toolSet: "github-commits",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z.strictObject({
      ...repository,
      branch: refName,
      message: markdown.trim().min(1),
      files: fileRequests,
      expected_head: commitId.optional().describe("Commit only if the branch still stands at this commit."),
    }),
    identifiers: ["branch", "expected_head"],
    facts: ["branch", "path", "release", "self"],
    targets(args) {
      const path = pathsOf(args.files);
      return releaseTarget(github.host, args, { branch: [args.branch], path, release: workflowRelease(path) }).targets;
    },

    async resolve(args, context) {
      const path = pathsOf(args.files);
      const workflows = workflowRelease(path);
      const { client, ofBranch } = autoMerges(github, args, context);
      const { head, release, merges } = await ofBranch(args.branch);
      // The first branch of a repository becomes its default, whatever its name.
      const empty = !head && (await isEmpty(client));
      const releases = new Set<Release>([...(empty ? (["default-branch"] as const) : []), ...release, ...workflows]);
      const facts = withMerges({ branch: [args.branch], path, release: [...releases] }, merges);
      return {
        ...(head || empty ? {} : { failure: missingBranch(args.branch).failure }),
        ...(await resolveRelease(github.host, client, facts)),
        resolved: { client, writer: github.open(args, context, toWrite(workflows)), head, merges },
      };
    },

    async prepare(args, { resolved: { client, head }, masking }) {
      requireHead(head, args.expected_head);
      const [parent, entries] = head
        ? await Promise.all([parentAt(client, head), findEntries(client, head, pathsOf(args.files))])
        : [undefined, new Map<string, Entry>()];
      const changes = await planChanges(client, args.files, entries, masking);
      return {
        prepared: { changes, parent },
        // The files as the approver saw them. A commit to other files does not change this diff, so it does not void it.
        pin: changes.map(({ before }) => (before ? `${before.mode} ${before.sha}` : null)),
      };
    },

    controlPolicy: {
      confirm: async (args, { resolved: { client, merges }, prepared: { changes, parent }, caller }) => ({
        summary: `Commit ${changes.length} ${changes.length === 1 ? "file" : "files"} to ${args.branch} in ${resourceOf(args)}`,
        parts: [
          ...previewMerges(merges),
          { title: "Message", text: signed(args.message, caller) },
          ...(parent ? [] : previewFirstCommit(changes)),
          ...(await previewChanges(client, changes)),
        ],
      }),
    },

    async handler({ branch, message }, { resolved: { writer }, prepared: { changes, parent }, caller }) {
      const draft = { branch, message: signed(message, caller), changes };
      const made = await (parent ? commit(writer, draft, parent) : firstCommit(writer, draft));
      return ok({ branch, ...made }, made.changed ? { made: { commit: made.sha } } : {});
    },
  });
