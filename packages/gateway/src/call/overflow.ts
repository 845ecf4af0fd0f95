import { byteLength, type Reply, sha256 } from "@plane/protocol";
import type { ParsedCall, RestCursor } from "./call.ts";
import { lengthThatFits, staleCursor, wholeCharacter } from "./text-window.ts";

/** Leaves room for a result's other fields beside a full text or list. */
const MAX_REPLY_BYTES = 64 * 1024;
/** A write cannot be run again for more of its result, so this much of it is stored. */
const MAX_STORED = 256 * 1024;

export function parseRestCursor(cursor: unknown): RestCursor | undefined {
  const [, offset, of] = (typeof cursor === "string" && /^rest:(\d{1,9}):(\w{1,40})$/.exec(cursor)) || [];
  return of ? { offset: Number(offset), of } : undefined;
}

/** The last resort for a masked result that is still too large: its JSON is served as text, a part at a time. */
export async function fitResult(
  { rest }: ParsedCall,
  data: unknown,
  operationId?: string,
): Promise<{ reply: Reply; overflow: string | null }> {
  const json = JSON.stringify(data);
  if (!rest && (json.length * 3 <= MAX_REPLY_BYTES || byteLength(json) <= MAX_REPLY_BYTES))
    return { reply: { ok: true, data }, overflow: null };

  if (operationId) {
    const overflow = `${json.length} ${json.slice(0, wholeCharacter(json, MAX_STORED))}`;
    return { reply: storedPart(overflow, { offset: 0, of: operationId }), overflow };
  }
  const digest = (await sha256(json)).slice(0, 16);
  if (rest && rest.of !== digest) throw staleCursor();
  return { reply: part(json, json.length, rest ?? { offset: 0, of: digest }), overflow: null };
}

/** `overflow` is the result's whole length, a space, and as much of it as was kept. */
export function storedPart(overflow: string, cursor: RestCursor): Reply {
  const space = overflow.indexOf(" ");
  return part(overflow.slice(space + 1), Number(overflow.slice(0, space)), cursor);
}

function part(json: string, totalLength: number, { offset, of }: RestCursor): Reply {
  if (offset >= json.length) throw staleCursor();
  const end = wholeCharacter(
    json,
    offset + lengthThatFits(json.length - offset, (length) => json.slice(offset, offset + length)),
  );
  const more = end < json.length;
  const ending = end < totalLength ? "The rest was not kept: ask for less at a time." : "This is the last part.";
  const data = {
    truncated: end < totalLength,
    json: json.slice(offset, end),
    offset,
    total_length: totalLength,
    cursor: more ? `rest:${end}:${of}` : null,
    hint: `The result is too large for one reply, so its JSON comes in parts. ${more ? "Repeat the call with this cursor among its arguments; no write is sent again." : ending}`,
  };
  return { ok: true, data };
}
