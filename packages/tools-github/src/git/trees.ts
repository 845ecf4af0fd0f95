import { fromBase64, PlaneError } from "@plane/registry";
import pMap from "p-map";
import type { Client } from "../api/client.ts";
import type { Bytes } from "../bytes.ts";

export const MODE = {
  file: "100644",
  executable: "100755",
  symlink: "120000",
  folder: "040000",
  submodule: "160000",
} as const;

export interface Entry {
  path: string;
  mode: string;
  sha: string;
  size?: number;
}

/** A Worker may wait on six connections at once. */
export const PARALLEL = { concurrency: 6 };
export const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** Past this many folders, one listing of the whole tree is cheaper than a request for each. */
const MAX_WALKED_FOLDERS = 6;

export function kindOf({ mode }: Entry): "file" | "symlink" | "folder" | "submodule" {
  if (mode === MODE.folder) return "folder";
  if (mode === MODE.symlink) return "symlink";
  return mode === MODE.submodule ? "submodule" : "file";
}

/** The folders that lead to a path, outermost first. */
export function parentsOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

/**
 * Finds what stands at these paths and at each of their parents, in git's own trees, where no link is ever followed.
 * The number of requests depends on the folders, not on the files.
 */
export async function findEntries(client: Client, root: string, paths: readonly string[]): Promise<Map<string, Entry>> {
  const folders = new Set(paths.flatMap(parentsOf));
  if (folders.size > MAX_WALKED_FOLDERS) {
    const whole = await client.read("GET /git/trees/{tree_sha}", { tree_sha: root, recursive: "1" }, root);
    if (!whole.truncated) return new Map(whole.tree.map((entry) => [entry.path, entry]));
  }

  const entries = new Map<string, Entry>();
  async function list(sha: string, prefix: string): Promise<Entry[]> {
    const listing = await client.read("GET /git/trees/{tree_sha}", { tree_sha: sha }, prefix || root);
    if (listing.truncated) throw new PlaneError("TOO_LARGE", `GitHub cannot list all of the folder /${prefix}`);
    const found = listing.tree.map((entry) => ({ ...entry, path: prefix + entry.path }));
    for (const entry of found) entries.set(entry.path, entry);
    return found.filter((entry) => kindOf(entry) === "folder" && folders.has(entry.path));
  }

  let level = await list(root, "");
  while (level.length > 0) level = (await pMap(level, ({ sha, path }) => list(sha, `${path}/`), PARALLEL)).flat();
  return entries;
}

/** For files that one call will hold in memory together. */
export function requireRoomFor(entries: readonly (Entry | undefined)[]): void {
  if (entries.reduce((sum, entry) => sum + (entry?.size ?? 0), 0) <= MAX_FILE_BYTES) return;
  throw new PlaneError("TOO_LARGE", `one call edits or previews at most ${MAX_FILE_BYTES} bytes of existing files`, {
    hint: "split it into several commits",
  });
}

export async function readBlob(
  client: Client,
  { path, sha, size = 0 }: Entry,
  maxBytes = MAX_FILE_BYTES,
): Promise<Bytes> {
  if (size > maxBytes)
    throw new PlaneError("TOO_LARGE", `${path} has ${size} bytes, and the plane reads at most ${maxBytes}`);
  return fromBase64((await client.read("GET /git/blobs/{file_sha}", { file_sha: sha }, path)).content);
}
