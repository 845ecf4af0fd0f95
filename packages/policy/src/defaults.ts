import type { Policy } from "./types.ts";

/** The policies that apply when `policies` is left out. */
export const DEFAULT_POLICIES: readonly Policy[] = Object.freeze([
  Object.freeze({
    id: "prod-needs-human",
    description: "Every call in production needs a person's approval",
    effect: "require_approval",
    agent: "*",
    tool: "*",
    resource: "*",
    environment_scope: "production",
    priority: 10,
  }),
  Object.freeze({
    id: "no-self-deploy",
    description: "No call may change the plane or reach its data",
    effect: "deny",
    agent: "*",
    tool: "*",
    resource: "*",
    environment_scope: "*",
    priority: 20,
    when: Object.freeze({ self: Object.freeze(["*"]) }),
  }),
]);
