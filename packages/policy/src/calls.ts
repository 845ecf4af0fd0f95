import { classify } from "./classify.ts";
import { bitOf, strictest } from "./environments.ts";
import { NO_FACTS } from "./facts.ts";
import { awaitingConfirmation, byDefault, byPolicy, byRegistry, judge, judgeManual, type Situation } from "./judge.ts";
import { foldCase, toGlob, toLiteral } from "./patterns.ts";
import type { Plan } from "./plans.ts";
import { reasonFor, reasonForFault } from "./reasons.ts";
import { certainPolicy, mayBeGranted, type Prospect } from "./screen.ts";
import type { Call, CallDecision, ClassifiedTarget, Decision, Target } from "./types.ts";

interface Answer {
  readonly target: ClassifiedTarget;
  readonly decision: Decision;
}

const ANY_RESOURCE = toGlob("*");

export function decideCall(plan: Plan, call: Call, now: number): CallDecision {
  const confirms = new Set<string>();
  const answers = call.targets.map((given): Answer => {
    const { target, at } = situate(plan, given, now);
    const decision = call.manual ? judgeManual(plan, at) : judge(plan, at);
    if (decision.decision === "require_approval") for (const id of awaitingConfirmation(plan, at)) confirms.add(id);
    return { target, decision };
  });
  const targets = answers.map(({ target }) => target);
  const result = conclude(call, answers, targets) ?? refuse("it has no target");
  if (result.decision === "require_approval") result.confirms = [...confirms].sort();
  return result;
}

export function screenCall(plan: Plan, call: Call, now: number): CallDecision | undefined {
  if (call.targets.length === 0) {
    const decision = certainDeny(plan, call, { resource: ANY_RESOURCE, facts: NO_FACTS }, now);
    const { agent, tool } = call;
    return (
      decision && {
        ...decision,
        resource: "*",
        reason: reasonFor(decision, { agent, tool }),
        targets: [],
        confirms: [],
      }
    );
  }
  const denies = call.targets.map(({ resource, facts = NO_FACTS }) =>
    certainDeny(plan, call, { resource: toLiteral(foldCase(resource)), facts }, now),
  );
  if (denies.every((deny) => deny === undefined)) return undefined;

  const situated = call.targets.map((target) => situate(plan, target, now));
  const answers = situated.flatMap(({ target, at }, index): Answer[] => {
    const deny = denies[index];
    if (!deny) return [];
    // A grant may be of no use because a deny stands in its way, and that is the more useful thing to be told.
    const soFar = deny.source === "default-deny" ? judge(plan, at) : deny;
    return [{ target, decision: soFar.decision === "deny" ? soFar : deny }];
  });
  const targets = situated.map(({ target }) => target);
  return conclude(call, answers, targets);
}

export function refuse(fault: string): CallDecision {
  return { ...byDefault("production"), resource: "*", reason: reasonForFault(fault), targets: [], confirms: [] };
}

function certainDeny(plan: Plan, call: Call, prospect: Prospect, now: number): Decision | undefined {
  const policy = certainPolicy(plan, prospect);
  if (policy) return byPolicy(policy, "production");
  if (plan.tool.tier === undefined) return byRegistry("deny", "unknown-tool", "production");
  if (call.manual) return undefined;
  if (!mayBeGranted(plan, prospect, now)) return byDefault("production");
  return plan.tool.tier === 4 ? byRegistry("deny", "manual-only", "production") : undefined;
}

function situate(plan: Plan, given: Target, now: number): { target: ClassifiedTarget; at: Situation } {
  const { resource, facts = NO_FACTS } = given;
  const folded = foldCase(resource);
  const environment = classify(plan.tool, folded, facts);
  return {
    target: { resource, facts, environment },
    at: { resource: folded, environment, scope: bitOf(environment), facts, now },
  };
}

/** Denies outrank holds. Among denies or holds: a policy, then a grant, then no grant, then the tool's tier. */
function weight({ decision, source }: Decision): number {
  const bySource = source === "registry" ? 0 : source === "default-deny" ? 1 : source === "agent-grant" ? 2 : 3;
  return (decision === "deny" ? 8 : decision === "require_approval" ? 4 : 0) + bySource;
}

function conclude(call: Call, answers: readonly Answer[], targets: ClassifiedTarget[]): CallDecision | undefined {
  if (answers.length === 0) return undefined;
  const { target, decision } = answers.reduce((a, b) => (weight(b.decision) > weight(a.decision) ? b : a));
  const { resource, environment } = target;
  return {
    ...decision,
    environment: strictest(targets.map((each) => each.environment)),
    resource,
    reason: reasonFor({ ...decision, environment }, { agent: call.agent, tool: call.tool, resource }),
    targets,
    confirms: [],
  };
}
