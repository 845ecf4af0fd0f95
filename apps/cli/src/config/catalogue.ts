import type { ToolInfo } from "@plane/policy";
import { CatalogueEntry, parseJson, type Tier, tierProblem } from "@plane/protocol";
import type * as z from "zod";
import { CliError } from "../errors.ts";
import { nameOf, readText } from "../files.ts";

/** What rules are checked against: the part of `GET /admin/tools` that no setting changes. */
export const KnownTool = CatalogueEntry.pick({
  name: true,
  tool_set: true,
  default_tier: true,
  writes: true,
  fund_moving: true,
  environment: true,
  facts: true,
});
export type KnownTool = z.infer<typeof KnownTool>;

export async function readCatalogue(path: string): Promise<KnownTool[]> {
  const tools = KnownTool.array().safeParse(parseJson(await readText(path, 64), nameOf(path)));
  if (tools.success) return tools.data;
  throw new CliError(`${nameOf(path)} is not a catalogue`, {
    hint: "make one, with an operator's token: plane tools --json > catalogue.json",
  });
}

/** The tools as @plane/policy takes them. As in the plane, a tier that a tool may not have is ignored. */
export function toolInfos(catalogue: readonly KnownTool[], tiers: Readonly<Record<string, Tier>>): readonly ToolInfo[] {
  return Object.freeze(
    catalogue.map((tool) => {
      const { name, tool_set: set, facts, environment, default_tier } = tool;
      const tier = tiers[name];
      return { name, set, facts, environment, tier: tier && !tierProblem(tool, tier) ? tier : default_tier };
    }),
  );
}
