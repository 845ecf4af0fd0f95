import { clip, quote } from "../errors.ts";
import { type Glob, isBareWildcard, matches } from "../patterns.ts";
import type { Matcher, Rule } from "../rules.ts";
import { isSet, type Tool } from "../tools.ts";
import { listTools, note, type Remark, warning } from "./finding.ts";

// Rules that permit, or lower an environment, more widely than they seem to.

export function* broadResources({ resources }: Matcher): Generator<Remark> {
  for (const glob of resources) {
    const { text, head, literal } = glob;
    if (literal || /[/:]/.test(head)) {
      yield* broadZone(glob);
    } else if (isBareWildcard(text)) {
      yield note("broad", "It covers every resource that the credentials reach, now and later");
    } else {
      const stranger = text.replace("*", head === "" ? "someone-else" : "-other").replaceAll("*", "x");
      yield warning("broad", `${quote(text)} does not fix the owner: it also matches ${quote(stranger)}`);
    }
  }
}

/** `zone:*example.com` is one dot short of `zone:*.example.com`. */
function* broadZone({ text, head, tail }: Glob): Generator<Remark> {
  if (head === "zone:" && /^[^.]+\./.test(tail)) {
    yield warning("broad", `${quote(text)} also matches ${quote(`${head}not-${tail}`)}`);
  }
}

/** `tools` are those that the grant may permit. */
export function* broadGrant(grant: Rule, tools: readonly Tool[]): Generator<Remark> {
  yield* broadResources(grant);
  for (const selector of grant.tools) {
    if (isBareWildcard(selector.text)) {
      yield warning("broad", "It covers every tool, including any that is added later");
    } else if (!selector.literal || isSet(selector)) {
      yield* broadSelector(selector, tools);
    }
  }
  for (const { fact, patterns } of grant.conditions) {
    if (patterns.some(({ text }) => isBareWildcard(text)))
      yield note("broad", `Its when.${clip(fact)} accepts any value`);
  }
}

function* broadSelector(selector: Glob, tools: readonly Tool[]): Generator<Remark> {
  const writing = tools.filter(
    ({ name, set = "", tier }) => (tier === 2 || tier === 3) && matches(selector, isSet(selector) ? set : name),
  );
  if (writing.length === 0) return;
  yield note("broad", `${quote(selector.text)} includes tools that are not read-only: ${listTools(writing)}`);
}
