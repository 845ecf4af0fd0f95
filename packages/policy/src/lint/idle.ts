import { misfits } from "../check.ts";
import { RELEASE, releasedBy } from "../classify.ts";
import { bitOf, environmentsIn } from "../environments.ts";
import { NO_FACTS } from "../facts.ts";
import type { ToolProfile } from "../plans.ts";
import type { Matcher, Rule } from "../rules.ts";
import { possibleEnvironments } from "../screen.ts";
import { isSet } from "../tools.ts";
import type { EnvironmentRule, ToolInfo } from "../types.ts";
import { type Remark, warning } from "./finding.ts";

// Rules, or parts of them, that can match no call.

export function* idleSelectors(
  written: Pick<EnvironmentRule, "tool" | "when">,
  rule: Matcher,
  tools: readonly ToolInfo[] | undefined,
): Generator<Remark> {
  if (tools) {
    for (const { field, problem } of misfits(written, tools))
      yield warning("matches-nothing", `Its ${field} ${problem}`);
  } else if (rule.tools.some(isSet)) {
    yield warning("matches-nothing", "Without a catalogue of tools, a set permits no tool and restricts every tool");
  }
}

/** `tools` are those that the grant may permit. `classified` is false if requests may bring their own environment. */
export function* idleGrant(grant: Rule, tools: readonly ToolProfile[], classified: boolean): Generator<Remark> {
  if (tools.length === 0) return;
  if (tools.every(({ tier }) => tier === 4)) {
    yield warning("matches-nothing", "Its tools are all manual-only, so no agent can run them");
    return;
  }
  const reachable = (tool: ToolProfile): boolean =>
    grant.resources.some(
      (resource) => possibleEnvironments(tool, { resource, facts: NO_FACTS }, grant.conditions) & grant.scope,
    );
  if (classified && !tools.some(reachable)) {
    const scope = environmentsIn(grant.scope).join(" or ");
    yield warning("matches-nothing", `No environment rule or tool default puts its resources in ${scope}`);
  }
}

export function* idleClassifier(rule: Matcher): Generator<Remark> {
  const lowersRelease = rule.scope !== bitOf("production") && rule.conditions.some(({ fact }) => fact === RELEASE);
  if (lowersRelease && releasedBy(rule).length < rule.resources.length) {
    yield warning(
      "matches-nothing",
      "A release leaves production only on a resource named exactly, never by a pattern",
    );
  }
}
