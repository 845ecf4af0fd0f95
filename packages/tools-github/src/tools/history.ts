import { PermissionTier, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import type { Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { branchFact, target } from "../facts.ts";
import { compare, diffOf, diffResult, filesWithin, pathsOf } from "../git/diffs.ts";
import { optionalRef, pathFilter, readingAtRef } from "../git/reading.ts";
import { qualified, REF_FORMS, ref, repository } from "../names.ts";
import { listPage, paging, textCursor } from "../paging.ts";
import { commitSummary } from "../summaries.ts";

const COMPARED_COMMITS = 20;

const listParameters = z.strictObject({ ...repository, ref: optionalRef, path: pathFilter, ...paging });

export const listCommits = (github: Github): ToolEntry =>
  githubTool({
    name: "github.list_commits",
    description: "List the history of a branch or of one file, newest commit first.",
    keywords: [
      "git log, blame, recent, lately, latest, last, activity, pushed, landed, went, changed, touched",
      "modified, introduced, author, contributors, who, when, since, yesterday, week, evolved, timeline",
      "main, repo, happened, past, today, month, changelog, edited, broke, regression, merged",
    ],
    toolSet: "github-repository",
    permissionTier: PermissionTier.READ_ONLY,
    parameters: listParameters,
    identifiers: ["ref", "path"],
    ...readingAtRef<z.output<typeof listParameters>>(github, ({ path }) => (path ? [path] : null)),
    handler: (args, { resolved: { client, ref } }) =>
      listPage(client, "GET /commits", { sha: qualified(ref), path: args.path || undefined }, args, commitSummary),
  });

export const getCommit = (github: Github): ToolEntry =>
  githubTool({
    name: "github.get_commit",
    description: "Show one commit: its message, author and diff.",
    keywords: ["git show, patch, changeset, changed, touched, introduced, wrote, who, single, specific, latest, head"],
    toolSet: "github-repository",
    permissionTier: PermissionTier.READ_ONLY,
    deferred: true,
    parameters: z.strictObject({
      ...repository,
      ref: ref.describe(`${REF_FORMS}.`),
      path: pathFilter,
      cursor: textCursor,
    }),
    identifiers: ["ref", "path"],
    facts: ["branch", "path"],
    targets: (args) => target(args, { branch: branchFact(args.ref) }),
    async resolve(args, context) {
      const client = github.open(args, context, { contents: "read" });
      const commit = await client.read("GET /commits/{ref}", { ref: qualified(args.ref) }, args.ref);
      const files = filesWithin(diffOf(commit).files, args.path);
      return {
        targets: target(args, { branch: branchFact(args.ref), path: pathsOf(files) }),
        resolved: { commit, files },
      };
    },
    handler({ cursor }, { resolved: { commit, files } }) {
      const about = {
        ...commitSummary(commit),
        message: commit.commit.message,
        parents: commit.parents.map(({ sha }) => sha),
      };
      return diffResult(about, { ...diffOf(commit), files }, cursor);
    },
  });

export const compareRefs = (github: Github): ToolEntry =>
  githubTool({
    name: "github.compare",
    description:
      "Compare two branches, tags or commits: how far apart they are, and the diff of what head adds to base.",
    keywords: [
      "git diff, between, ahead, behind, diverged, drift, delta, versus, vs, against",
      "range, since, unreleased, unmerged, missing, changed, new, sync, up to date",
      "main, release, rebase, ship, changelog, ref, outdated, out of date",
    ],
    toolSet: "github-repository",
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject({
      ...repository,
      base: ref.describe(`${REF_FORMS}.`),
      head: ref.describe(`${REF_FORMS}.`),
      path: pathFilter,
      cursor: textCursor,
    }),
    identifiers: ["base", "head", "path"],
    facts: ["branch", "path"],
    targets: (args) => target(args, { branch: branchFact(args.base, args.head) }),
    async resolve(args, context) {
      const client = github.open(args, context, { contents: "read" });
      const comparison = await compare(client, qualified(args.base), qualified(args.head));
      const files = filesWithin(diffOf(comparison).files, args.path);
      return {
        targets: target(args, { branch: branchFact(args.base, args.head), path: pathsOf(files) }),
        resolved: { comparison, files },
      };
    },
    handler({ cursor }, { resolved: { comparison, files } }) {
      const { status, ahead_by, behind_by, commits } = comparison;
      const latest_commits = commits.slice(-COMPARED_COMMITS).reverse().map(commitSummary);
      return diffResult({ status, ahead_by, behind_by, latest_commits }, { ...diffOf(comparison), files }, cursor);
    },
  });
