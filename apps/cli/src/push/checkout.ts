import { createHash } from "node:crypto";
import { CliError, usageError } from "../errors.ts";
import { commitOf, git, gitMaybe } from "./git.ts";

export interface CheckoutOptions {
  remote: string;
  repo?: string;
  branch?: string;
  base?: string;
}

/** What the checkout knows the branch on GitHub to hold. Changes are measured from it. */
export interface Baseline {
  /** The commit that the branch must still stand at. */
  head: string;
  /** A local commit with the same files. */
  files: string;
}

export interface Checkout {
  root: string;
  owner: string;
  repo: string;
  branch: string;
  /** The last commit from GitHub that the checkout has merged. */
  base: string;
  /** Where the last push from this checkout to this branch is remembered. */
  recordRef: string;
}

const REMOTE_ADDRESS = /^(?:\w+:\/\/[^/]+\/|[^/]+:)([\w-]+)\/([\w.-]+?)(?:\.git)?\/?$/;

export function openCheckout(options: CheckoutOptions): Checkout {
  const root = git(["rev-parse", "--show-toplevel"]);
  const local = gitMaybe(["symbolic-ref", "--quiet", "HEAD"])?.replace(/^refs\/heads\//, "");
  const branch = options.branch ?? local;
  if (!branch) throw usageError("no branch is checked out", "name one with --branch");
  const { owner, repo } = repositoryOf(options);
  const key = createHash("sha256").update(JSON.stringify([root, local, owner, repo, branch]));
  return { root, owner, repo, branch, base: baseOf(options, branch), recordRef: `refs/plane/${key.digest("hex")}` };
}

/** The remote's address may hold a credential, so it is never quoted. */
function repositoryOf({ repo: given, remote }: CheckoutOptions): { owner: string; repo: string } {
  const match =
    given === undefined
      ? REMOTE_ADDRESS.exec(gitMaybe(["config", "--get", `remote.${remote}.url`]) ?? "")
      : /^([\w-]+)\/([\w.-]+)$/.exec(given.trim());
  const [, owner, repo] = match ?? [];
  if (owner && repo) return { owner: owner.toLowerCase(), repo: repo.toLowerCase() };
  throw usageError(
    given === undefined ? `the remote ${remote} does not name a GitHub repository` : "--repo is not owner/repo",
    "name it as in --repo acme/site",
  );
}

/** Fetched is not enough: measuring from a commit that HEAD does not contain would undo that commit's changes. */
function baseOf({ base: given, remote }: CheckoutOptions, branch: string): string {
  if (given !== undefined) {
    const base = commitOf(given);
    if (base && gitMaybe(["merge-base", "--is-ancestor", base, "HEAD"]) !== undefined) return base;
    throw usageError(`--base ${given} is not a commit in the history of HEAD`, "merge it first");
  }
  const tracked = commitOf(`refs/remotes/${remote}/${branch}`);
  // A branch that was never fetched starts where the checkout left the remote's other branches.
  const tips = tracked ? [tracked] : new Set(git(["rev-parse", `--remotes=${remote}`]).match(/\w+/g));
  const base = gitMaybe(["merge-base", "HEAD", ...tips]);
  if (base) return base;
  throw new CliError(`the checkout shares no commit with the remote ${remote}`, {
    hint: "fetch it, or say with --base where the branch stands on GitHub",
  });
}

/**
 * GitHub makes the commit, so the checkout does not have it. Until it is fetched and merged, which moves the base, the
 * record stands for it: a commit with the files that were sent, whose message is the id that GitHub gave.
 */
export function baselineOf({ base, recordRef }: Checkout): Baseline {
  const record = commitOf(recordRef);
  if (!record || commitOf(`${record}^`) !== base) return { head: base, files: base };
  return { head: git(["cat-file", "commit", record]).split("\n\n")[1] ?? base, files: record };
}

export function recordPush({ base, recordRef }: Checkout, tree: string, pushed: string): void {
  const env = { GIT_AUTHOR_NAME: "plane", GIT_AUTHOR_EMAIL: "", GIT_COMMITTER_NAME: "plane", GIT_COMMITTER_EMAIL: "" };
  // With HEAD as a parent, the local commits that were sent are not offered as the next push's message.
  const record = git(["commit-tree", "--no-gpg-sign", "-p", base, "-p", "HEAD", "-m", pushed, tree], { env });
  git(["update-ref", recordRef, record]);
}

export function forgetPush({ recordRef }: Checkout): void {
  git(["update-ref", "-d", recordRef]);
}

/** The messages of the local commits that have not been sent, oldest first. */
export function localMessages({ files }: Baseline): string {
  return git(["log", "--no-show-signature", "--reverse", "--no-merges", "--format=%B", `${files}..HEAD`, "--"]).trim();
}
