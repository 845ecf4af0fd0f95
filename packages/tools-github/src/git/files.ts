import { fromBase64, PlaneError } from "@plane/registry";
import type { Client } from "../api/client.ts";
import { type Bytes, blobId, toText } from "../bytes.ts";
import { qualified } from "../names.ts";
import { findEntries, kindOf, readBlob } from "./trees.ts";

export interface StoredFile {
  /** A symlink's bytes are the path that it points to. */
  kind: "file" | "symlink";
  sha: string;
  bytes: Bytes;
}

/**
 * Reads what git stores at a path. GitHub's contents API takes one request, but it follows symlinks and leaves out
 * large files, so its answer counts only if it is for this path and hashes to the id that it states.
 */
export async function readFile(client: Client, ref: string, path: string, maxBytes?: number): Promise<StoredFile> {
  const subject = `${path} at ${ref}`;
  const served = await client.read("GET /contents/{path}", { path, ref: qualified(ref) }, subject);
  if (Array.isArray(served)) throw notAFile(path, "folder");
  if (served.type === "file" && served.path === path && served.encoding === "base64") {
    const bytes = fromBase64(served.content);
    if ((await blobId(bytes)) === served.sha) return { kind: "file", sha: served.sha, bytes };
  }

  const entry = (await findEntries(client, qualified(ref), [path])).get(path);
  if (!entry) throw new PlaneError("UPSTREAM_NOT_FOUND", `there is no ${subject}`, { hint: "see github.get_tree" });
  const kind = kindOf(entry);
  if (kind === "folder" || kind === "submodule") throw notAFile(path, kind);
  return { kind, sha: entry.sha, bytes: await readBlob(client, entry, maxBytes) };
}

/** What an approver sees of a file. A binary one is named by its id, so that two versions still differ. */
export async function displayed(bytes: Bytes): Promise<string> {
  return toText(bytes) ?? `(NOT SHOWN: binary, ${bytes.length} bytes, git blob ${await blobId(bytes)})\n`;
}

function notAFile(path: string, kind: string): PlaneError {
  return new PlaneError("INVALID_ARGUMENTS", `${path} is a ${kind}, not a file`, {
    hint: "list it with github.get_tree",
    field: "path",
  });
}
