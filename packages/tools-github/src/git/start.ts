import { unlessMissing } from "@plane/registry";
import type { Client } from "../api/client.ts";
import { branchFact, type Release, workflowRelease } from "../facts.ts";
import { qualified } from "../names.ts";
import { commitAt } from "./branches.ts";
import { compare } from "./diffs.ts";
import { findEntries, kindOf } from "./trees.ts";

/** Where a new branch is to go. */
interface Start {
  /** A tag is replaced by the commit that was judged, since tags can move. */
  ref: string;
  /** The branches, besides the default one, whose content it would hold. */
  copies: string[] | null;
  workflows: Release[];
}

/** A new branch is a copy that can be read under its new name, so the rules on its source must apply to it. */
export async function branchStart(client: Client, defaultBranch: string, ref: string): Promise<Start> {
  if (ref === defaultBranch) return { ref, copies: [], workflows: [] };
  const copies = branchFact(ref);
  const commit = copies ? undefined : await unlessMissing(commitAt(client, ref));
  if (!commit) return { ref, copies, workflows: [] };
  const [comparison, workflows] = await Promise.all([
    unlessMissing(compare(client, qualified(defaultBranch), commit)),
    workflowsBroughtIn(client, defaultBranch, commit),
  ]);
  return { ref: commit, copies: comparison?.ahead_by === 0 ? [] : null, workflows };
}

/**
 * A commit may come from anyone's fork, or from before a workflow was withdrawn, and a ref on it would run that workflow
 * with this repository's secrets. A diff would miss the second kind, so the files themselves are compared.
 */
export async function workflowsBroughtIn(client: Client, defaultBranch: string, ref: string): Promise<Release[]> {
  if (ref === defaultBranch) return [];
  // Looking for any one file there lists the whole folder.
  const listAt = (at: string): ReturnType<typeof findEntries> =>
    findEntries(client, qualified(at), [".github/workflows/ci.yml"]);
  const [current, brought] = await Promise.all([listAt(defaultBranch), listAt(ref)]);
  const differing = [...brought.values()].filter(
    (entry) => kindOf(entry) !== "folder" && entry.sha !== current.get(entry.path)?.sha,
  );
  return workflowRelease(differing.map(({ path }) => path));
}
