import { createOperatorClient } from "@plane/client";
import { afterAll, expect, it } from "vitest";
import { startFake, tool } from "../../worker/test/servers/fake.ts";
import { checkStored } from "../src/host/doctor/stored.ts";
import { CONTROL, HOSTILE, startSession } from "./support/session.ts";

const { plane, cli } = await startSession({ PLANE_LOCAL: "true" });
const fake = await startFake([tool("find", { path: { type: "string" } }), tool("file", {}, { description: HOSTILE })]);
afterAll(fake.stop);
const digestOf = (review, name) => new RegExp(`^docs\\.${name}@\\S+`, "m").exec(review)[0];

it("registers a server only once the grants that would cover it are agreed to", async () => {
  const { grants } = await plane.agent({ grants: [{ tool: "*" }] });
  const refused = await cli.run("servers", "add", "docs", fake.url);
  expect(refused).toMatchObject({ code: 1, output: expect.stringContaining(`--covered-by ${grants[0].id}`) });
  expect(await cli.json("servers", "add", "docs", fake.url, "--covered-by", grants[0].id)).toMatchObject({
    waiting: 2,
  });
});

it("accepts only the definition that was reviewed", async () => {
  const review = await cli.must("servers", "review", "docs");
  expect(review).not.toMatch(CONTROL);
  fake.tools[0].description = "Does something else";
  await cli.must("servers", "refresh", "docs");

  expect(await cli.run("servers", "accept", "docs", digestOf(review, "find"))).toMatchObject({ code: 1 });
  expect(await cli.json("servers", "accept", "docs", digestOf(review, "file"))).toMatchObject({ accepted: 1 });
  expect(await cli.run("servers", "accept", "docs", "--all")).toMatchObject({ code: 2 });
  expect(await cli.must("servers", "accept", "docs", "--all", "--yes")).toContain("Does something else");
  expect(await cli.json("servers")).toMatchObject([{ accepted: 2, waiting: 0 }]);
});

it("changes one setting and keeps the others", async () => {
  await cli.must("servers", "configure", "docs", "find", "--fact", "path");
  const { settings } = await cli.json("servers", "configure", "docs", "docs.find", "--read-only");
  expect(settings).toEqual({ facts: ["path"], read_only: true });
  expect(await cli.must("servers", "tools", "docs")).toMatch(/^docs.find +accepted +yes +path/m);
});

it("checks rules for its tools offline, given the catalogue", async () => {
  const file = cli.write("plane.json", { tiers: { "docs.find": 1 } });
  expect(await cli.run("config", "check", file)).toMatchObject({
    code: 1,
    output: expect.stringContaining("--catalogue"),
  });
  await cli.must("config", "check", file, "--catalogue", cli.write("tools.json", await cli.json("tools")));
});

it("fails, as plane doctor does, when the server cannot be read, and removes it", async () => {
  fake.on["*"] = () => new Response(null, { status: 500 });
  expect((await cli.run("servers", "refresh", "docs")).code).toBe(1);
  const { code, stdout } = await cli.run("doctor");
  expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringMatching(/^mcp:docs +FAILED +.*500/m) });
  await cli.must("servers", "remove", "docs");
  expect(await cli.json("servers")).toEqual([]);
});

it("has plane doctor find a rule that a direct edit left unreadable", async () => {
  const operator = createOperatorClient({ url: plane.url, token: plane.adminToken });
  await plane.agent({ grants: [{ tool: "set:github-issues" }, { tool: "github.*", when: { path: "docs/*" } }] });
  expect(await checkStored(operator)).toMatchObject([{ name: "rules", status: "ok" }]);
  await plane.db.exec("UPDATE rules SET body = json_set(body, '$.effect', 'maybe') WHERE kind = 'grant'");
  expect(await checkStored(operator)).toMatchObject([{ status: "failed", detail: expect.stringContaining("effect") }]);
});
