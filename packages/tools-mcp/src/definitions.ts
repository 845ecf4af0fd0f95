import { isRecord, PlaneError } from "@plane/registry";
import type { Ask } from "./client.ts";
import { headerParameters } from "./headers.ts";
import { MAX_DEFINITION_LENGTH, publishSchema, TOO_LONG, Unusable } from "./schema.ts";
import type { Definition, Masking } from "./server.ts";

/** What a server offers. */
export interface Offer {
  definitions: Definition[];
  skipped: { name: string; reason: string }[];
}

const MAX_TOOLS = 5000;
const MAX_PAGES = 100;
/** For all pages together, and again for the definitions made of them. */
export const MAX_LIST_BYTES = 8 * 1024 * 1024;
export const MAX_LIST_VALUES = 400_000;
const MAX_LIST_NODES = 200_000;
const MAX_NAME = 128;
const HINTS = ["readOnlyHint", "destructiveHint", "idempotentHint", "openWorldHint"];

function tooMuch(what: string): PlaneError {
  return new PlaneError("TOO_LARGE", `the server's list has more than ${what}`);
}

/** The whole list or a throw: a part of it would make the other tools seem gone. */
export async function listTools(ask: Ask): Promise<unknown[]> {
  const tools: unknown[] = [];
  let cursor: unknown;
  for (let page = 0; page < MAX_PAGES; page++) {
    const result = await ask("tools/list", cursor ? { cursor } : {});
    if (!Array.isArray(result.tools)) throw new PlaneError("UPSTREAM_ERROR", "the server's answer is no list of tools");
    if (tools.length + result.tools.length > MAX_TOOLS) throw tooMuch(`${MAX_TOOLS} tools`);
    tools.push(...result.tools);
    cursor = result.nextCursor;
    if (!cursor) return tools;
  }
  throw tooMuch(`${MAX_PAGES} pages`);
}

/** Masks what a server listed, and makes definitions of it. One unusable tool does not cost the others. */
export function readOffer(listed: readonly unknown[], masking: Masking): Offer {
  const offer: Offer = { definitions: [], skipped: [] };
  const byName = Map.groupBy(listed.filter(isRecord), ({ name }) => (typeof name === "string" ? name : ""));
  let total = 0;
  let nodes = 0;
  const countNode = (): void => {
    if (++nodes > MAX_LIST_NODES) throw tooMuch(`${MAX_LIST_NODES} parts once its schemas are written out`);
  };
  for (const [name, [tool, twin]] of byName) {
    try {
      if (twin) throw new Unusable("the server lists that name twice");
      const definition = define(name, masking.redactStrings(tool) as Record<string, unknown>, countNode);
      const { length } = JSON.stringify(definition);
      if (length > MAX_DEFINITION_LENGTH) throw new Unusable(TOO_LONG);
      total += length;
      offer.definitions.push(definition);
    } catch (error) {
      if (!(error instanceof Unusable)) throw error;
      offer.skipped.push({ name: String(masking.redactStrings(name)), reason: error.message });
    }
    if (total > MAX_LIST_BYTES) throw tooMuch(`${MAX_LIST_BYTES} characters once its schemas are written out`);
  }
  return offer;
}

function define(name: string, tool: Record<string, unknown>, countNode: () => void): Definition {
  if (!name || name.length > MAX_NAME || !name.isWellFormed())
    throw new Unusable(`its name is not 1 to ${MAX_NAME} characters`);
  if (tool.name !== name) throw new Unusable("its name holds a credential");
  if (isRecord(tool.execution) && tool.execution.taskSupport === "required")
    throw new Unusable("it runs only as a task");

  const annotations = isRecord(tool.annotations) ? tool.annotations : {};
  const texts = [tool.description, tool.title].map((text) => (typeof text === "string" ? text.trim() : ""));
  return {
    name,
    description: (texts.find(Boolean) ?? name).toWellFormed(),
    input_schema: publishSchema(tool.inputSchema, countNode),
    headers: headerParameters(tool.inputSchema),
    hints: Object.fromEntries(
      HINTS.flatMap((hint) => (typeof annotations[hint] === "boolean" ? [[hint, annotations[hint]]] : [])),
    ),
  };
}
