import { base64Argument, type CallContext, PlaneError, type PreviewPart } from "@plane/registry";
import * as z from "zod";
import type { Api } from "../api.ts";
import { type Bytes, readable } from "../values.ts";
import { scriptPath, type Worker } from "./state.ts";

const ES_MODULE = "application/javascript+module";

/** By file extension, as Wrangler's default rules have it. */
const TYPES = new Map([
  ["js", ES_MODULE],
  ["mjs", ES_MODULE],
  ["cjs", "application/javascript"],
  ["txt", "text/plain"],
  ["html", "text/plain"],
  ["sql", "text/plain"],
  ["map", "application/source-map"],
  ["wasm", "application/wasm"],
  ["bin", "application/octet-stream"],
]);

/** Only these come as base64, so that source code is always something the approver can read. */
const BINARY = /\.(?:wasm|bin)$/;

function typeOf(name: string): string | undefined {
  return TYPES.get(/\.(\w+)$/.exec(name)?.[1] ?? "");
}

const moduleName = z
  .string()
  .trim()
  .max(255)
  .overwrite((name) => name.replace(/^\.\//, ""))
  .refine((name) => name.split("/").every((part) => /^[\w@][\w@.+-]*$/.test(part)), {
    error: "expected a relative path, such as lib/util.js",
  })
  .refine(typeOf, {
    error: `expected a name that ends in ${[...TYPES.keys()].map((end) => `.${end}`).join(", ")}; nothing is compiled or bundled`,
  });

export const Modules = z
  .array(z.strictObject({ name: moduleName, content: z.string().describe("Text; base64 for .wasm and .bin.") }))
  .min(1)
  .max(100)
  .refine(([entry]) => !entry || typeOf(entry.name) === ES_MODULE, "the first is the entry, and must be .js or .mjs")
  .refine((modules) => new Set(modules.map(({ name }) => name)).size === modules.length, "two have the same name");

export interface Module {
  name: string;
  bytes: Bytes;
}

export function decodeModules(modules: z.infer<typeof Modules>, context: CallContext): Module[] {
  return modules.map(({ name, content }, index) => ({
    name,
    bytes: BINARY.test(name)
      ? base64Argument(content, `modules[${index}].content`, context.masking)
      : new TextEncoder().encode(content),
  }));
}

/** The form that Wrangler sends: the metadata as one JSON field, then a file for each module. */
export function uploadForm(metadata: object, modules: readonly Module[]): FormData {
  const form = new FormData();
  form.set("metadata", JSON.stringify({ main_module: modules[0]?.name, ...metadata }));
  for (const { name, bytes } of modules) form.set(name, new File([bytes], name, { type: typeOf(name) }));
  return form;
}

/** Past this, the old code is a bundle that nobody reads, and a diff against it could be too large to review. */
const MAX_DIFFED_BYTES = 256 * 1024;

/** Every new module, as a diff against the live one where that is to be had, and otherwise whole. */
export async function previewModules(
  api: Api,
  worker: Worker | null,
  modules: readonly Module[],
): Promise<PreviewPart[]> {
  const old = worker ? await readLiveModules(api, worker) : [];
  const diffed = (old ?? []).reduce((sum, { bytes }) => sum + bytes.length, 0) <= MAX_DIFFED_BYTES ? old : undefined;
  const listing = (all: readonly Module[]): string =>
    all.map(({ name, bytes }) => `${name} (${bytes.length} bytes)\n`).join("");
  const code = modules.map(async ({ name, bytes }): Promise<PreviewPart> => {
    const after = await readable(bytes);
    if (!diffed) return { title: `${name} (whole: the live code is not compared)`, text: after };
    const before = diffed.find((module) => module.name === name);
    return { title: name, before: before ? await readable(before.bytes) : null, after };
  });
  const before = old ? listing(old) : "(not read)\n";
  return [
    { title: "Modules, the entry first", before: worker && before, after: listing(modules) },
    ...(await Promise.all(code)),
  ];
}

async function readLiveModules(api: Api, worker: Worker): Promise<Module[] | undefined> {
  // The download does not say which version it is, so it is trusted only where there is one that it can be.
  if (!worker.isSettled) return undefined;
  try {
    const { bytes, headers } = await api.download({ path: scriptPath(api, worker.name, "content", "v2") });
    const form = await new Response(bytes, {
      headers: { "content-type": headers.get("content-type") ?? "" },
    }).formData();
    const modules = [...form].map(async ([name, part]) => ({
      name,
      bytes: new Uint8Array(await new Blob([part]).arrayBuffer()),
    }));
    const entry = headers.get("cf-entrypoint");
    return (await Promise.all(modules)).sort((a, b) => Number(b.name === entry) - Number(a.name === entry));
  } catch (thrown) {
    // Without the old code the approver still sees all of the new.
    if (thrown instanceof PlaneError && thrown.code === "UPSTREAM_THROTTLED") throw thrown;
    return undefined;
  }
}
