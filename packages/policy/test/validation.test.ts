import { describe, expect, it } from "vitest";
import { checkRule, compilePolicy, RuleError } from "../src/index.ts";
import { grant, policy, TOOLS } from "./support/fixtures.ts";

const environment = (fields = {}) => ({ id: "e", resource: "acme/*", environment: "staging", ...fields });
const make = { grant, policy, environment };
const lists = { grant: "grants", policy: "policies", environment: "environments" };

function refusal(attempt) {
  try {
    attempt();
  } catch (error) {
    if (error instanceof RuleError) return error;
    throw error;
  }
  throw new Error("nothing was refused");
}

it.each([
  ["grant", { environment_scope: undefined }, "environment_scope", "is required"],
  ["grant", { environment_scope: "prod" }, "environment_scope", 'did you mean "production"'],
  ["grant", { environment_scope: ["*"] }, "environment_scope", "must be one of"],
  ["grant", { expires: "2030-01-01T00:00:00Z" }, "expires", 'did you mean "expires_at"'],
  ["grant", { agent: "bot-*" }, "agent", "exactly one agent"],
  ["grant", { agent: ["bot"] }, "agent", "exactly one agent"],
  ["grant", { tool: [] }, "tool", "empty list"],
  ["grant", { tool: "set:" }, "tool", "must name a set"],
  ["grant", { resource: ["acme/site", ""] }, "resource", "must not be empty"],
  ["grant", { resource: "acme/site " }, "resource", "a space at one end"],
  ["grant", { resource: "acme/\u200bsite" }, "resource", "\\u{200b}"],
  ["grant", { resource: "a".repeat(1025) }, "resource", "at most 1024"],
  ["grant", { effect: null }, "effect", "must be one of"],
  ["grant", { when: ["docs/*"] }, "when", "must be an object"],
  ["grant", { when: new Map([["path", "a"]]) }, "when", "must be an object"],
  ["grant", { when: { path: [] } }, "when.path", "empty list"],
  ["grant", { when: { path: undefined } }, "when.path", "must be a string"],
  ["grant", { expires_at: "2030-01-01" }, "expires_at", "with a zone"],
  ["grant", { expires_at: "2030-01-01T00:00:00" }, "expires_at", "with a zone"],
  ["grant", { expires_at: "2030-02-30T00:00:00Z" }, "expires_at", "a real date"],
  ["policy", { effect: "allow" }, "effect", "must be one of deny, require_approval"],
  ["policy", { enabled: "false" }, "enabled", "must be a boolean"],
  ["policy", { priority: Number.NaN }, "priority", "must be a number"],
  ["policy", { id: undefined }, "id", "is required"],
  ["environment", { resource: "*" }, "resource", "bare *"],
  ["environment", { resource: ["acme/site", "**"], when: { path: "a" } }, "resource", "bare *"],
])("refuses a %s with %o", (kind, fields, field, words) => {
  const bad = make[kind](fields);
  const expected = { kind, field, message: expect.stringContaining(words) };
  const rules = { grants: [], [lists[kind]]: [make[kind]({ id: "fine" }), bad] };
  expect(refusal(() => compilePolicy(rules))).toMatchObject({ ...expected, index: 1 });
  expect(refusal(() => checkRule(kind, bad))).toMatchObject({ ...expected, index: undefined });
});

it.each([
  [undefined, "rules must be a plain object"],
  [{ grants: [], policy: [] }, 'rules: policy is not a known field; did you mean "policies"?'],
  [{ grants: [], policies: null }, "rules: policies must be a list"],
  [{ grants: [null] }, "grant at index 0 must be a plain object"],
  [{ grants: [grant({ id: "a" }), grant({ id: "a" })] }, 'grant at index 1: id "a" is used twice'],
  [{ grants: [], tools: [{ name: "a", tier: 5 }] }, "tool at index 0: tier must be 1, 2, 3 or 4"],
  [{ grants: [], tools: [TOOLS[0], TOOLS[0]] }, 'tool at index 1: name "github.get_file" is used twice'],
  [{ grants: [], confirmations: [{ agent: "bot", tool: "a" }] }, "confirmation at index 0: grant is required"],
])("refuses the document %j", (rules, message) => {
  expect(refusal(() => compilePolicy(rules)).message).toBe(message);
});

describe("against a catalogue", () => {
  it.each([
    [{ tool: "github.merge_pr" }, 'did you mean "github.merge_pull_request"'],
    [{ tool: ["github.commit", "gitub.*"] }, 'did you mean "github.*"'],
    [{ tool: "set:github-reed" }, 'matches no tool set; did you mean "set:github-read"'],
    [{ tool: "github-read" }, 'did you mean "set:github-read"'],
    [{ tool: "github.*", when: { paths: "a" } }, 'any of the rule\'s tools declares; did you mean "path"'],
    [{ tool: ["github.commit", "github.list_issues"], when: { path: "a" } }, "github.list_issues declares"],
    [{ tool: ["set:github-read", "set:workers"], when: { path: "a", self: "*" } }, "declares together"],
  ])("refuses to save %j, yet compiles it", (fields, words) => {
    expect(refusal(() => checkRule("policy", policy(fields), TOOLS)).message).toContain(words);
    expect(() => compilePolicy({ grants: [], policies: [policy(fields)], tools: TOOLS })).not.toThrow();
  });

  it.each([
    ["grant", grant({ tool: "github.*", when: { path: "docs/*" }, expires_at: "2028-02-29T10:00+02:00" })],
    ["environment", environment({ resource: "*", environment: "production", when: { path: "infra/*" } })],
  ])("saves a sound %s", (kind, rule) => {
    expect(() => checkRule(kind, rule, TOOLS)).not.toThrow();
  });
});
