import { withoutMasks } from "./mask.ts";

/** What a name says of its value: nothing, that it is secret, or that it is secret unless it is a number. */
export type Sensitivity = "plain" | "secret" | "count";

const WORD_BREAK = /[^A-Za-z]+|(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/;
const SECRET = /token|secret|passw(?:or)?d|passphrase|authorization|^(?:set )?cookies?$/;
const KEY = /keys?(?:id|pair|data|hash|value|material|pem|base)?s?\b/;
const NOT_KEYS = /\b(?:mon|don|tur|turn|hoc|joc|whis|hot|lac|mic|hic|flun|malar|smo|po|ho)keys?\b/g;
const PAGING = /\b(?:(?:next|prev|previous) ?)?(?:page|paging|pagination|continuation|next|prev|previous) ?token$/;
const COUNT = /(?:tokens|keys|secrets)\b|\b(?:count|total|num|max|min|limit|length|size|usage|used|budget)\b/;
const NEVER_A_COUNT = /passw|passphrase|authorization/;

export function sensitivityOf(name: string): Sensitivity {
  // A mask's kind is not part of the name, or masking twice would blank what masking once kept.
  const unmasked = withoutMasks(name);
  const words = unmasked.split(WORD_BREAK).join(" ").trim().toLowerCase();
  const rest = words.replace(PAGING, "").replace(NOT_KEYS, "");
  // Odd capitals, as in `passWord`, split a word in two.
  const isSecret = SECRET.test(rest) || KEY.test(rest) || (rest === words && SECRET.test(unmasked.toLowerCase()));
  if (!isSecret) return "plain";
  return COUNT.test(words) && !NEVER_A_COUNT.test(words) ? "count" : "secret";
}
