import { errFromThrow, PlaneError, toBase64 } from "@plane/registry";
import pMap from "p-map";
import type { Client, Input } from "../api/client.ts";
import { toText } from "../bytes.ts";
import type { Change } from "./changes.ts";
import { MODE, PARALLEL } from "./trees.ts";

export interface Draft {
  branch: string;
  message: string;
  changes: readonly Change[];
}

export interface Parent {
  commit: string;
  tree: string;
}

export interface Committed {
  sha: string;
  /** False if the branch already held exactly this, so that no commit was needed. */
  changed: boolean;
  url?: string;
}

type TreeItem = Input<"POST /git/trees">["tree"][number];

/** Ends a message with the trailer that names the caller, and drops any that the caller wrote to name another. */
export function signed(message: string, caller: string): string {
  const lines = message.split(/\r\n|[\r\n]/).filter((line) => !/^\s*plane-agent\s*:/i.test(line));
  const text = lines.join("\n").trim();
  // Git reads trailers from the last paragraph only, so ours joins those already there.
  const [, ...body] = text.split("\n\n");
  const endsInTrailers = body
    .at(-1)
    ?.split("\n")
    .every((line) => /^[\w-]+: /.test(line));
  return `${text}${endsInTrailers ? "\n" : "\n\n"}Plane-Agent: ${caller}`.trimStart();
}

export async function parentAt(client: Client, commit: string): Promise<Parent> {
  const { tree } = await client.read("GET /git/commits/{commit_sha}", { commit_sha: commit });
  return { commit, tree: tree.sha };
}

/** Only the last request changes anything that can be seen, and GitHub refuses it if the branch has moved on. */
export async function commit(client: Client, { branch, message, changes }: Draft, parent: Parent): Promise<Committed> {
  const items = await pMap(changes, (change) => treeItem(client, change), PARALLEL);
  const tree = await client.stage("POST /git/trees", { base_tree: parent.tree, tree: items }, "the new files");
  if (tree.sha === parent.tree) return { sha: parent.commit, changed: false };
  const made = await client.stage("POST /git/commits", { message, tree: tree.sha, parents: [parent.commit] });
  await client.write(
    "PATCH /git/refs/{ref}",
    { ref: `heads/${branch}`, sha: made.sha, force: false },
    `branch ${branch}`,
  );
  return { sha: made.sha, changed: true, url: made.html_url };
}

export const isOnePlainFile = (changes: readonly Change[]): boolean =>
  changes.length === 1 && changes[0]?.mode === MODE.file;

/** GitHub stores no git objects in an empty repository, so one file goes first and the rest follow in a second commit. */
export async function firstCommit(client: Client, draft: Draft): Promise<Committed> {
  const { branch, message, changes } = draft;
  const [first] = changes;
  if (!first?.bytes) throw new Error("a first commit needs a file with content");
  const { commit: made } = await client.write(
    "PUT /contents/{path}",
    { path: first.path, branch, message, content: toBase64(first.bytes) },
    `branch ${branch}`,
  );
  const parent = { commit: String(made.sha), tree: String(made.tree?.sha) };
  if (isOnePlainFile(changes)) return { sha: parent.commit, changed: true, url: made.html_url };
  try {
    return await commit(client, draft, parent);
  } catch (error) {
    // Any other code would promise that nothing was written.
    const { code, message: cause } = errFromThrow(error).error;
    const rest = code === "OUTCOME_UNKNOWN" ? "may or may not have followed" : "was not made";
    throw new PlaneError(
      "OUTCOME_UNKNOWN",
      `${first.path} was committed alone as ${parent.commit}, and the commit with the rest ${rest}: ${cause}`,
      { hint: "read the branch, then commit what is missing: repeating this call does that" },
    );
  }
}

/** Text travels inside the tree, so any number of text files costs one request. */
async function treeItem(client: Client, { path, mode, bytes, before }: Change): Promise<TreeItem> {
  const item = { path, mode, type: "blob" } as const;
  if (bytes === null) return { ...item, sha: null };
  if (bytes === undefined) return { ...item, sha: before?.sha };
  const content = toText(bytes);
  if (content) return { ...item, content };
  const blob = await client.stage("POST /git/blobs", { content: toBase64(bytes), encoding: "base64" }, path);
  return { ...item, sha: blob.sha };
}
