import { nearest } from "@plane/policy";
import { type CatalogueEntry, isRecord, type ToolListing, type ToolSet } from "@plane/protocol";
import { agentClient, hasOperatorToken, operatorClient, setting } from "../connection.ts";
import { CliError } from "../errors.ts";
import { type JsonOption, listed, oneLine, print, printFields, printTable, show } from "../output.ts";
import { gather } from "../pages.ts";

type Options = JsonOption & { asAgent?: boolean };
type Listed = ToolListing & Partial<CatalogueEntry>;

const TIERS = { 1: "1 read-only", 2: "2 confirm once", 3: "3 always confirm", 4: "4 manual only" };

/** An operator sees every tool. An agent sees what it may call, and its deferred tools only by searching. */
async function findTools(words: readonly string[], { asAgent }: Options): Promise<Listed[]> {
  if (asAgent || (!hasOperatorToken() && setting("PLANE_AGENT_TOKEN"))) {
    const agent = agentClient();
    return gather((paging) => agent.listTools({ query: { ...paging, query: words.join(" ") || undefined } }));
  }
  const plane = operatorClient();
  return (await gather((query) => plane.listCatalogue({ query }))).filter(({ name, tool_set, description }) => {
    const text = `${name} ${tool_set} ${description}`.toLowerCase();
    return words.every((word) => text.includes(word.toLowerCase()));
  });
}

export async function listTools(words: string[], options: Options): Promise<void> {
  show(options, await findTools(words, options), (tools) =>
    printTable(
      tools,
      {
        TOOL: (tool) => tool.name,
        TIER: (tool) => TIERS[tool.tier],
        SET: (tool) => tool.tool_set,
        NEEDS: (tool) => tool.unavailable && (tool.unavailable.setting ?? tool.unavailable.code),
        DESCRIPTION: (tool) => tool.description.split(/(?<=\.)\s/, 1)[0],
      },
      "No tools.",
    ),
  );
}

export async function showTool(name: string, options: Options): Promise<void> {
  const tools = await findTools([name], options);
  const tool = tools.find((each) => each.name === name);
  if (!tool) {
    const known = [...tools, ...(await findTools([], options))].map((each) => each.name);
    const guess = nearest(name, known);
    throw new CliError(`you can see no tool named ${name}`, { hint: guess && `did you mean ${guess}?` });
  }
  show(options, tool, () => {
    printFields({
      tool: tool.name,
      description: tool.description,
      tier: TIERS[tool.tier],
      set: tool.tool_set,
      writes: tool.writes,
      "default environment": tool.environment,
      facts: listed(tool.facts),
      unavailable: tool.unavailable && [tool.unavailable.message, tool.unavailable.hint].filter(Boolean).join("; "),
    });
    print();
    printTable(
      [...argumentsOf(tool.input_schema, "")],
      {
        ARGUMENT: (each) => each.name,
        TYPE: ({ schema }) => (Array.isArray(schema.enum) ? schema.enum.join("|") : oneLine(schema.type as string)),
        REQUIRED: (each) => (each.required ? "yes" : "no"),
        DESCRIPTION: ({ schema }) => schema.description as string,
      },
      "It takes no arguments.",
    );
  });
}

type Schema = Record<string, unknown>;

/** Each property, followed by those of the objects inside it: `files`, `files[].path`. */
function* argumentsOf(parent: Schema, prefix: string): Generator<{ name: string; required: boolean; schema: Schema }> {
  for (const [field, schema] of Object.entries(isRecord(parent.properties) ? parent.properties : {})) {
    if (!isRecord(schema)) continue;
    const name = prefix + field;
    yield { name, schema, required: Array.isArray(parent.required) && parent.required.includes(field) };
    yield* isRecord(schema.items) ? argumentsOf(schema.items, `${name}[].`) : argumentsOf(schema, `${name}.`);
  }
}

export async function listToolSets(options: JsonOption): Promise<void> {
  show(options, (await operatorClient().listToolSets()).items, (sets) =>
    printTable<ToolSet>(sets, {
      SET: (set) => `set:${set.name}`,
      TOOLS: (set) => set.tool_names.length,
      DESCRIPTION: (set) => set.description,
    }),
  );
}
