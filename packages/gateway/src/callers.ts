// Operators share the agents' counters, approvals and operations under a name that no agent can have: no id has a colon.
const OPERATOR = "operator:";

export function operatorCaller(id: string): string {
  return OPERATOR + id;
}

/** The operator's id, if the caller is one. */
export function operatorOf(caller: string): string | undefined {
  return caller.startsWith(OPERATOR) ? caller.slice(OPERATOR.length) : undefined;
}
