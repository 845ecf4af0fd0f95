import { expect, it } from "vitest";
import { DEFAULT_POLICIES, lintPolicy } from "../src/index.ts";
import { grant, policy, TOOLS } from "./support/fixtures.ts";

const now = new Date("2030-01-01T00:00:00Z");
const lint = (grants, rest = {}) => lintPolicy({ grants: grants.map(grant), tools: TOOLS, ...rest }, { now });
const to = (environment, resource, when) => ({ id: environment, environment, resource, when });
const dev = { environment_scope: "development" };
const commit = { tool: "github.commit" };
const noKeys = { effect: "deny", tool: "github.get_file", when: { path: "keys/*" } };

it.each([
  ["plain grants", [{}, { tool: "github.commit", resource: "acme/*", when: { branch: "agent/*" } }], {}],
  ["a tier 2 tool named beside its set", [{ tool: "github.commit" }, { tool: "set:github-read" }], {}],
  ["a narrow grant that outlives a wide one", [{}, { resource: "acme/*", expires_at: "2031-01-01T00:00:00Z" }], {}],
  ["the same grant for two agents", [{}, { agent: "other" }], {}],
  ["a deny for part of a grant", [{}, { effect: "deny", resource: "*", when: { path: "*.pem" } }], {}],
  ["a deny of reads that no other grant gets around", [noKeys, { ...commit, when: { path: "docs/*" } }], {}],
  ["a deny of reads with a twin for the rest", [noKeys, { ...noKeys, ...commit }, commit], {}],
  ["a deny of writes alone", [{}, { ...noKeys, ...commit }], {}],
  [
    "a deny of reads for another agent",
    [commit],
    { policies: [policy({ ...noKeys, agent: "ci-*" }), ...DEFAULT_POLICIES] },
  ],
  ["a disabled policy", [dev], { policies: [policy({ enabled: false })] }],
  ["the shipped policies over an empty catalogue", [], { tools: [] }],
])("has nothing to say about %s", (_, grants, rest) => {
  expect(lint(grants, rest)).toEqual([]);
});

it.each([
  ["warning expired grant 0", "2029-12-31", [{ expires_at: "2029-12-31T00:00:00Z" }], {}],
  ["warning matches-nothing grant 0", "github.merge_pull_request", [{ tool: "github.merge_pr" }], {}],
  ["warning matches-nothing grant 0", "when.release", [{ when: { release: "tag" } }], {}],
  ["warning matches-nothing grant 0", "manual-only", [{ tool: "cloudflare.delete_zone" }], {}],
  ["warning matches-nothing grant 0", "in development", [{ tool: "cloudflare.deploy", ...dev }], { environments: [] }],
  ["warning matches-nothing grant 0", "Without a catalogue", [{ tool: "set:a" }], { tools: undefined }],
  ["warning matches-nothing policy 0", "set:nothing", [], { policies: [policy({ tool: "set:nothing" })] }],
  [
    "warning matches-nothing environment 0",
    "named exactly",
    [],
    { environments: [to("staging", "acme/*", { release: "tag" })] },
  ],
  ["warning shadowed grant 0", "denied by policy p", [{}], { policies: [policy({ resource: "ACME/*" })] }],
  [
    "warning shadowed grant 0",
    "adds nothing to grant all",
    [{ when: { path: "docs/*" } }, { id: "all", tool: "set:github-read" }],
    {},
  ],
  ["warning shadowed grant 1", "the grant at index 0", [{}, {}], {}],
  ["warning shadowed grant 0", "still needs approval", [{}, { effect: "require_approval" }], {}],
  ["note shadowed policy 0", "policy p", [], { policies: [policy({ id: "q", agent: "ci-*" }), policy()] }],
  [
    "warning shadowed environment 0",
    "in production",
    [],
    { environments: [to("staging", "acme/a"), to("production", "acme/*")] },
  ],
  ["warning narrow grant 0", "same path: github.commit", [noKeys, commit], {}],
  [
    "warning narrow policy 0",
    "same path: github.commit",
    [
      { ...commit, ...dev },
      { ...noKeys, ...commit, agent: "other" },
    ],
    { policies: [policy(noKeys)] },
  ],
  ["warning broad grant 0", '"acme-other"', [{ resource: "acme*" }], {}],
  ["warning broad grant 0", '"someone-else/site"', [{ resource: "*/site" }], {}],
  ["warning broad grant 0", '"zone:not-example.com"', [{ resource: "zone:*example.com" }], {}],
  ["warning broad grant 0", "every tool", [{ tool: "*" }], {}],
  ["warning broad grant 0", "includes production", [{}], { policies: [] }],
  ["warning broad environment 0", "does not fix the owner", [], { environments: [to("staging", "*/*")] }],
  ["note broad grant 0", "every resource", [{ resource: "*" }], {}],
  ["note broad grant 0", "any value", [{ when: { path: ["docs/*", "*"] } }], {}],
  [
    "note broad grant 0",
    "github.commit, github.merge_pull_request",
    [{ tool: "github.*" }, { tool: "github.commit" }],
    {},
  ],
])("reports %s: %s", (expected, words, grants, rest) => {
  const findings = lint(grants, rest);
  expect(findings.map(({ severity, code, kind, index }) => `${severity} ${code} ${kind} ${index}`)).toEqual([expected]);
  expect(findings[0].message).toContain(words);
});
