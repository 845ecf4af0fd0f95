import {
  type CallContext,
  embeddedText,
  err,
  ok,
  PermissionTier,
  type ToolEntry,
  type ToolResult,
  toBase64,
} from "@plane/registry";
import * as z from "zod";
import type { Github } from "../api/client.ts";
import { type Bytes, toText } from "../bytes.ts";
import { githubTool } from "../define.ts";
import { readFile } from "../git/files.ts";
import { optionalRef, readingAtRef } from "../git/reading.ts";
import { filePath, repository } from "../names.ts";
import { textCursor } from "../paging.ts";

/** Fits a result's budget as base64. A multiple of three, so that the pieces can be joined before they are decoded. */
const BINARY_PIECE_BYTES = 30_000;

const parameters = z
  .strictObject({
    ...repository,
    path: filePath,
    ref: optionalRef,
    start_line: z.int().positive().optional(),
    end_line: z.int().positive().optional(),
    cursor: textCursor,
  })
  .refine(({ start_line = 1, end_line = Infinity }) => start_line <= end_line, {
    message: "must not be before start_line",
    path: ["end_line"],
  });
type Args = z.output<typeof parameters>;

export const getFile = (github: Github): ToolEntry =>
  githubTool({
    name: "github.get_file",
    description: "Read a file in a repository. A large text comes in line ranges, and a binary file as base64.",
    keywords: [
      "cat, contents, text, raw, download, source code, lines, say, config, configured, manifest",
      "lockfile, changelog, docs, dependencies, implementation, version, settings, guide",
      "instructions, component, module, script, template, current, full, snippet, inside, repo",
    ],
    toolSet: "github-repository",
    permissionTier: PermissionTier.READ_ONLY,
    parameters,
    identifiers: ["path", "ref"],
    ...readingAtRef<Args>(github, ({ path }) => [path]),
    async handler(args, { resolved: { client, ref }, masking }) {
      const { kind, sha, bytes } = await readFile(client, ref, args.path);
      const text = toText(bytes);
      // With the rest of the file in view, its id is a hash of the secret that guesses could be tried against.
      const id = text !== undefined && masking.wouldChange(text) ? undefined : sha;
      const about = { path: args.path, ref, type: kind, sha: id, size: bytes.length };
      if (text === undefined) return binaryPiece(about, bytes, args, masking);
      if (kind === "symlink") return ok({ ...about, target: text });
      const range = { startLine: args.start_line, endLine: args.end_line, cursor: args.cursor };
      return ok({ ...about, encoding: "utf-8" }, { window: { field: "content", text, ...range } });
    },
  });

function binaryPiece(
  about: object,
  bytes: Bytes,
  { path, cursor = "0" }: Args,
  masking: CallContext["masking"],
): ToolResult {
  const start = Number(cursor);
  if (!/^\d+$/.test(cursor) || start >= bytes.length)
    return err("INVALID_ARGUMENTS", "cursor: expected the cursor of an earlier read of this file", { field: "cursor" });
  // Base64 would carry a credential past the gateway's masking, and a mask would corrupt the file.
  if (masking.wouldChange(embeddedText(bytes)))
    return err("MASKED_CONTENT", `${path} is binary and holds a credential, so it cannot be shown`, {
      hint: "github.commit_files can still replace or delete it",
    });
  const end = start + BINARY_PIECE_BYTES;
  const truncated = end < bytes.length;
  const content = toBase64(bytes.subarray(start, end));
  return ok({ ...about, encoding: "base64", content, truncated, cursor: truncated ? String(end) : null });
}
