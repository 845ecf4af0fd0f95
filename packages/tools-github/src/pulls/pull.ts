import { PlaneError, type Preview } from "@plane/registry";
import type { Client, Data } from "../api/client.ts";
import { type ChangedFile, compare, type Diff, diffOf, previewFiles } from "../git/diffs.ts";

export type Pull = Data<"GET /pulls/{pull_number}">;

export interface PullDiff extends Diff {
  mergeBase: string;
  messages: string[];
}

const FILES_PER_PAGE = 100;
const MAX_PULL_FILES = 3000;

export function readPull(client: Client, number: number): Promise<Pull> {
  return client.read("GET /pulls/{pull_number}", { pull_number: number }, `pull request ${number}`);
}

/** Anyone can give a branch in their fork any name, so a rule about this repository's branches must not see it. */
export function headFact({ head, base }: Pull): string[] | null {
  return head.repo?.id === base.repo.id ? [head.ref] : null;
}

/** The diff of exactly `pull.head.sha`, whatever is pushed meanwhile. */
export async function readPullDiff(client: Client, pull: Pull): Promise<PullDiff> {
  const base = pull.state === "open" ? `refs/heads/${pull.base.ref}` : pull.base.sha;
  const comparison = await compare(client, base, pull.head.sha);
  const diff = diffOf(comparison);
  return {
    ...(diff.complete ? diff : await readLargeDiff(client, pull)),
    mergeBase: comparison.merge_base_commit.sha,
    messages: comparison.commits.map(({ commit }) => commit.message),
  };
}

/** This listing goes further than a comparison, but follows the branch, so the head is checked afterwards. */
async function readLargeDiff(client: Client, pull: Pull): Promise<Diff> {
  const files: ChangedFile[] = [];
  for (let page = 1; files.length < MAX_PULL_FILES; page++) {
    const input = { pull_number: pull.number, per_page: FILES_PER_PAGE, page };
    const listed = await client.read("GET /pulls/{pull_number}/files", input);
    files.push(...listed);
    if (listed.length < FILES_PER_PAGE) break;
  }
  await requireUnchanged(client, pull);
  return { files, complete: files.length > 0 && files.length === pull.changed_files };
}

export async function requireUnchanged(client: Client, pull: Pull): Promise<void> {
  const { head, base, title } = await readPull(client, pull.number);
  if (head.sha === pull.head.sha && base.ref === pull.base.ref && title === pull.title) return;
  throw new PlaneError("UPSTREAM_CONFLICT", `pull request ${pull.number} changed during the call`, {
    hint: "read it again, then repeat the call",
  });
}

export function requireOpen(pull: Pull): void {
  if (pull.state === "open") return;
  throw new PlaneError(
    "UPSTREAM_CONFLICT",
    `pull request ${pull.number} is already ${pull.merged ? "merged" : "closed"}`,
    {
      hint: pull.merged ? "there is nothing left to do" : "reopen it with github.update_pull_request",
    },
  );
}

/**
 * What an approval of a merge or of an approving review holds for. The merge base counts, since the same head has
 * another diff once some of its commits have reached the base: one that undid them now undoes them there.
 */
export function pinOf({ head, base }: Pull, { mergeBase }: PullDiff): object {
  return { head: head.sha, base: base.ref, mergeBase };
}

export async function previewPull(
  client: Client,
  pull: Pull,
  diff: PullDiff,
  checks: string,
): Promise<Preview["parts"]> {
  const about = [
    `Title: ${pull.title}`,
    `Author: ${pull.user?.login}`,
    `From: ${pull.head.label} at ${pull.head.sha}`,
    `Into: ${pull.base.ref}${pull.auto_merge ? " (auto-merge is on: it merges by itself once its requirements are met)" : ""}`,
    diff.complete
      ? `Files: ${diff.files.length}`
      : `NOT ALL SHOWN: GitHub lists ${diff.files.length} of ${pull.changed_files} files`,
  ];
  return [
    { title: `Pull request ${pull.number}`, text: about.join("\n") },
    { title: "Checks", text: checks },
    ...(await previewFiles(client, diff.files, diff.mergeBase, pull.head.sha)),
  ];
}
