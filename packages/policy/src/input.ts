import { bitOf } from "./environments.ts";
import { quote } from "./errors.ts";
import { isRecord } from "./shapes.ts";
import type { Call, Request, Target } from "./types.ts";

// Each of these says what is wrong with a question, or undefined. A question that cannot be read is denied.

export function faultInRequest(request: Request): string | undefined {
  return faultInCaller(request) ?? faultInPlace(request.resource, request.environment, request.facts);
}

export function faultInCall(call: Call): string | undefined {
  const fault = faultInCaller(call);
  if (fault !== undefined) return fault;
  if (call.manual !== undefined && typeof call.manual !== "boolean") return "manual is not true or false";
  if (!Array.isArray(call.targets)) return "the targets are not a list";
  for (const target of call.targets) {
    const faultHere = faultInTarget(target);
    if (faultHere !== undefined) return faultHere;
  }
  return undefined;
}

export function faultInTarget(target: Target): string | undefined {
  return faultInPlace(target?.resource, undefined, target?.facts);
}

function faultInCaller(question: Request | Call): string | undefined {
  if (typeof question?.agent !== "string") return "the agent is not a string";
  if (typeof question.tool !== "string" || question.tool.length === 0) return "the tool is not a name";
  const { now } = question;
  if (now === undefined || Number.isFinite(now instanceof Date ? now.getTime() : now)) return undefined;
  return "now is not a date or a number of milliseconds";
}

function faultInPlace(resource: unknown, environment: unknown, facts: unknown): string | undefined {
  if (typeof resource !== "string" || resource.length === 0) return "the resource is not a name";
  if (environment !== undefined && bitOf(environment) === 0) {
    return "the environment is not development, staging or production";
  }
  return facts === undefined ? undefined : faultInFacts(facts);
}

function faultInFacts(facts: unknown): string | undefined {
  if (!isRecord(facts)) return "the facts are not a plain object";
  for (const fact in facts) {
    const values = facts[fact];
    if (values !== null && !isStringList(values)) return `the fact ${quote(fact)} is not a list of strings or null`;
  }
  return undefined;
}

function isStringList(values: unknown): boolean {
  if (!Array.isArray(values)) return false;
  // Not `every`, which skips the holes of a sparse array.
  for (const value of values) if (typeof value !== "string") return false;
  return true;
}
