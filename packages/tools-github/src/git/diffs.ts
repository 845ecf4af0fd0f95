import { ok, type PreviewPart, type ToolResult } from "@plane/registry";
import pMap from "p-map";
import type { Client, Data } from "../api/client.ts";
import { isWithin } from "../names.ts";
import { displayed, readFile } from "./files.ts";
import { maskHunks } from "./fragments.ts";
import { PARALLEL } from "./trees.ts";

export type ChangedFile = Data<"GET /pulls/{pull_number}/files">[number];
type Comparison = Data<"GET /compare/{basehead}">;

export interface Diff {
  files: ChangedFile[];
  /** False if GitHub may have left files out. */
  complete: boolean;
}

/** A comparison or a commit lists no more files than this. */
const MAX_LISTED_FILES = 300;
/** For how many of the files that GitHub gives no patch for a preview reads both versions. */
const MAX_READ_FILES = 8;
const MAX_READ_BYTES = 1024 * 1024;
export const INCOMPLETE = "GitHub may have left files out of so large a change";
const NO_PATCH = "GitHub gives no diff for this file: it is binary, too large, or its text did not change.";

export function diffOf({ files = [] }: { files?: ChangedFile[] }): Diff {
  return { files, complete: files.length < MAX_LISTED_FILES };
}

/** What `head` changes since it parted from `base`. Each is a commit id or a qualified ref. */
export function compare(client: Client, base: string, head: string): Promise<Comparison> {
  const basehead = `${base}...${head}`;
  return client.read("GET /compare/{basehead}", { basehead }, basehead);
}

/** A rename touches both of its names. */
export function pathsOf(files: readonly ChangedFile[]): string[] {
  return [...new Set(files.flatMap((file) => [file.previous_filename ?? file.filename, file.filename]))];
}

export function filesWithin(files: readonly ChangedFile[], folder = ""): ChangedFile[] {
  return files.filter((file) => isWithin(file.filename, folder));
}

export function diffResult(about: object, { files, complete }: Diff, cursor: string | undefined): ToolResult {
  return ok(
    { ...about, changed_files: files.length, note: complete ? undefined : INCOMPLETE },
    { window: { field: "diff", text: unifiedDiff(files), cursor } },
  );
}

function unifiedDiff(files: readonly ChangedFile[]): string {
  const sections = files.map(({ filename, previous_filename, status, patch }) => {
    const from = status === "added" ? "/dev/null" : `a/${previous_filename ?? filename}`;
    const to = status === "removed" ? "/dev/null" : `b/${filename}`;
    return `--- ${from}\n+++ ${to}\n${patch ? maskHunks(patch) : NO_PATCH}\n`;
  });
  return sections.join("");
}

/** One part for each file. Padding a change until GitHub drops its patch does not hide it from the approver. */
export function previewFiles(
  client: Client,
  files: readonly ChangedFile[],
  base: string,
  head: string,
): Promise<PreviewPart[]> {
  const read = new Set(files.filter((file) => !file.patch).slice(0, MAX_READ_FILES));
  const version = async (commit: string, path: string): Promise<string> =>
    displayed((await readFile(client, commit, path, MAX_READ_BYTES)).bytes);

  async function preview(file: ChangedFile): Promise<PreviewPart> {
    const { filename, previous_filename, status, patch } = file;
    const title = `${filename} (${status}${previous_filename ? ` from ${previous_filename}` : ""})`;
    if (patch) return { title, patch: maskHunks(patch) };
    const notShown = { title: `NOT SHOWN: ${title}`, text: `${NO_PATCH} Look at it on GitHub, at commit ${head}.` };
    if (!read.has(file)) return notShown;
    try {
      const before = status === "added" ? null : await version(base, previous_filename ?? filename);
      return { title, before, after: status === "removed" ? null : await version(head, filename) };
    } catch {
      return notShown;
    }
  }
  return pMap(files, preview, PARALLEL);
}
