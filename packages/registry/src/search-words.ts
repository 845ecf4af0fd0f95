import { stemmer } from "stemmer";

export const setOf = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Left out before words are paired, so that "back it out" has the phrase "back out". */
const FILLERS = setOf("a an the this that these those it its them my our your their me us please just");

/** These count only as part of a phrase. */
const STOP_WORDS = setOf(`about after and are as at be been before but by can could did do does down for from give go
  had has have he how if in into is like need no not of off on or out over she should so some than then there they to
  too under up want was we were what whether will with would yet you`);

/** Longer than any word. It bounds the work of stemming a term, and of looking for near ones. */
const MAX_WORD = 24;

/** The stemmer leaves "deployment" as "deploy" but turns "deploy" into "deploi". */
const stem = (word: string): string => stemmer(word).replace(/y$/, "i");

/** Takes `snake_case` and `camelCase` apart, but not `GitHub`. A pull request, however it is spelled, is one word. */
function wordsOf(text: string): string[] {
  const words = text
    .normalize("NFKC")
    .replace(/(\p{Ll}{2})(?=\p{Lu}\p{Ll}{2})(?<!Git)/gu, "$1 ")
    .toLowerCase()
    .replace(/(?<![a-z])(?:(?:pull|merge)[ _-]?request|mr|pr)s?(?![a-z])/g, "pr")
    .replace(/['’](?:s|t|d|m|ve|re|ll)\b/g, "")
    .match(/\p{L}[\p{L}\p{N}]+/gu);
  return (words ?? []).filter((word) => word.length <= MAX_WORD && !FILLERS.has(word));
}

/** The stems of a text's meaningful words. */
export function termsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !STOP_WORDS.has(word))
    .map(stem);
}

/** Each two neighbouring words as one term: "sign off" and "pull up" do not mean what their words do. */
export function pairsOf(text: string): string[] {
  const stems = wordsOf(text).map(stem);
  return stems.slice(1).map((second, at) => `${stems[at]}_${second}`);
}

/** A task often gives a value where a tool's description has the name of its kind. */
const KINDS: readonly [RegExp, string][] = [
  [
    /\w\.(?:[cm]?[jt]sx?|json|md|ya?ml|toml|py|go|rs|rb|java|css|html|txt|sh|lock|mod|xml|ini|tf|php|kt|swift|cpp)\b/i,
    "file",
  ],
  [/\b(?:[A-Z][a-z]+file|CODEOWNERS|LICENSE|CONTRIBUTING)\b|\s\.[a-z]{3}/, "file"],
  [/\w\/(?:\s|$)/, "folder"],
  [/\w\.[\w-]+\.(?:com|org|net|io|dev|app|co|ai)\b/i, "dns"],
  [/\b\d{1,3}(?:\.\d{1,3}){3}\b/, "ip"],
  [/https?:\/\//, "url"],
  [/#\d|\bGH-\d/, "issue pr"],
  [/\bpull #?\d/i, "pr"],
  [/\d ?%/, "percent"],
  [/(?:^|\bv|\s)\d+(?:\.\d+){1,2}(?!\.?\d)/i, "version tag"],
  [/\b(?=\d*[a-f])(?=[a-f]*\d)[\da-f]{7,40}\b(?!-)/, "commit"],
  [/\b(?:agent|feat|feature|fix|bugfix|hotfix|chore|release)\/\w/, "branch"],
  [/\b[A-Z]+_[A-Z_]+\b/, "variable"],
  [/_(?:KEY|TOKEN|SECRET|PASSWORD)\b/, "secret"],
  [/\b[a-z]+[A-Z][a-z]|\w\(\)/, "symbol"],
  [/[a-z]:\w/, "key"],
];

const HOSTNAME = /(?<![\w.-])(?:[\w-]+\.)*([\w-]+)\.(?:com|org|net|io|dev|app|co|ai)\b/gi;

/** Adds the kinds of a query's values. A hostname keeps only its owner, which may name a server: the rest misleads. */
export function withKinds(query: string): string {
  const kinds = KINDS.flatMap(([shape, kind]) => (shape.test(query) ? kind : []));
  return [query.replace(HOSTNAME, "$1 domain"), ...kinds].join(" ");
}
