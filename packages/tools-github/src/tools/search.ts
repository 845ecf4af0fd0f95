import { PermissionTier, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import type { FoundCode, Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { target } from "../facts.ts";
import { maskFragment } from "../git/fragments.ts";
import { pathFilter } from "../git/reading.ts";
import { isWithin, repository, resourceOf } from "../names.ts";
import { pageQuery, pageResult, paging } from "../paging.ts";

const QUALIFIER =
  /(?:^|[^\w.])(?:repo|org|user|owner|enterprise|fork|in|is|path|filename|extension|language|size):(?!:)\S/i;

/**
 * GitHub's search ignores punctuation in the text that it looks for, but reads some of it as syntax. Without that, and in
 * lower case, no word is left that could be a qualifier or an operator.
 */
export function searchWords(query: string): string {
  return query
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}_]+/gu, " ")
    .trim();
}

export const searchCode = (github: Github): ToolEntry =>
  githubTool({
    name: "github.search_code",
    description: "Find the files on a repository's default branch that contain all of the given words.",
    keywords: ["grep", "where", "usage", "definition", "symbol", "text"],
    toolSet: "github-repository",
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject({
      ...repository,
      query: z
        .string()
        .max(200)
        .refine((query) => !QUALIFIER.test(query), "give plain words: qualifiers such as repo: are not accepted")
        .refine(searchWords, "expected at least one word")
        .describe("Plain words. Punctuation and letter case are ignored."),
      path: pathFilter,
      ...paging,
    }),
    identifiers: ["path"],
    facts: ["branch", "path"],
    targets: (args) => target(args, { path: null }),
    async resolve(args, context) {
      const client = github.open(args, context, { contents: "read" });
      // GitHub chooses the branch here, so a remembered name would not do.
      const { default_branch: branch } = await client.describe();
      return { targets: target(args, { branch: [branch], path: null }), resolved: { client } };
    },
    async handler(args, { resolved: { client } }) {
      const { path: folder = "" } = args;
      // Any other folder is left to the filter below, and so never becomes part of the query.
      const within = /^[\w./-]+$/.test(folder) ? ` path:${folder}` : "";
      const q = `${searchWords(args.query)} repo:${resourceOf(args)}${within}`;
      const answer = await client.searchCode({ q, ...pageQuery(args) });
      const { items, incomplete_results } = answer.data as FoundCode;
      const note = incomplete_results ? "GitHub ran out of time, so matches may be missing" : undefined;
      const choose = ({ repository, path, text_matches = [] }: FoundCode["items"][number]): object | undefined =>
        repository.full_name.toLowerCase() === resourceOf(args) && isWithin(path, folder)
          ? { path, fragments: text_matches.map(({ fragment = "" }) => maskFragment(fragment)) }
          : undefined;
      return pageResult(args, answer, items, choose, { note });
    },
  });
