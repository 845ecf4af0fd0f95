import { decideCall, refuse, screenCall } from "./calls.ts";
import { classify } from "./classify.ts";
import { bitOf } from "./environments.ts";
import { nearRules } from "./explain.ts";
import { NO_FACTS } from "./facts.ts";
import { faultInCall, faultInRequest, faultInTarget } from "./input.ts";
import { byDefault, judge, type Situation } from "./judge.ts";
import { foldCase } from "./patterns.ts";
import { type Plan, Planner } from "./plans.ts";
import { reasonFor, reasonForFault } from "./reasons.ts";
import type { Call, CallDecision, Decision, Engine, Environment, Explanation, Request, Rules } from "./types.ts";
import { assertRules } from "./validate.ts";

/**
 * Checks the rules and returns an engine that decides by them. Throws a `RuleError` on any bad rule, though not on one
 * that names a tool missing from `tools`. The engine itself never throws: it denies what it cannot read.
 */
export function compilePolicy(rules: Rules): Engine {
  assertRules(rules);
  const planner = new Planner(rules);

  function answer<T>(call: Call, ask: (plan: Plan, call: Call, now: number) => T): T | CallDecision {
    const fault = faultInCall(call);
    if (fault !== undefined) return refuse(fault);
    return ask(planner.plan(call.agent, call.tool), call, Number(call.now ?? Date.now()));
  }

  return {
    evaluate(request): Decision {
      if (faultInRequest(request) !== undefined) return byDefault("production");
      const plan = planner.plan(request.agent, request.tool);
      return judge(plan, situate(plan, request, request.now?.valueOf()));
    },

    explain(request): Explanation {
      const fault = faultInRequest(request);
      if (fault !== undefined) return { ...byDefault("production"), reason: reasonForFault(fault), near: [] };
      const plan = planner.plan(request.agent, request.tool);
      const now = Number(request.now ?? Date.now());
      const at = situate(plan, request, now);
      const decision = judge(plan, at);
      return {
        ...decision,
        reason: reasonFor(decision, request),
        near: nearRules(planner.rulesFor(request.agent), plan, { ...at, now }),
      };
    },

    decide: (call) => answer(call, decideCall),
    screen: (call) => answer(call, screenCall),

    classify(tool, target): Environment {
      if (typeof tool !== "string" || faultInTarget(target) !== undefined) return "production";
      const { resource, facts = NO_FACTS } = target;
      return classify(planner.profile(tool), foldCase(resource), facts);
    },
  };
}

function situate(plan: Plan, request: Request, now: number | undefined): Situation {
  const resource = foldCase(request.resource);
  const facts = request.facts ?? NO_FACTS;
  const environment = request.environment ?? classify(plan.tool, resource, facts);
  return { resource, environment, scope: bitOf(environment), facts, now };
}
