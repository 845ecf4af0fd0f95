import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { BUILT_IN_TOOLS } from "../../src/config/built-in-tools.ts";
import { loadConfig } from "../../src/config/load.ts";
import { parseSource } from "../../src/config/source.ts";
import { STARTER } from "../../src/config/starter.ts";
import { toYaml } from "../../src/config/to-yaml.ts";
import { CONTROL, commandWith } from "../support/session.ts";

const cli = commandWith({});
const load = (text, name = "plane.yaml") => loadConfig(cli.write(name, text), { catalogue: BUILT_IN_TOOLS });
const errorsOf = async (text, name) =>
  (await load(text, name)).problems
    .filter(({ severity }) => severity === "error")
    .map(({ line, field, message }) => `${line} ${field}: ${message}`);

const GRANT = `grants:
  - agent: bot
    tool: github.get_file
    resource: acme/site
    environment_scope: development
`;
const { grants } = parse(GRANT);
const JSON_TEXT = JSON.stringify({ grants }, null, "\t");
const EXPECT = `${GRANT}expect:\n  - { agent: bot, tool: github.get_file, resource: acme/site, decision: allow }\n`;

describe("the starter file", () => {
  it.each(["plane.yaml", "plane.json"])("is written as %s, once, and passes a strict check offline", async (name) => {
    await cli.must("config", "init", `starter-${name}`);
    const checked = await cli.run("config", "check", "--strict", `starter-${name}`);
    expect(checked).toMatchObject({
      code: 0,
      output: expect.stringMatching(/^Valid: 10 grants for 3 agents.* 7 expectations met/),
    });
    expect(await cli.run("config", "init", `starter-${name}`)).toMatchObject({ code: 1 });
  });

  it("fits the JSON Schema, which refuses a mistyped field", async () => {
    const fits = new Ajv({ validateFormats: false }).compile(JSON.parse(await cli.must("config", "schema")));
    expect(fits(parse(STARTER))).toBe(true);
    expect(fits({ grants: [{ ...grants[0], whne: {} }] })).toBe(false);
  });
});

it("passes the manual's example", async () => {
  const manual = readFileSync(join(import.meta.dirname, "../../../../docs/config.md"), "utf8");
  expect(await load(/```yaml\n([^`]+)/.exec(manual)[1])).toMatchObject({ problems: [], proposal: { expectations: 1 } });
});

describe("a file as people save it", () => {
  const merged = `x-a: &a { agent: other, tool: github.get_file }
x-b: &b { tool: "*", resource: acme/site }
grants:
  - agent: bot
    <<: [*a, *b]
    environment_scope: development
`;
  it.each([
    ["a byte order mark and CRLF", `\ufeff${GRANT.replaceAll("\n", "\r\n")}`],
    ["CR alone", GRANT.replaceAll("\n", "\r")],
    [
      "comments and markers",
      `%YAML 1.1\n---\n# rules\n${GRANT.replaceAll("\n", " # note\n")}policies:\n#  - id: x\n---\n`,
    ],
    ["merged anchors", merged],
    ["the same rule twice", GRANT + GRANT.slice(8)],
    [
      "a role",
      `roles:\n  reader:\n    agents: [bot]\n    ${GRANT.replace("agent: bot\n    ", "").replaceAll("\n", "\n    ")}`,
    ],
    ["JSON with tabs", JSON_TEXT, "plane.json"],
    ["JSON with comments", `\ufeff// rules\r\n${JSON_TEXT.replace('"bot",', '"bot", /* why */')}`, "plane.json"],
  ])("reads the same with %s", async (_, text, name) => {
    const { problems, proposal } = await load(text, name);
    expect(problems).toEqual([]);
    expect(proposal).toEqual((await load(GRANT)).proposal);
  });

  it("may use one anchor a thousand times", async () => {
    const uses = Array.from({ length: 1000 }, (_, at) => `  - { <<: *g, agent: bot-${at} }\n`).join("");
    expect((await load(`x-g: &g ${JSON.stringify(grants[0])}\ngrants:\n${uses}`)).proposal.rules.grants).toHaveLength(
      1000,
    );
  });

  it("reads back whatever text is exported", () => {
    const text = fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.constantFrom("*", "1e3", "null", "a: b", "#"));
    fc.assert(
      fc.property(fc.array(text), text, (list, description) => {
        const yaml = toYaml({ list, description });
        expect(yaml).not.toMatch(CONTROL);
        expect(parseSource(yaml, { json: false }).value).toEqual({ list, description });
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

describe("a fault gives its line and field", () => {
  const laughs = Array.from({ length: 30 }, (_, at) => `x-${at + 1}: &a${at + 1} [*a${at}, *a${at}]`).join("\n");
  const crowd = Array.from({ length: 20_000 }, (_, at) => `a${at}`);
  const wide = { tool: "*", resource: Array(200).fill("x".repeat(60)), environment_scope: "*" };
  const shipped = {
    id: "prod-needs-human",
    effect: "deny",
    agent: "x",
    tool: "*",
    resource: "x",
    environment_scope: "*",
  };

  // biome-ignore format: a table reads best with one case to a line
  it.each([
    [GRANT.replace("get_file", "merge_pr"), /^3 grants\[0\].tool: "github.merge_pr" matches no tool.*github.merge_pull_request/],
    [GRANT.replace("acme/site", "https://github.com/acme/site"), /^4 grants\[0\].resource: is an address/],
    [`${GRANT}    whne: {}`, /^6 grants\[0\].whne: unknown field; did you mean when\?/],
    [`${GRANT}    when:`, /^6 grants\[0\].when: has no value/],
    [`${GRANT}    when:\n      pth: a`, /^7 grants\[0\].when.pth: is not a fact.*path/],
    [`${GRANT}    when: { branch: 1.10 }`, /^6 grants\[0\].when.branch: .*needs quotes/],
    [`${GRANT}    when: { __proto__: a }`, /^6 : __proto__ cannot be a name/],
    [`${GRANT}    expires_at: 2030-01-31`, /^6 grants\[0\].expires_at: .*with a zone/],
    [`${GRANT}    agent: other`, /^6 : agent is given twice/],
    [GRANT.replace("    environment_scope: development\n", ""), /^2 grants\[0\].environment_scope: required/],
    [GRANT.replace("acme/site", "*"), /^4 : a pattern that starts with \* needs quotes/],
    [GRANT.replace("acme/site", "*/site"), /^4 : .*needs quotes/],
    [GRANT.replace("acme/site", "!secret site"), /^4 : Unresolved tag/],
    [GRANT.replace("    tool", "\ttool"), /^3 : Tabs are not allowed/],
    [`${GRANT}---\n${GRANT}`, /^7 : a second document/],
    [GRANT.replace("tool: ", "tool:\u00a0"), /^3 : this line has an invisible character/],
    [`\`\`\`yaml\n${GRANT}\`\`\``, /^1 : remove the ``` lines/],
    [`\`\`\`yaml\n# rules\n${GRANT}\`\`\``, /remove the ``` lines/],
    [`\`\`\`json\n${JSON_TEXT}\n\`\`\``, /remove the ``` lines/],
    ["]".repeat(1_000_000), /^1 : Unexpected/],
    ["---\n".repeat(100_000), /a second document/],
    ["# nothing\n", /there are no rules here/],
    ["grants:\n", /there are no rules here/],
    ["tiers:\n  github.commit_files: 1", /^2 tiers.github.commit_files: a tool that writes cannot be tier 1/],
    ["limits:\n  - { agent: a, tool: github.get_file }", /^2 limits\[0\]: a limit sets/],
    ['environments:\n  - { id: a, resource: "*", environment: staging }', /^2 environments\[0\].resource: must not be a bare/],
    [JSON.stringify({ policies: [shipped] }), /policies\[0\].id: prod-needs-human ships with the plane/],
    [JSON.stringify({ roles: { r: { agents: ["a", "b"], grants: [{ ...wide, tool: "nope" }] } } }), /^1 roles.r.grants\[0\].tool/],
    [EXPECT.replace("allow", "deny"), /^7 expect\[0\].decision: expected deny, but it is allow/],
    [EXPECT.replace("site, decision", "api, decision"), /expected allow, but it is deny: .*nearest grant/],
    [EXPECT.replace("allow", "allow, environment: staging"), /expected staging, but it is development/],
    [EXPECT.replace("get_file, resource", "get_fiel, resource").replace("allow", "deny"), /expect\[0\].tool: .*did you mean github.get_file/],
    [EXPECT.replace("allow", "allow, facts: { brnch: a }"), /expect\[0\].facts.brnch: .*did you mean branch/],
    [`x-0: &a0 a\n${laughs}`, /more than 400000 values/],
    [`x-0: &a0 ${"a".repeat(100_000)}\nx-1: [${Array(1000).fill("*a0")}]`, /more than 400000 values/],
    ["x-0: &loop [*loop]", /no anchor &loop ends before this/],
    ["[".repeat(1_000_000), /nested deeper than 32/],
    [JSON.stringify({ roles: { r: { agents: crowd, grants: [wide] } } }), /here the rules pass the 5 MB/],
  ])("case %#", async (text, error) => {
    expect(await errorsOf(text)).toEqual([expect.stringMatching(error)]);
  });

  it("in JSON too, all at once", async () => {
    const text = JSON_TEXT.replace('"bot"', "7").replace('"development"', '"prod"');
    expect(await errorsOf(text, "plane.json")).toEqual(
      [
        expect.stringMatching(/^7 grants\[0\].environment_scope: expected development/),
        expect.stringMatching(/^4 grants\[0\].agent: /),
      ].reverse(),
    );
  });

  it("fails a check on a warning only with --strict", async () => {
    const file = cli.write("expired.yaml", `${GRANT}    expires_at: 2020-01-31T00:00:00Z`);
    const output = expect.stringContaining("expired.yaml:2:5: warning: grants[0]: It expired");
    expect(await cli.run("config", "check", file)).toMatchObject({ code: 0, output });
    expect(await cli.run("config", "check", file, "--strict")).toMatchObject({ code: 1, output });
  });
});
