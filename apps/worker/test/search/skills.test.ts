import { BUILTIN_SKILLS } from "@plane/registry";
import { expect, it, onTestFinished } from "vitest";
import { startWithGithub } from "../mcp/support/upstream.ts";
import { registry } from "./catalogue.ts";

it.each(BUILTIN_SKILLS)("$name names only tools that agents can call, and arguments that they have", (skill) => {
  const tools = skill.tool_names.map((name) => registry.get(name));
  expect(tools.length).toBeGreaterThan(1);
  expect(skill.tool_names.filter((_name, at) => !(tools[at]?.entry.permissionTier < 4))).toEqual([]);
  const fields = tools.flatMap((tool) => Object.keys(tool.parameters.schema.properties));
  expect(fields).toEqual(expect.arrayContaining(skill.instructions.match(/(?<= )[a-z]+_[a-z_]+/g) ?? []));
});

it("serves a skill and a search over HTTP, to an agent that may call the tools", async () => {
  const plane = await startWithGithub();
  onTestFinished(plane.stop);
  const { tool_names } = BUILTIN_SKILLS.find(({ name }) => name === "review-pull-request");
  const agent = await plane.agent({ grants: [{ tool: tool_names }] });
  const lacking = await plane.agent({ grants: [{ tool: tool_names.slice(1) }] });

  expect((await agent.request("GET", "/v1/skills")).data.items).toMatchObject([{ name: "review-pull-request" }]);
  const { data } = await agent.request("GET", "/v1/skills/review-pull-request");
  expect(data.tools).toMatchObject(tool_names.map((name) => ({ name, input_schema: { type: "object" } })));
  const found = await agent.request("GET", "/v1/tools?query=request+changes+on+a+PR&limit=1");
  expect(found.data.items).toMatchObject([{ name: "github.review_pull_request", deferred: true }]);

  expect((await lacking.request("GET", "/v1/skills")).data.items).toEqual([]);
  expect(await lacking.request("GET", "/v1/skills/review-pull-request")).toMatchObject({ status: 404 });
});
