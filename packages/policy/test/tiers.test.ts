import { describe, expect, it } from "vitest";
import { call, engineOf, policy } from "./support/fixtures.ts";

const wide = { id: "wide", tool: "github.*" };
const confirmation = { agent: "bot", tool: "github.commit", grant: "wide" };

it.each([
  ["github.get_file", "allow", "agent-grant", undefined],
  ["github.commit", "require_approval", "registry", "confirm-once"],
  ["github.merge_pull_request", "require_approval", "registry", "always-confirm"],
  ["cloudflare.delete_zone", "deny", "registry", "manual-only"],
  ["github.nothing", "deny", "registry", "unknown-tool"],
])("answers for %s under a wildcard", (tool, ...expected) => {
  const { decision, source, cause } = engineOf([{ tool: "*" }]).decide(call(tool, {}));
  expect([decision, source, cause]).toEqual(expected);
});

it("names a matching policy before the tier", () => {
  const engine = engineOf([{ tool: "*" }], { policies: [policy({ effect: "require_approval" })] });
  expect(engine.decide(call("github.merge_pull_request", {})).source).toBe("policy:p");
});

describe("tier 2", () => {
  const asks = { effect: "require_approval" };
  const production = { facts: { release: ["tag"] } };
  it.each([
    ["runs when named exactly", [wide, { tool: ["github.commit"] }], [], {}, "allow", []],
    [
      "asks under a wildcard and a set",
      [wide, { id: "set", tool: "set:github-write" }],
      [],
      {},
      "require_approval",
      ["set", "wide"],
    ],
    [
      "asks if the exact grant is for elsewhere",
      [wide, { tool: "github.commit", resource: "acme/api" }],
      [],
      {},
      "require_approval",
      ["wide"],
    ],
    ["runs once confirmed", [wide], [confirmation], {}, "allow", []],
    [
      "ignores another grant's confirmation",
      [wide],
      [{ ...confirmation, grant: "gone" }],
      {},
      "require_approval",
      ["wide"],
    ],
    [
      "ignores another tool's confirmation",
      [wide],
      [{ ...confirmation, tool: "cloudflare.deploy" }],
      {},
      "require_approval",
      ["wide"],
    ],
    [
      "ignores another agent's confirmation",
      [wide],
      [{ ...confirmation, agent: "other" }],
      {},
      "require_approval",
      ["wide"],
    ],
    ["is a first use even when a policy asks too", [wide], [], production, "require_approval", ["wide"]],
    ["still obeys a policy once confirmed", [wide], [confirmation], production, "require_approval", []],
    [
      "has nothing to confirm under an approval grant",
      [{ ...wide, ...asks }],
      [confirmation],
      {},
      "require_approval",
      [],
    ],
  ])("%s", (_, grants, confirmations, target, decision, confirms) => {
    expect(engineOf(grants, { confirmations }).decide(call("github.commit", target))).toMatchObject({
      decision,
      confirms,
    });
  });

  it("offers nothing to confirm when another target is denied", () => {
    const answer = engineOf([wide]).decide(call("github.commit", {}, { resource: "other/x" }));
    expect(answer).toMatchObject({ decision: "deny", confirms: [] });
  });
});

it("lets only a deny policy stop a manual run", () => {
  const engine = engineOf([{ tool: "*", effect: "deny" }]);
  const run = (target) => engine.decide({ ...call("cloudflare.delete_zone", target), manual: true });
  expect(run({})).toMatchObject({ decision: "allow", environment: "production" });
  expect(run({ facts: { self: ["zone"] } }).source).toBe("policy:no-self-deploy");
});
