import { isUtf8 } from "node:buffer";
import { MAX_BODY_BYTES } from "@plane/protocol";
import { CliError } from "../errors.ts";
import { count } from "../output.ts";
import type { FileChange } from "./changes.ts";
import { git, gitBytes } from "./git.ts";

/** One of the `files` of `github.commit_files`. */
export interface FileRequest {
  path: string;
  content?: string;
  encoding?: "base64";
  delete?: true;
  executable?: boolean;
}

const MAX_FILES = 1000;
const EXECUTABLE = "100755";
export const IN_PARTS = "ignore what does not belong, or push some paths at a time: plane push PATH...";

export function toRequests(files: readonly FileChange[]): FileRequest[] {
  if (files.length > MAX_FILES)
    throw new CliError(`${count(files.length, "file")} changed, and one commit takes ${MAX_FILES}`, { hint: IN_PARTS });
  const contents = readBlobs(files.filter(({ status }) => status === "added" || status === "changed"));

  return files.map(({ path, status, mode }) => {
    if (status === "deleted") return { path, delete: true };
    const file = { path, executable: mode === EXECUTABLE };
    const bytes = contents.get(path);
    if (!bytes) return file;
    // `toString` keeps a byte order mark, so text encodes back to the very same bytes.
    return isUtf8(bytes) && !bytes.includes(0)
      ? { ...file, content: bytes.toString() }
      : { ...file, content: bytes.toString("base64"), encoding: "base64" };
  });
}

/** Sizes are asked first, so that a huge file is refused without being held in memory. */
function readBlobs(files: readonly FileChange[]): Map<string, Buffer> {
  const input = files.map(({ blob }) => `${blob}\n`).join("");
  const sizes = git(["cat-file", "--batch-check=%(objectsize)"], { input }).split("\n").map(Number);
  if (sizes.reduce((sum, size) => sum + size) > MAX_BODY_BYTES) {
    const largest = files[sizes.indexOf(Math.max(...sizes))]?.path;
    const message = `the changes are over the ${MAX_BODY_BYTES / 2 ** 20} MB that one commit takes; the largest is ${largest}`;
    throw new CliError(message, { hint: IN_PARTS });
  }

  // Each is a line of description, the content and a newline.
  const batch = gitBytes(["cat-file", "--batch"], { input });
  let at = 0;
  return new Map(
    files.map(({ path }, index) => {
      const start = batch.indexOf("\n", at) + 1;
      at = start + (sizes[index] ?? 0) + 1;
      return [path, batch.subarray(start, at - 1)];
    }),
  );
}
