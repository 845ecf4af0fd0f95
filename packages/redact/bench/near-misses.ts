const BEGIN = "-----BEGIN PRIVATE KEY-----";
const END = "-----END PRIVATE KEY-----";

export const NEAR_MISSED_VALUE = `b${"a".repeat(63)}`;

/** Single lines that almost match over and over, or match without end: `start`, then `piece` repeated. */
export const NEAR_MISSES: Record<string, { start?: string; piece: string }> = {
  "prefixes with no token": { piece: "ghp_ sk- AKIA xoxb- npm_ " },
  "one endless token": { start: "ghs_", piece: "aB3.x-" },
  "endless dotted words": { start: "ghs_", piece: "word." },
  "many tokens": { piece: `ghp_${"aB3".repeat(12)} ` },
  "keys joined like base64": { piece: `AKIA${"A1".repeat(8)}+` },
  "tokens that end in the next lead": { piece: "bearer a1b2c3d4e5." },
  "links within links": { piece: "%26token%3Da1b2" },
  "JWT headers with no dot": { piece: "-eyJ" },
  "Bearer and words": { piece: "Bearer tokens " },
  "endless Bearer words": { start: "Bearer ", piece: "someName_" },
  "URLs with no host": { piece: "://a:" },
  "passwords with no @": { piece: `://a:${"b:".repeat(500)}` },
  "only @": { start: "://", piece: "@" },
  "names with no value": { piece: "?token=&token:" },
  "only =": { start: "?sig=", piece: "a=" },
  "BEGIN with no key": { piece: BEGIN },
  "END with no key": { piece: `${"ab ".repeat(40)}${END}` },
  "a key with no END": { start: BEGIN, piece: "QUJD" },
  backslashes: { start: BEGIN, piece: "\\" },
  "most of an exact value": { piece: "a" },
};
