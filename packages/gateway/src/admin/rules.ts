import {
  type ConfigKind,
  EnvironmentRule,
  invalidField,
  isShipped,
  Limit,
  type Page,
  PlaneError,
  Policy,
  parseWith,
  withId,
} from "@plane/protocol";
import type { RuleKind, StoredRule } from "@plane/store";
import { compileRuleSet } from "../rule-set.ts";
import { type Action, type Actions, changedMeanwhile, currentRules, found } from "./action.ts";
import { requireAgent, revoked } from "./agents.ts";
import { checkSavedRule, isSameRule, shippedPolicy } from "./rule-checks.ts";

type Paging = { limit: number; cursor?: string | undefined };
type ById<Body = undefined> = { params: { id: string }; body: Body };
type Draft = { id?: string | undefined; agent?: unknown };

export async function listRules<Rule>(
  { plane }: Action,
  kind: RuleKind,
  agentId: string,
  paging: Paging,
): Promise<Page<Rule>> {
  const { items, cursor } = await plane.store.rules.list(kind, agentId, paging);
  return { items: items.map((rule) => JSON.parse(rule.body)), cursor };
}

async function requireRule({ plane }: Action, kind: RuleKind, id: string): Promise<StoredRule> {
  if (isShipped(kind, id)) throw shippedPolicy(id);
  return found(await plane.store.rules.get(kind, id), kind);
}

/** Adds, changes or, with no `rule`, removes one rule, in one transaction with its audit row. */
export async function saveRule(
  { plane, entry }: Action,
  { kind, id, agent_id }: Omit<StoredRule, "body">,
  before: string | null,
  rule: object | null,
): Promise<boolean> {
  const verb = rule === null ? "removed" : before === null ? "added" : "changed";
  const row = entry(`${verb} the ${kind} ${id}`, {
    resource: `${kind}:${id}`,
    arguments: { before: JSON.parse(before ?? "null"), after: rule },
  });
  return plane.store.rules.change([{ kind, id, agent_id, before, after: rule && JSON.stringify(rule) }], row);
}

async function createRule<Rule extends Draft>(
  action: Action,
  kind: ConfigKind,
  draft: Rule,
  agentId = "",
): Promise<Rule & { id: string }> {
  const rule = await withId(kind, draft);
  if (isShipped(kind, rule.id)) throw shippedPolicy(rule.id);
  checkSavedRule(kind, rule, (await currentRules(action)).catalogue);
  if (await saveRule(action, { kind, id: rule.id, agent_id: agentId }, null, rule)) return rule;

  const existing = await action.plane.store.rules.get(kind, rule.id);
  if (!existing) throw changedMeanwhile();
  if (isSameRule(existing.body, rule)) return rule;
  throw new PlaneError("CONFLICT", `another ${kind} has the id ${rule.id}`, { field: "id" });
}

async function deleteRule(action: Action, kind: RuleKind, id: string): Promise<{ id: string }> {
  const stored = await requireRule(action, kind, id);
  if (!(await saveRule(action, stored, stored.body, null))) throw changedMeanwhile();
  return { id };
}

/** The actions on one kind of rule that belongs to no one agent. */
function sharedRuleActions<Rule extends { id: string }>(kind: ConfigKind, parse: (rule: unknown) => Rule) {
  async function update(action: Action, id: string, next: (current: object) => object): Promise<Rule> {
    const stored = await requireRule(action, kind, id);
    const rule = parse({ id, ...next(JSON.parse(stored.body)) });
    if (rule.id !== id) throw invalidField("INVALID_REQUEST", ["id"], "cannot be changed");
    checkSavedRule(kind, rule, (await currentRules(action)).catalogue);
    if (!(await saveRule(action, stored, stored.body, rule))) throw changedMeanwhile();
    return rule;
  }
  const patched = (current: object, change: object): object =>
    Object.fromEntries(Object.entries({ ...current, ...change }).filter(([, value]) => value !== null));

  return {
    list: (action: Action, { query }: { query: Paging }): Promise<Page<Rule>> => listRules(action, kind, "", query),
    create: async (action: Action, { body }: { body: Draft }): Promise<Rule> =>
      parse(await createRule(action, kind, body)),
    replace: (action: Action, { params, body }: ById<object>): Promise<Rule> => update(action, params.id, () => body),
    change: (action: Action, { params, body }: ById<object>): Promise<Rule> =>
      update(action, params.id, (current) => patched(current, body)),
    remove: (action: Action, { params }: ById): Promise<{ id: string }> => deleteRule(action, kind, params.id),
  };
}

const policies = sharedRuleActions("policy", (rule) => parseWith(Policy, rule));
const environments = sharedRuleActions("environment", (rule) => parseWith(EnvironmentRule, rule));
const limits = sharedRuleActions("limit", (rule) => parseWith(Limit, rule));

type Name =
  | `${"create" | "replace" | "change" | "delete"}${"Policy" | "Environment" | "Limit"}`
  | `list${"Policies" | "Environments" | "Limits" | "Grants" | "Confirmations"}`
  | "createGrant"
  | "deleteGrant"
  | "deleteConfirmation"
  | "explain";

export const ruleActions: Actions<Name> = {
  listPolicies: policies.list,
  createPolicy: policies.create,
  replacePolicy: policies.replace,
  changePolicy: policies.change,
  deletePolicy: policies.remove,

  listEnvironments: environments.list,
  createEnvironment: environments.create,
  replaceEnvironment: environments.replace,
  changeEnvironment: environments.change,
  deleteEnvironment: environments.remove,

  listLimits: limits.list,
  createLimit: limits.create,
  replaceLimit: limits.replace,
  changeLimit: limits.change,
  deleteLimit: limits.remove,

  listGrants: async (action, { params, query }) =>
    listRules(action, "grant", (await requireAgent(action, params.id)).id, query),
  deleteGrant: (action, { params }) => deleteRule(action, "grant", params.id),

  async createGrant(action, { params, body }) {
    const { id, status } = await requireAgent(action, params.id);
    if (status === "revoked") throw revoked("agent", id);
    if ((body.agent ?? id) !== id) throw invalidField("INVALID_REQUEST", ["agent"], "is not the agent in the path");
    return createRule(action, "grant", { ...body, agent: id }, id);
  },

  listConfirmations: async (action, { params, query }) =>
    listRules(action, "confirmation", (await requireAgent(action, params.id)).id, query),
  deleteConfirmation: (action, { params }) => deleteRule(action, "confirmation", params.id),

  async explain(action, { body }) {
    const { id } = await requireAgent(action, body.agent);
    const [{ shared, catalogue }, own] = await Promise.all([
      currentRules(action),
      action.plane.store.rules.ofAgent(id),
    ]);
    const { decision, source, rule, environment, reason, near } = compileRuleSet(own, shared, catalogue).engine.explain(
      { ...body, now: action.plane.now() },
    );
    return {
      decision,
      source,
      rule,
      environment,
      reason,
      near: near.map(({ kind, rule, why }) => ({ kind, id: rule.id ?? "", why })),
    };
  },
};
