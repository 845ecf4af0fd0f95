import { BUILTIN_TOOL_SETS } from "@plane/registry";
import { expect, it } from "vitest";
import { newToken, registryOf, testHost } from "./host.ts";

const { tools } = registryOf(testHost({ GITHUB_TOKEN: newToken() }));

it("keeps each tool's tier, facts and schema", async () => {
  const lines = tools.map(({ name, entry, parameters }) => {
    const facts = entry.facts?.join(" ") ?? "none";
    return `${name}: tier ${entry.permissionTier}, ${entry.toolSet}${entry.deferred ? ", deferred" : ""}, facts: ${facts}\n${JSON.stringify(parameters.schema)}\n`;
  });
  await expect(lines.join("\n")).toMatchFileSnapshot("catalogue.snap");
});

it.each(tools.map((tool) => [tool.name, tool]))(
  "%s is one that clients accept and operators can review",
  (_name, tool) => {
    const { entry, parameters } = tool;
    expect(parameters.schema).toMatchObject({ type: "object", additionalProperties: false });
    expect(JSON.stringify(parameters.schema)).not.toMatch(/"\$ref"|"type":"array"(?!,"items")/);
    expect(Object.keys(parameters.schema.properties)).toEqual(expect.arrayContaining(entry.identifiers));
    expect(BUILTIN_TOOL_SETS).toHaveProperty(entry.toolSet);
    const canRelease = entry.facts?.includes("release") ?? false;
    expect(entry.facts?.includes("self") ?? false).toBe(canRelease);
    if (canRelease || entry.permissionTier === 3) expect(entry.controlPolicy).toBeDefined();
  },
);

it("points only to tools that exist", () => {
  const sources = import.meta.glob("../src/**/*.ts", { query: "?raw", import: "default", eager: true });
  const mentioned = new Set(
    Object.values(sources)
      .join()
      .match(/\bgithub\.[a-z]+_[a-z_]+/g),
  );
  expect([...mentioned].filter((name) => !tools.some((tool) => tool.name === name))).toEqual([]);
  expect(mentioned.size).toBeGreaterThan(30);
});
