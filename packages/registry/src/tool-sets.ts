import type { ToolSet } from "@plane/protocol";
import type { ToolEntry } from "./entry.ts";

/** What each built-in set is for. Its members are the entries that name it. */
export const BUILTIN_TOOL_SETS: Readonly<Record<string, string>> = {
  "github-repository": "Read a repository's files, branches and history, and search its code",
  "github-commits": "Create and delete branches, and commit files",
  "github-pull-requests": "Read, open, review and merge pull requests",
  "github-issues": "Read, create, update and comment on issues",
  "github-actions": "Read workflow runs and logs, re-run and dispatch workflows",
  "github-releases": "List and create releases",
  "cloudflare-workers": "Inspect, deploy, roll back and delete Workers, and set their secrets",
  "cloudflare-zones": "List zones, manage DNS records and purge the cache",
  "cloudflare-storage": "List, read and write KV, D1 and R2",
};

export function toolSets(entries: readonly Pick<ToolEntry, "name" | "toolSet">[]): ToolSet[] {
  return [...Map.groupBy(entries, (entry) => entry.toolSet)].map(([name, members]) => ({
    name,
    description: Object.hasOwn(BUILTIN_TOOL_SETS, name) ? String(BUILTIN_TOOL_SETS[name]) : `The ${name} tools`,
    tool_names: members.map((member) => member.name),
  }));
}
