import { BUILTIN_TOOL_SETS } from "@plane/registry";
import { expect, it } from "vitest";
import { provider } from "./host.ts";

const { tools } = provider().registry;

it("keeps each tool's tier, environment, facts and schema", async () => {
  const lines = tools.map(({ name, entry, parameters }) => {
    const terms = `tier ${entry.permissionTier}, ${entry.environment ?? "production"}, facts [${entry.facts ?? ""}]`;
    return `${name}: ${terms}\n${JSON.stringify(parameters.schema)}\n`;
  });
  await expect(lines.join("\n")).toMatchFileSnapshot("catalogue.snap");
});

it.each(tools)("publishes a schema for $name that every client takes", ({ entry, parameters: { schema } }) => {
  expect(schema).toMatchObject({ type: "object", additionalProperties: false });
  expect(BUILTIN_TOOL_SETS).toHaveProperty(entry.toolSet);
  expect(Object.keys(schema.properties)).toEqual(expect.arrayContaining([...(entry.identifiers ?? [])]));
  JSON.stringify(schema, (name, value) => {
    expect(name).not.toBe("$ref");
    if (value?.type === "array") expect(value.items).toBeDefined();
    return value;
  });
});

it("puts every write in production, and gives the fact self to each that is not confined to KV", () => {
  const writes = tools.filter((tool) => tool.writes);
  expect(writes.filter(({ entry }) => entry.environment)).toEqual([]);
  expect(writes.filter(({ entry }) => !entry.facts.includes("self")).map(({ name }) => name)).toEqual([
    "cloudflare.put_kv_value",
    "cloudflare.delete_kv_value",
  ]);
});
