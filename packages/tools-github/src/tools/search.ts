import { ok, PermissionTier, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import type { FoundCode, Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { target } from "../facts.ts";
import { pathFilter } from "../git/reading.ts";
import { visibleMatches } from "../git/search-matches.ts";
import { isWithin, repository, resourceOf } from "../names.ts";
import { hasNextPage, pageQuery, paging } from "../paging.ts";

/** Each costs a request. GitHub searches no file over 384 KB. */
const PER_PAGE = 20;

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
    keywords: [
      "grep, usage, used, definition, defined, declared, implement, symbol, function, class, method, variable, string",
      "references, occurrences, mention, call, import, anywhere, codebase, hardcoded, todo, which file, callers",
      "pattern, regex, keyword, constant, endpoint, handler, logic, handled, appears, places, instances, source",
    ],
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
    async handler(args, { resolved: { client }, masking }) {
      const { path: folder = "" } = args;
      // Any other folder is left to the filter below, and so never becomes part of the query.
      const within = /^[\w./-]+$/.test(folder) ? ` path:${folder}` : "";
      const words = searchWords(args.query);
      const q = `${words} repo:${resourceOf(args)}${within}`;
      // Whole pages are asked for and then cut here, so that neither a cursor nor a gap betrays a match that was dropped.
      const answer = await client.searchCode({ q, ...pageQuery({ limit: PER_PAGE, cursor: args.cursor }) });
      const { items, incomplete_results } = answer.data as FoundCode;
      const found = items.filter(
        ({ repository, path }) => repository.full_name.toLowerCase() === resourceOf(args) && isWithin(path, folder),
      );
      const matches = await visibleMatches(client, found, words.split(" "), masking);

      const offset = Number(args.cursor ?? 0);
      const skipped = offset % PER_PAGE;
      const nextPage = hasNextPage(answer) ? String(offset - skipped + PER_PAGE) : null;
      return ok(
        {
          note: incomplete_results ? "matches may be missing: use rarer words, or give path" : undefined,
          items: matches.slice(skipped, skipped + args.limit),
          cursor: skipped + args.limit < matches.length ? String(offset + args.limit) : nextPage,
        },
        { cursorAfter: (count) => String(offset + count) },
      );
    },
  });
