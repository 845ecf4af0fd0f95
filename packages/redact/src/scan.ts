import { FORMATS } from "./formats.ts";
import type { Span } from "./mask.ts";
import { findPrivateKeys } from "./private-keys.ts";
import { isKeyShaped } from "./shapes.ts";

const MATCHERS = FORMATS.map((format) => ({
  ...format,
  pattern: new RegExp(`(?:${format.lead.source})(${format.body.source})`, "g"),
}));

/** Adds the span of every credential in a known format. With `keyShapedOnly`, none that could be code. */
export function findFormats(text: string, spans: Span[], keyShapedOnly: boolean): void {
  findPrivateKeys(text, spans);
  for (const { kind, pattern, announced, pick } of MATCHERS) {
    for (const match of text.matchAll(pattern)) {
      const body = match[1] ?? "";
      const secret = pick ? pick(body) : body;
      if (secret === "" || (keyShapedOnly && announced && !isKeyShaped(secret))) continue;
      const bodyStart = match.index + match[0].length - body.length;
      spans.push({ start: announced ? bodyStart : match.index, end: bodyStart + secret.length, kind });
    }
  }
}
