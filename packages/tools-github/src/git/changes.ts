import { base64Argument, type CallContext, fromBase64, PlaneError } from "@plane/registry";
import pMap from "p-map";
import * as z from "zod";
import type { Client } from "../api/client.ts";
import { type Bytes, fromText } from "../bytes.ts";
import { filePath } from "../names.ts";
import { applyEdits, type Edit, type Edited } from "./edits.ts";
import { type Entry, kindOf, MODE, PARALLEL, parentsOf, readBlob, requireRoomFor } from "./trees.ts";

const MAX_FILES = 1000;
const MAX_EDITS = 100;

const text = z
  .string()
  .refine((value) => value.isWellFormed(), "holds half of a surrogate pair, which UTF-8 cannot store");

const fileRequest = z
  .strictObject({
    path: filePath,
    content: text.optional().describe("The whole new content."),
    encoding: z.enum(["utf-8", "base64"]).optional().describe("base64 for binary content."),
    edits: z
      .array(z.strictObject({ find: text.min(1), replace: text }))
      .min(1)
      .max(MAX_EDITS)
      .optional()
      .describe("Applied in order. Each find must occur exactly once. A line that holds a mask cannot be changed."),
    delete: z.boolean().optional(),
    executable: z.boolean().optional().describe("Left out, the file keeps its mode."),
  })
  .superRefine((file, context) => {
    const refuse = (message: string, ...path: string[]): void => context.addIssue({ code: "custom", message, path });
    const actions = [file.content !== undefined, file.edits, file.delete].filter(Boolean).length;
    if (actions > 1 || (actions === 0 && file.executable === undefined))
      refuse("give exactly one of content, edits and delete: true");
    if (file.delete && file.executable) refuse("a deleted file cannot be executable", "executable");
    if (file.encoding === "base64" && !isBase64(file.content)) refuse("expected base64, as encoding says", "content");
  });
export type FileRequest = z.output<typeof fileRequest>;

export const fileRequests = z
  .array(fileRequest)
  .min(1)
  .max(MAX_FILES)
  .superRefine((files, context) => {
    const taken = new Set(files.flatMap(({ path }) => parentsOf(path)));
    for (const [index, { path }] of files.entries()) {
      if (taken.has(path))
        context.addIssue({ code: "custom", path: [index, "path"], message: "is given twice, or also as a folder" });
      taken.add(path);
    }
  });

export interface Change {
  path: string;
  before: Entry | undefined;
  /** The old content, if the plan had to read it. */
  original?: Bytes;
  edits?: readonly Edit[];
  masked?: Edited["masked"];
  mode: typeof MODE.file | typeof MODE.executable;
  /** `null` deletes the file, and `undefined` keeps its content. */
  bytes: Bytes | null | undefined;
}

/** Works out every file's new content and mode from what `entries` says is there now. It changes nothing. */
export async function planChanges(
  client: Client,
  files: readonly FileRequest[],
  entries: ReadonlyMap<string, Entry>,
  masking: CallContext["masking"],
): Promise<Change[]> {
  for (const [index, file] of files.entries()) requirePlace(file, entries, `files[${index}].path`);
  requireRoomFor(files.map(({ path, edits }) => edits && entries.get(path)));

  async function plan(file: FileRequest, index: number): Promise<Change> {
    const { path, edits } = file;
    const field = `files[${index}]`;
    const before = entries.get(path);
    const mode = (file.executable ?? before?.mode === MODE.executable) ? MODE.executable : MODE.file;
    if (file.delete) return { path, before, mode, bytes: null };
    if (!edits || !before) return { path, before, mode, bytes: contentOf(file, masking, field) };
    const original = await readBlob(client, before);
    return { path, before, original, edits, mode, ...applyEdits(original, edits, { path, field }, masking) };
  }
  return pMap(files, plan, PARALLEL);
}

/** Git would silently replace a folder, link or submodule with the file, and so change paths that no rule was asked about. */
function requirePlace(file: FileRequest, entries: ReadonlyMap<string, Entry>, field: string): void {
  for (const path of [...parentsOf(file.path), file.path]) {
    const entry = entries.get(path);
    const expected = path === file.path ? "file" : "folder";
    if (!entry || kindOf(entry) === expected) continue;
    if (expected === "file" && kindOf(entry) === "symlink" && file.delete) continue;
    throw new PlaneError("INVALID_ARGUMENTS", `${path} is a ${kindOf(entry)}, not a ${expected}`, {
      hint: "name each file by its real path: the plane never writes through a link, or over a folder",
      field,
    });
  }
  if (file.content === undefined && !entries.has(file.path))
    throw new PlaneError("UPSTREAM_NOT_FOUND", `${file.path} does not exist on this branch`, {
      hint: "check the path, or give content to create the file",
      field,
    });
}

function contentOf(
  { content, encoding }: FileRequest,
  masking: CallContext["masking"],
  field: string,
): Bytes | undefined {
  if (content === undefined) return undefined;
  return encoding === "base64" ? base64Argument(content, `${field}.content`, masking) : fromText(content);
}

function isBase64(content: string | undefined): boolean {
  try {
    return content !== undefined && fromBase64(content).length >= 0;
  } catch {
    return false;
  }
}
