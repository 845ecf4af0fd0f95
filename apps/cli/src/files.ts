import { createReadStream, createWriteStream } from "node:fs";
import { lstat, rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { getSystemErrorMap } from "node:util";
import { CliError } from "./errors.ts";

/** How a file is named in messages. `-` is standard input. */
export function nameOf(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** A file's text, piece by piece. A byte order mark is dropped. */
export async function* readPieces(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const bytes of path === "-" ? process.stdin : createReadStream(path))
      yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_ENCODING_INVALID_ENCODED_DATA")
      throw fileError(error, `cannot read ${nameOf(path)}`);
    throw new CliError(`${nameOf(path)} is not UTF-8 text`, { hint: "save it as UTF-8" });
  }
}

export async function readText(path: string, maxMegabytes: number): Promise<string> {
  let text = "";
  for await (const piece of readPieces(path)) {
    text += piece;
    if (text.length > maxMegabytes * 2 ** 20) throw new CliError(`${nameOf(path)} is larger than ${maxMegabytes} MB`);
  }
  return text;
}

/** The file appears only once it is whole, so that one cut short is never taken for all there is. */
export async function writeWhole(
  path: string,
  pieces: AsyncIterable<string> | readonly string[],
  { replace }: { replace: boolean },
): Promise<void> {
  const existing = await lstat(path).catch(() => undefined);
  if (existing && !existing.isFile()) throw new CliError(`${path} is not a regular file`);
  if (existing && !replace) throw new CliError(`${path} already exists`, { hint: "nothing was written" });
  const partial = `${path}.${process.pid}.partial`;
  try {
    await pipeline(pieces, createWriteStream(partial, { flags: "wx", mode: existing?.mode }));
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true });
    throw fileError(error, `cannot write ${path}`);
  }
}

function fileError(error: unknown, attempt: string): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  const [, reason] = getSystemErrorMap().get(errno ?? 0) ?? [];
  return reason ? new CliError(`${attempt}: ${reason}`, { cause: error }) : error;
}
