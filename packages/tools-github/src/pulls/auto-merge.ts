// GitHub keeps auto-merge on when someone with write access pushes, and the plane has write access. So what reaches the
// head of such a pull request, or clears its way, reaches its base with no further call.
import { type CallContext, PlaneError, type PreviewPart, unlessMissing } from "@plane/registry";
import type { Client, Data, Github } from "../api/client.ts";
import { type Release, type ReleaseFacts, workflowRelease } from "../facts.ts";
import { type Branch, inspectBranch } from "../git/branches.ts";
import { compare, diffOf, pathsOf } from "../git/diffs.ts";
import { qualified, type Repository } from "../names.ts";

type Pull = Pick<Data<"GET /pulls">[number] | Data<"GET /pulls/{pull_number}">, "number" | "head" | "base">;

/** A pull request that merges by itself. */
export interface AutoMerge {
  number: number;
  head: string;
  base: string;
  /** What merging it would be. */
  release: Release[];
}

/** One call's way to look them up. Every method throws if GitHub cannot give the whole answer. */
export interface AutoMerges {
  /** Reads contents and pull requests. */
  client: Client;
  /** A branch that is about to be written, and each merge that would carry the write further. */
  ofBranch(name: string): Promise<Branch & { merges: AutoMerge[] }>;
  /** The merges of these pull requests, which have auto-merge on, and those that follow from them. */
  ofPulls(pulls: readonly Pull[]): Promise<AutoMerge[]>;
}

const PER_PAGE = 100;
/** Each costs four requests. */
const MAX_FOLLOWED = 8;

export function autoMerges(github: Github, repository: Repository, context: CallContext): AutoMerges {
  const client = github.open(repository, context, { contents: "read", pull_requests: "read" });
  const followed = new Set<number>();

  async function ofBranch(name: string): Promise<Branch & { merges: AutoMerge[] }> {
    const [branch, pulls] = await Promise.all([
      inspectBranch(client, name),
      autoMergingFrom(client, repository.owner, name),
    ]);
    const [merges] = await Promise.all([ofPulls(pulls), requireNoneUpstream(branch.settings, name)]);
    return { ...branch, merges };
  }

  async function ofPulls(pulls: readonly Pull[]): Promise<AutoMerge[]> {
    const fresh = pulls.filter(({ number }) => !followed.has(number));
    for (const { number } of fresh) followed.add(number);
    if (followed.size > MAX_FOLLOWED)
      throw tooMany(`more than ${MAX_FOLLOWED} pull requests would merge by themselves`);
    // In a fixed order, since the facts are part of what an approval is for.
    return (await Promise.all(fresh.map(follow))).flat().sort((a, b) => a.number - b.number);
  }

  async function follow({ number, head, base }: Pull): Promise<AutoMerge[]> {
    const [into, comparison] = await Promise.all([ofBranch(base.ref), compare(client, qualified(base.ref), head.sha)]);
    const { files, complete } = diffOf(comparison);
    const release = [...into.release, ...workflowRelease(complete ? pathsOf(files) : null)];
    return [{ number, head: head.sha, base: base.ref, release }, ...into.merges];
  }

  /** A fork's branch can merge into another repository, which the call was not decided on. */
  async function requireNoneUpstream({ parent, source }: Branch["settings"], name: string): Promise<void> {
    for (const upstream of source?.id === parent?.id ? [parent] : [parent, source]) {
      if (!upstream) continue;
      const there = github.open({ owner: upstream.owner.login, repo: upstream.name }, context, {
        pull_requests: "read",
      });
      // Where the plane cannot see the repository it cannot write there, and GitHub turns auto-merge off at its push.
      const [pull] = (await unlessMissing(autoMergingFrom(there, repository.owner, name))) ?? [];
      if (pull) throw autoMergeConflict(`branch ${name} merges by itself into the repository that this is a fork of`);
    }
  }

  return { client, ofBranch, ofPulls };
}

export async function autoMergingFrom(client: Client, owner: string, branch: string): Promise<Pull[]> {
  return (await autoMerging(client, { head: `${owner}:${branch}` })).filter(({ head }) => head.ref === branch);
}

export async function autoMerging(client: Client, filter: { head: string } | { base: string }): Promise<Pull[]> {
  const open = await client
    .read("GET /pulls", { state: "open", ...filter, per_page: PER_PAGE }, "the open pull requests")
    .catch(async (error: unknown) => {
      const isMissing = error instanceof PlaneError && error.code === "UPSTREAM_NOT_FOUND";
      if (isMissing && (await client.describe()).has_pull_requests === false) return [];
      throw error;
    });
  if (open.length >= PER_PAGE) throw tooMany(`this branch has ${PER_PAGE} or more open pull requests`);
  return open.filter((pull) => pull.auto_merge);
}

/** For a call whose merge cannot be decided on. */
export function autoMergeConflict(message: string, field?: string): PlaneError {
  return new PlaneError("UPSTREAM_CONFLICT", message, { hint: "ask a person to turn auto-merge off first", field });
}

function tooMany(what: string): PlaneError {
  return new PlaneError("TOO_LARGE", `${what}, so the plane cannot tell where this call would end`, {
    hint: "ask a person to merge or close some of them",
  });
}

/** A call is also decided as each merge that it can set off: on that base, and as that release. */
export function withMerges<Facts extends ReleaseFacts & { branch: string[] | null }>(
  facts: Facts,
  merges: readonly AutoMerge[],
): Facts {
  return {
    ...facts,
    branch: facts.branch && [...new Set([...facts.branch, ...merges.map(({ base }) => base)])],
    release: [...new Set([...facts.release, ...merges.flatMap(({ release }) => release)])],
  };
}

export function previewMerges(merges: readonly AutoMerge[]): PreviewPart[] {
  if (merges.length === 0) return [];
  const lines = merges.map(({ number, head, base }) => `Pull request ${number}, now at ${head}, into ${base}`);
  const text = ["GitHub makes these merges by itself once their requirements are met:", ...lines].join("\n");
  return [{ title: "Auto-merge is on", text }];
}
