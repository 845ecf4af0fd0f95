import { compilePolicy } from "../../src/index.ts";

export const TOOLS = Object.freeze([
  { name: "github.get_file", set: "github-read", tier: 1, facts: ["branch", "path"], environment: "development" },
  { name: "github.list_issues", set: "github-read", tier: 1, environment: "development" },
  {
    name: "github.commit",
    set: "github-write",
    tier: 2,
    facts: ["branch", "path", "release", "self"],
    environment: "development",
  },
  { name: "github.merge_pull_request", set: "github-write", tier: 3, facts: ["release"], environment: "staging" },
  { name: "cloudflare.deploy", set: "workers", tier: 2, facts: ["self"] },
  { name: "cloudflare.delete_zone", set: "zones", tier: 4, facts: ["self"] },
]);

export const grant = (fields = {}) => ({
  agent: "bot",
  tool: "github.get_file",
  resource: "acme/site",
  environment_scope: "*",
  ...fields,
});

export const policy = (fields = {}) => ({
  id: "p",
  effect: "deny",
  agent: "*",
  tool: "*",
  resource: "*",
  environment_scope: "*",
  ...fields,
});

export const request = (fields = {}) => ({ agent: "bot", tool: "github.get_file", resource: "acme/site", ...fields });

export const call = (tool, ...targets) => ({
  agent: "bot",
  tool,
  targets: targets.map((target) => ({ resource: "acme/site", ...target })),
});

/** An engine over the catalogue above, with the shipped policies unless others are given. */
export const engineOf = (grants, rest = {}) => compilePolicy({ grants: grants.map(grant), tools: TOOLS, ...rest });
