import type { Tool } from "./registry.ts";
import { setOf } from "./search-words.ts";

/** Whether a task or a tool looks at something or changes it; `undefined` if its words do not tell. It only ranks. */
export type Intent = "read" | "write" | undefined;

/** The first words of a question, or of an order to look. */
const READS = setOf(`what which who when where why how is are was were does did has any anything anyone whether
  list show see view read fetch retrieve load download find search look locate inspect examine check verify confirm browse
  explore enumerate display print describe summarize compare diff count audit investigate identify determine
  scan analyze trace understand learn discover gather collect`);
const WRITES = setOf("create add make update change edit modify set put write save delete remove send post publish");
/** These go either way: "get the log" and "get it merged", "open the file" and "open an issue". */
const EITHER = setOf("have get open pull give tell go review query run do dump grab figure explain");

const LEAD_IN =
  /^(?:\W|please|(?:can|could|would) you|how (?:to|do i|can i)|(?:i |we )?(?:need|want) to|let's|now\b|then\b)+/;
const ASKING = /^(?:(?:tell|give|get|let) me|make sure|(?:do|have|am) (?:we|i|you))\b/;
/** What follows a verb that gives an order. It tells "release the build" from "release notes". */
const OBJECT = /^(?:an?|the|th[ie]se?|that|my|our|it|up|off|out|back|down|pr|#?\d+)$/;

function intentOf(clause: string): Intent {
  const request = clause.replace(LEAD_IN, "");
  const [verb = "", next = ""] = request.split(/[\s_'’]+/);
  if (READS.has(verb) || ASKING.test(request)) return "read";
  if (EITHER.has(verb)) return undefined;
  return WRITES.has(verb) || OBJECT.test(next) ? "write" : undefined;
}

/** The request tends to follow its reason, as in "the build timed out, run it again", so the last clause counts most. */
export function intentOfTask(query: string): Intent {
  return query
    .toLowerCase()
    .split(/[,;.:?]\s| (?:and|so) /)
    .map(intentOf)
    .findLast(Boolean);
}

/** A remote tool counts as a write until an operator says otherwise, so its name is the better guide. */
export function intentOfTool({ name, writes }: Tool): Intent {
  const words = name.split(/[._]/);
  if (!writes || words.some((word) => word === "get" || READS.has(word))) return "read";
  return words.includes("query") ? undefined : "write";
}
