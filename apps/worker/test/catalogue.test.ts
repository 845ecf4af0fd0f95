import { toolSets } from "@plane/registry";
import { expect, it } from "vitest";
import { registry } from "./search/catalogue.ts";

const code = (names) => names.map((name) => `\`${name}\``).join(", ");

function row({ name, entry, writes, parameters }) {
  const { properties = {}, required = [] } = parameters.schema;
  const args = Object.keys(properties).filter((each) => !["owner", "repo", "cursor", "limit"].includes(each));
  const cells = [
    `\`${name}\`${entry.deferred ? " †" : ""}`,
    `${entry.permissionTier}${writes ? ", writes" : ""}`,
    entry.environment ?? "production",
    code(entry.facts ?? []),
    code(args.map((each) => (required.includes(each) ? each : `${each}?`))),
    entry.description.replaceAll("|", "\\|"),
  ];
  return `| ${cells.join(" | ")} |`;
}

const sections = toolSets(registry.tools.map((tool) => tool.entry)).map(
  ({ name, description, tool_names }) => `## \`set:${name}\`

${description}.

| Tool | Tier | Default environment | Facts | Arguments | Does |
|---|---|---|---|---|---|
${tool_names.map((each) => row(registry.get(each))).join("\n")}
`,
);

it("docs/tools.md lists the tools as they are", async () => {
  await expect(`# Tools

<!-- Generated from the registry: pnpm exec vitest run catalogue -u -->

The ${registry.tools.length} built-in tools, by set. [Rules](rules.md) explains tiers, environments and facts, and [GitHub](github.md) and
[Cloudflare](cloudflare.md) what their facts mean. A call that carries the fact \`release\` is \`production\` whatever its default.

Every GitHub tool also takes \`owner\` and \`repo\`, and long results take \`cursor\` and \`limit\`. \`GET /v1/tools\` gives the full
schemas. † marks a deferred tool, which is listed only when a search or a skill finds it.

${sections.join("\n")}`).toMatchFileSnapshot("../../../docs/tools.md");
});
