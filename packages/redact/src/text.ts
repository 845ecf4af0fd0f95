import type { ExactValues } from "./exact-values.ts";
import { applyMasks, MASK_START, type Span } from "./mask.ts";
import { passagesAround } from "./passages.ts";
import { LONGEST_GAP } from "./private-keys.ts";
import { findFormats } from "./scan.ts";

export function findSecrets(text: string, exact: ExactValues, keyShapedOnly: boolean): Span[] {
  const spans: Span[] = [];
  findFormats(text, spans, keyShapedOnly);
  exact.find(text, spans);
  return spans;
}

/** Formats and exact values are both found in the original text, so masking one never hides half of another. */
export function maskText(text: string, exact: ExactValues, keyShapedOnly: boolean): string {
  const spans = findSecrets(text, exact, keyShapedOnly);
  if (spans.length === 0) return text;
  const masked = applyMasks(text, spans);
  // A mask changes what stands beside its neighbours, which can reveal one as a credential: a token that was glued to
  // an exact value now starts a word. Masking that too is what makes masking twice equal masking once.
  const revealed = passagesAround(masked, MASK_START, 2 * LONGEST_GAP).some(
    (passage) => findSecrets(passage, exact, keyShapedOnly).length > 0,
  );
  return revealed && findSecrets(masked, exact, keyShapedOnly).length > 0
    ? maskText(masked, exact, keyShapedOnly)
    : masked;
}
