import { ok, PermissionTier, PlaneError, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import type { Client, Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { optionalRef, readingAtRef } from "../git/reading.ts";
import { findEntries, kindOf, MODE } from "../git/trees.ts";
import { folderPath, qualified, repository } from "../names.ts";
import { offsetCursor, slicePage } from "../paging.ts";

export const getRepository = (github: Github): ToolEntry =>
  githubTool({
    name: "github.get_repository",
    description: "Read a repository's description, default branch, language and visibility.",
    keywords: [
      "overview, metadata, public, private, archived, stars, license, topics, default branch, main branch",
      "trunk, master, written in, basics, facts, forks, homepage, owner, maintained, accessible",
    ],
    toolSet: "github-repository",
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject(repository),
    async handler(args, context) {
      const about = await github.open(args, context, {}).describe();
      const { full_name, description, default_branch, language, topics, archived, fork, pushed_at } = about;
      const chosen = { full_name, description, default_branch, language, topics, archived, fork, pushed_at };
      return ok({ ...chosen, private: about.private, url: about.html_url });
    },
  });

const TREE_PAGE = 1000;

const treeParameters = z.strictObject({
  ...repository,
  path: folderPath.default("").describe("A folder. Default: the root."),
  ref: optionalRef,
  recursive: z.boolean().default(false).describe("Also list what its folders hold."),
  cursor: offsetCursor,
});

export const getTree = (github: Github): ToolEntry =>
  githubTool({
    name: "github.get_tree",
    description: "List the files and folders in a repository's directory, or everything beneath it.",
    keywords: [
      "ls, structure, layout, organized, hierarchy, top level, root, subdirectory, inside",
      "contents, paths, packages, modules, monorepo, explore, walk, exist, list files",
      "which files, codebase, overview, laid out, map, filenames, located, where, organised",
    ],
    toolSet: "github-repository",
    permissionTier: PermissionTier.READ_ONLY,
    parameters: treeParameters,
    identifiers: ["path", "ref"],
    // With its closing slash, the folder matches a rule such as docs/*. What lies deeper is not known beforehand.
    ...readingAtRef<z.output<typeof treeParameters>>(github, ({ path, recursive }) =>
      recursive ? null : [`${path}/`],
    ),
    async handler({ path, recursive, cursor }, { resolved: { client, ref } }) {
      const input = { tree_sha: await treeAt(client, ref, path), ...(recursive && { recursive: "1" }) };
      const { tree, truncated } = await client.read("GET /git/trees/{tree_sha}", input, ref);
      const entries = tree.map((entry) => ({
        path: path ? `${path}/${entry.path}` : entry.path,
        type: kindOf(entry),
        size: entry.size,
        ...(entry.mode === MODE.executable && { executable: true }),
      }));
      const note = truncated ? "GitHub left entries out of so large a tree: list its folders one at a time" : undefined;
      return slicePage({ limit: TREE_PAGE, cursor }, entries, { ref, total: entries.length, note });
    },
  });

async function treeAt(client: Client, ref: string, path: string): Promise<string> {
  if (path === "") return qualified(ref);
  const entry = (await findEntries(client, qualified(ref), [path])).get(path);
  if (!entry) throw new PlaneError("UPSTREAM_NOT_FOUND", `there is no ${path} at ${ref}`, { hint: "list its parent" });
  if (kindOf(entry) === "folder") return entry.sha;
  throw new PlaneError("INVALID_ARGUMENTS", `${path} is a ${kindOf(entry)}, not a folder`, { field: "path" });
}
