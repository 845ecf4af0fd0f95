import { stemmer } from "stemmer";

const wordsIn = (text: string): string[] => text.trim().split(/\s+/);

const STOP_WORDS = new Set(
  wordsIn(`a about an and any are as at be been but by can could did do does for from had has have how i if in into is it
    its me my need not of on or our please should so some that the their them then there these they this those to too
    under us want was we were whether will with would yet you your`),
);

/** Other words for a word in a tool's name. They belong to no one tool, so they serve remote servers' tools as well. */
const SYNONYMS: Readonly<Record<string, string>> = {
  // Actions
  get: "read show view see fetch retrieve inspect open display print look check detail what",
  list: "show see view find browse enumerate look check all every available exist what which many",
  search: "find look lookup locate grep where",
  create: "add new make open start begin register setup raise submit",
  add: "create new leave post write attach append",
  update: "change edit modify set rename adjust switch move raise lower increase decrease",
  set: "put write save store add update change configure",
  put: "set write save store add update change",
  delete: "remove drop destroy erase unset discard evict prune clean tear rid",
  purge: "clear flush bust invalidate evict stale",
  query: "select insert count execute search",
  send: "post message notify",
  compare: "diff difference",
  deploy: "ship publish release upload push",
  promote: "rollout shift split traffic",
  rollback: "revert undo restore previous",
  dispatch: "trigger launch start kick",
  rerun: "retry repeat again",
  reply: "answer respond",
  // Things
  repository: "repo project codebase",
  tree: "directory folder",
  file: "readme source document",
  commit: "revision sha hash",
  pull: "pr mr",
  issue: "bug ticket",
  comment: "message note remark",
  check: "ci status test",
  workflow: "ci pipeline action",
  log: "output trace",
  worker: "script function serverless edge",
  secret: "credential password token key",
  zone: "domain site",
  dns: "domain subdomain hostname cname mx txt aaaa ns ip point resolve",
  record: "entry",
  cache: "cdn",
  kv: "key value store",
  value: "entry",
  namespace: "store",
  d1: "database db sql sqlite table row",
  database: "db",
  r2: "s3 object storage bucket blob",
  object: "file blob",
};

const SYNONYMS_BY_STEM = new Map(Object.entries(SYNONYMS).map(([word, others]) => [stemmer(word), others]));

/** Longer than any word. It bounds the work of stemming a term, and of looking for near ones. */
const MAX_WORD = 24;

/** The stems of a text's meaningful words, with `snake_case` and `camelCase` taken apart, and `GitHub` left whole. */
export function termsOf(text: string): string[] {
  const words = text
    .normalize("NFKC")
    .replace(/(\p{Ll}{2})(?=\p{Lu}\p{Ll}{2})(?<!Git)/gu, "$1 ")
    .toLowerCase()
    .match(/\p{L}[\p{L}\p{N}]+/gu);
  return (words ?? []).filter((word) => word.length <= MAX_WORD && !STOP_WORDS.has(word)).map(stemmer);
}

export function synonymsOf(name: string): string {
  return termsOf(name)
    .flatMap((term) => SYNONYMS_BY_STEM.get(term) ?? [])
    .join(" ");
}

/** A task often gives a value where a tool's description has the name of its kind. */
const KINDS: readonly [RegExp, string][] = [
  [/\w\.(?:[cm]?[jt]sx?|json|md|ya?ml|toml|py|go|rs|rb|java|css|html|txt|sh|lock)\b/i, "file path"],
  [/\w\.(?:com|org|net|io|dev|app)\b/i, "domain"],
  [/(?:^|[\s#])\d+(?![\d%.])/, "number"],
  [/\bv\d+\.\d/i, "version tag"],
  [/\b[A-Z]+_[A-Z_]+\b/, "variable"],
];

export function kindsIn(query: string): string {
  return KINDS.flatMap(([shape, kind]) => (shape.test(query) ? kind : [])).join(" ");
}
