import type { ProviderHost, Resolution, ToolTarget } from "@plane/registry";
import type { Client } from "./api/client.ts";
import { badSetting } from "./api/settings.ts";
import type { Permissions } from "./api/sign-in.ts";
import { branchOf, type Repository, resourceOf } from "./names.ts";

type Facts = NonNullable<ToolTarget["facts"]>;

export type Release = "default-branch" | "protected-branch" | "workflow-file" | "dispatch" | "tag";

export type ReleaseFacts = Facts & { release: readonly Release[] };

export function target(repository: Repository, facts: Facts = {}): ToolTarget[] {
  return [{ resource: resourceOf(repository), facts }];
}

/** What `git describe` prints. Unless a ref has that name, git reads it as the commit at its end, even under refs/heads/. */
const DESCRIBES_COMMIT = /-g[0-9a-f]{4,40}$/i;

/** A tag or a commit id may show any branch, so its branch is unknown. */
export function branchFact(...refs: string[]): string[] | null {
  return refs.every((ref) => branchOf(ref) && !DESCRIBES_COMMIT.test(ref)) ? [...new Set(refs)] : null;
}

/** `.github` counts too: a file or a link of that name would take the folder's place. */
export function workflowRelease(paths: readonly string[] | null): Release[] {
  const touches = paths?.some((path) => /^\.github(?:$|\/workflows(?:$|\/))/i.test(path)) ?? true;
  return touches ? ["workflow-file"] : [];
}

/** GitHub demands a permission of its own for whatever brings in a workflow file. */
export function toWrite(release: readonly Release[]): Permissions {
  return { contents: "write", ...(release.includes("workflow-file") && { workflows: "write" }) };
}

/**
 * The target of a call that can be a release. A release on the plane's own repository also carries `self`, and one
 * fails unless `PLANE_REPO` says which repository that is.
 */
export function releaseTarget(
  host: ProviderHost,
  repository: Repository,
  facts: ReleaseFacts,
): Omit<Resolution<never>, "resolved"> {
  const own = planeRepository(host);
  const releases = facts.release.length > 0;
  const self = releases && own === resourceOf(repository) ? ["repository"] : [];
  const targets = target(repository, { ...facts, self });
  if (own || !releases) return { targets };
  const problem =
    "is missing or is not owner/repo, so the plane cannot tell whether this release would change the plane itself";
  return { targets, failure: badSetting("PLANE_REPO", problem, "the owner/repo that it is deployed from, or to none") };
}

/** The same once GitHub may be asked. After a rename, the plane's repository would pass for any other under its new name. */
export async function resolveRelease(
  host: ProviderHost,
  client: Client,
  facts: ReleaseFacts,
): Promise<Omit<Resolution<never>, "resolved">> {
  const resolution = releaseTarget(host, client.repository, facts);
  const own = planeRepository(host);
  const [owner, repo] = own?.split("/") ?? [];
  if (!owner || !repo || facts.release.length === 0 || own === resourceOf(client.repository)) return resolution;
  if (!(await client.isOldName({ owner, repo }))) return resolution;
  const problem = "names a repository that was renamed, so the plane cannot tell whether this release would change it";
  return { ...resolution, failure: badSetting("PLANE_REPO", problem, "the new owner/repo") };
}

/** Also reads the address that people copy from a browser or a git remote. */
function planeRepository(host: ProviderHost): string | undefined {
  const name = host
    .setting("PLANE_REPO")
    ?.toLowerCase()
    .replace(/^(?:https?:\/\/[^/]+\/|git@[^:]+:|github\.com\/)/, "")
    .replace(/(?:\.git)?\/?$/, "");
  return name && /^(?:none|[\w-]+\/[\w.-]+)$/.test(name) ? name : undefined;
}
