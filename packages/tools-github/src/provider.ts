import type { Provider } from "@plane/registry";
import { createGithub } from "./api/client.ts";
import { readSettings } from "./api/settings.ts";
import { createBranch, deleteBranch, listBranches } from "./tools/branches.ts";
import { commitFiles } from "./tools/commit-files.ts";
import { getFile } from "./tools/get-file.ts";
import { mergePullRequest } from "./tools/merge.ts";
import { createPullRequest } from "./tools/pull-writes.ts";

const TOOLS = [getFile, listBranches, createBranch, deleteBranch, commitFiles, createPullRequest, mergePullRequest];

/** Every call is `development` by default. It is the fact `release` that makes one `production`. */
export const githubTools: Provider = (host) => {
  const settings = readSettings(host);
  const github = createGithub(host, settings);
  return TOOLS.map((define) => define(github)).map((entry) => ({
    ...entry,
    environment: "development",
    identifiers: ["owner", "repo", ...(entry.identifiers ?? [])],
    secrets: [settings.secret],
    unavailable: settings.problem,
  }));
};
