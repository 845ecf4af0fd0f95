import type { PreviewPart } from "@plane/registry";
import pMap from "p-map";
import type { Client } from "../api/client.ts";
import { toText } from "../bytes.ts";
import type { Change } from "./changes.ts";
import { isOnePlainFile } from "./commit.ts";
import { displayed } from "./files.ts";
import { type Entry, MAX_FILE_BYTES, MODE, PARALLEL, readBlob, requireRoomFor } from "./trees.ts";

export function previewFirstCommit(changes: readonly Change[]): PreviewPart[] {
  if (isOnePlainFile(changes)) return [];
  const text = `The repository is empty, so ${changes[0]?.path} arrives in a commit of its own, and a second one follows.`;
  return [{ title: "Two commits", text }];
}

const isReadable = ({ size = 0 }: Entry): boolean => size <= MAX_FILE_BYTES;

export function previewChanges(client: Client, changes: readonly Change[]): Promise<PreviewPart[]> {
  requireRoomFor(
    changes.flatMap(({ before, bytes }) => (before && bytes !== undefined && isReadable(before) ? before : [])),
  );
  return pMap(changes, (change) => previewChange(client, change), PARALLEL);
}

async function previewChange(client: Client, change: Change): Promise<PreviewPart> {
  const { path, before, original, edits, masked, mode, bytes } = change;
  const notes = [bytes === null ? "removed" : before ? "modified" : "added"];
  if (bytes !== null && mode !== (before?.mode ?? MODE.file))
    notes.push(mode === MODE.executable ? "made executable" : "no longer executable");
  const title = `${path} (${notes.join(", ")})`;
  if (bytes === undefined) return { title, text: "The content stays as it is." };
  if (masked) return { title, ...masked };
  if (edits && bytes && toText(bytes) === undefined)
    return { title, text: `The file is not UTF-8 text. These edits are made:\n${JSON.stringify(edits, null, 2)}` };
  const after = bytes && (await displayed(bytes));
  if (!before) return { title, before: null, after };
  if (!isReadable(before))
    return { title, before: `(NOT SHOWN: ${before.size} bytes, git blob ${before.sha})\n`, after };
  return { title, before: await displayed(original ?? (await readBlob(client, before))), after };
}
