// Prints everything that is masked in text that should hold no live credential, for a person to judge.

import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Span } from "../src/mask.ts";
import { findFormats } from "../src/scan.ts";
import { webhookPayloads } from "./inputs.ts";

const PACKAGES = ["typescript", "wrangler", "vitest", "@types/node", "@cloudflare/workers-types", "dependency-cruiser"];

function sourceFiles(folder: string): string[] {
  return readdirSync(realpathSync(folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.(?:[cm]?[jt]s|md)$/.test(entry.name))
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), "utf8"));
}

function report(name: string, texts: string[]): void {
  const hits = texts.flatMap((text) => {
    const spans: Span[] = [];
    findFormats(text, spans, false);
    return spans.map(({ start, end, kind }) => {
      const excerpt = `${text.slice(Math.max(0, start - 40), start)}«${text.slice(start, Math.min(end, start + 50))}»`;
      return `  ${kind}: ${JSON.stringify(excerpt)}`;
    });
  });
  const megabytes = texts.reduce((sum, { length }) => sum + length, 0) / 1e6;
  console.log([`${name}: ${hits.length} in ${megabytes.toFixed(1)} MB`, ...new Set(hits)].join("\n"));
}

for (const name of PACKAGES) report(name, sourceFiles(join(import.meta.dirname, "../../../node_modules", name)));
report("webhook payloads", [JSON.stringify(webhookPayloads(), null, 2)]);
