import { PlaneError, unlessMissing } from "@plane/registry";
import type { Client, Data } from "../api/client.ts";
import type { Release } from "../facts.ts";
import { qualified } from "../names.ts";

export interface Branch {
  /** Missing if the branch does not exist. */
  head: string | undefined;
  defaultBranch: string;
  settings: Data<"GET ">;
  /** What writing to it would be. */
  release: Release[];
}

/** Asks GitHub every time: a branch that was protected a moment ago must count as protected. */
export async function inspectBranch(client: Client, name: string): Promise<Branch> {
  const [settings, branch] = await Promise.all([
    client.describe(),
    unlessMissing(client.read("GET /branches/{branch}", { branch: name }, `branch ${name}`)),
  ]);
  if (branch && branch.name !== name)
    throw new PlaneError("RESOURCE_MOVED", `branch ${name} is now called ${branch.name}`, {
      hint: "call again with that name",
    });
  const release: Release[] = [];
  if (name === settings.default_branch) release.push("default-branch");
  if (branch ? branch.protected : await wouldBeProtected(client, name)) release.push("protected-branch");
  return { head: branch?.commit.sha, defaultBranch: settings.default_branch, settings, release };
}

async function wouldBeProtected(client: Client, branch: string): Promise<boolean> {
  try {
    const rules = await unlessMissing(client.read("GET /rules/branches/{branch}", { branch, per_page: 1 }));
    return Boolean(rules?.length);
  } catch (error) {
    // On a plan without rulesets GitHub answers with an offer to upgrade, and no ruleset applies.
    if (error instanceof PlaneError && /upgrade to github/i.test(error.message)) return false;
    throw error;
  }
}

export async function isEmpty(client: Client): Promise<boolean> {
  return (await client.read("GET /branches", { per_page: 1 })).length === 0;
}

/** The commit that a parsed `ref` stands at. */
export async function commitAt(client: Client, ref: string): Promise<string> {
  const [commit] = await client.read("GET /commits", { sha: qualified(ref), per_page: 1 }, ref);
  if (!commit) throw new PlaneError("UPSTREAM_NOT_FOUND", `${ref} has no commits`);
  return commit.sha;
}

export function missingBranch(name: string): PlaneError {
  return new PlaneError("UPSTREAM_NOT_FOUND", `branch ${name} does not exist`, {
    hint: "see github.list_branches, or make it with github.create_branch",
  });
}

export function requireHead(actual: string | undefined, expected: string | undefined): void {
  if (expected === undefined || expected === actual) return;
  throw new PlaneError("UPSTREAM_CONFLICT", `the head is ${actual ?? "missing"}, not the expected ${expected}`, {
    hint: "read what changed, then repeat the call with the new head",
    field: "expected_head",
  });
}
