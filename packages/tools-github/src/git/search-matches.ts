import { type CallContext, unlessMissing } from "@plane/registry";
import pMap from "p-map";
import type { Client, FoundCode } from "../api/client.ts";
import { toText } from "../bytes.ts";
import { maskFragment } from "./fragments.ts";
import { MODE, PARALLEL, readBlob } from "./trees.ts";

interface Match {
  path: string;
  fragments: string[];
}

/** Each costs a request. GitHub searches no file over 384 KB. */
const MAX_READ_FILES = 30;

/**
 * GitHub also matches the text behind a mask, so a bare hit would confirm a guess at a secret. A file counts only if
 * each word shows where an agent could read it: in its path, in its masked fragments or, failing that, in the masked file.
 * `complete` is false if there were too many files to read, and some were dropped unread.
 */
export async function visibleMatches(
  client: Client,
  found: FoundCode["items"],
  words: readonly string[],
  { redact }: CallContext["masking"],
): Promise<{ matches: Match[]; complete: boolean }> {
  const candidates = found.map(({ path, sha, text_matches = [] }) => {
    const fragments = text_matches.map(({ fragment = "" }) => redact(maskFragment(fragment)));
    const shown = [path, ...fragments].join("\n").toLowerCase();
    return { path, sha, fragments, unseen: words.filter((word) => !shown.includes(word)) };
  });
  const doubtful = candidates.filter(({ unseen }) => unseen.length > 0);

  async function confirm(candidate: (typeof candidates)[number]): Promise<void> {
    const bytes = await unlessMissing(readBlob(client, { ...candidate, mode: MODE.file }));
    const shown = redact((bytes && toText(bytes)) ?? "").toLowerCase();
    candidate.unseen = candidate.unseen.filter((word) => !shown.includes(word));
  }
  await pMap(doubtful.slice(0, MAX_READ_FILES), confirm, PARALLEL);

  return {
    matches: candidates.filter(({ unseen }) => unseen.length === 0).map(({ path, fragments }) => ({ path, fragments })),
    complete: doubtful.length <= MAX_READ_FILES,
  };
}
