import { clip } from "./errors.ts";
import type { Decision } from "./types.ts";

/** What a sentence is about. Without a resource, it is about every resource. */
export interface Subject {
  agent: string;
  tool: string;
  resource?: string | undefined;
}

/** One sentence that ends in `[source]`. It never quotes a fact's value. */
export function reasonFor(decision: Decision, subject: Subject): string {
  return `${sentence(decision, subject)} [${decision.source}]`;
}

export function reasonForFault(fault: string): string {
  return `The request cannot be decided, because ${fault} [default-deny]`;
}

function sentence({ decision, source, rule, cause, environment }: Decision, subject: Subject): string {
  const agent = clip(subject.agent);
  const tool = clip(subject.tool);
  const call = `${tool} on ${subject.resource === undefined ? "any resource" : `${clip(subject.resource)} in ${environment}`}`;
  if (source === "default-deny") return `No grant lets ${agent} call ${call}`;
  if (source === "registry") {
    if (cause === "unknown-tool") return `There is no tool named ${tool}`;
    if (cause === "manual-only") return `Only an operator can run ${tool}`;
    if (cause === "always-confirm") return `Every call of ${tool} needs approval`;
    if (cause === "confirm-once")
      return `The first use of ${tool} by ${agent} under a wildcard or set grant needs approval`;
    return `An operator may run ${call}`;
  }
  const author = rule === undefined ? "A grant" : `${source === "agent-grant" ? "Grant" : "Policy"} ${clip(rule)}`;
  if (decision === "allow") return `${author} lets ${agent} call ${call}`;
  return `${author} ${decision === "deny" ? "forbids" : "requires approval for"} ${agent} to call ${call}`;
}
