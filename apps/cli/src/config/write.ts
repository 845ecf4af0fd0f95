import { CONFIG_SECTIONS, type Config, isShipped, withId } from "@plane/protocol";
import { operatorClient } from "../connection.ts";
import { writeWhole } from "../files.ts";
import { type JsonOption, note, print, printJson, safeJson } from "../output.ts";
import { isJsonName } from "./load.ts";
import { jsonSchema } from "./schema.ts";
import { parseSource } from "./source.ts";
import { STARTER } from "./starter.ts";
import { toYaml } from "./to-yaml.ts";

const HEADING = "# Every rule of the plane but the two shipped policies, which always stay.\n";

async function write(path: string, text: string, replace: boolean): Promise<void> {
  if (path === "-") return print(text.trimEnd());
  await writeWhole(path, [text], { replace });
  note(`Wrote ${path}.`);
}

export async function writeStarter(path: string): Promise<void> {
  if (!isJsonName(path)) return write(path, STARTER, false);
  const { roles, policies, limits, expect } = parseSource(STARTER, { json: false }).value as Record<string, unknown>;
  await write(path, `${safeJson({ roles, policies, limits, expect }, 2)}\n`, false);
}

export async function printSchema(): Promise<void> {
  printJson(jsonSchema());
}

/** An existing file is kept unless `force` is given: its roles, expectations and comments are not in the plane. */
export async function exportConfig(options: JsonOption & { out?: string; force?: boolean }): Promise<void> {
  const { out = "-" } = options;
  const file = await toFile(await operatorClient().getConfig());
  const text = options.json || isJsonName(out) ? `${safeJson(file, 2)}\n` : HEADING + toYaml(file);
  await write(out, text, options.force ?? false);
}

/** An id that was made from its rule's content is left out, since reading the file makes it again. */
async function toFile(live: Config): Promise<object> {
  const file: Record<string, unknown> = {};
  for (const [section, kind] of CONFIG_SECTIONS) {
    const written = [];
    for (const { id, ...content } of live[section]) {
      if (isShipped(kind, id)) continue;
      const implied = (kind === "grant" || kind === "limit") && (await withId(kind, content as { id?: string })).id;
      written.push({ ...(id !== implied && { id }), ...("agent" in content && { agent: content.agent }), ...content });
    }
    file[section] = written;
  }
  return { ...file, tiers: live.tiers };
}
