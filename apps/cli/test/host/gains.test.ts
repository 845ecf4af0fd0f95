import { expect, it } from "vitest";
import { gainsBetween } from "../../src/host/deploy/gains.ts";

const tool = (name, tool_set, facts = []) => ({ name, tool_set, facts });
const before = [tool("git.read", "reads"), tool("git.log", "history"), tool("git.push", "writes")];
const after = [
  tool("git.read", "reads"),
  tool("git.log", "reads"),
  tool("git.push", "writes", ["branch"]),
  tool("git.wipe", "writes"),
];
const now = Date.parse("2030-01-01T00:00:00Z");

it.each([
  ["a wildcard gains a new tool", { tool: "git.*" }, ["git.wipe"]],
  ["so does a grant that asks for approval", { tool: "*", effect: "require_approval" }, ["git.wipe"]],
  ["a set gains a tool that moved into it", { tool: "set:reads" }, ["git.log"]],
  ["a condition gains a tool that now has its fact", { tool: "git.*", when: { branch: "a/*" } }, ["git.push"]],
  ["exact names gain nothing", { tool: ["git.read", "git.push"] }, []],
  ["a deny gains nothing", { tool: "*", effect: "deny" }, []],
  ["an expired grant gains nothing", { tool: "*", expires_at: "2029-12-31T00:00:00Z" }, []],
])("%s", (_, grant, names) => {
  expect(gainsBetween([grant], before, after, now).map((gain) => gain.tool.name)).toEqual(names);
});
