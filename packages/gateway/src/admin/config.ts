import {
  CONFIG_SECTIONS,
  type Config,
  invalidField,
  isShipped,
  type NewConfig,
  PlaneError,
  type TierSetting,
  withId,
} from "@plane/protocol";
import type { RuleChange, StoredRule } from "@plane/store";
import type { Catalogue } from "../catalogue.ts";
import { bodiesOf } from "../rule-set.ts";
import { type Action, type Actions, currentRules } from "./action.ts";
import { checkSavedRule, checkTier, isSameRule, shippedPolicy } from "./rule-checks.ts";

/** The audit row shows whole changes up to this many characters, and counts the rest. */
const MAX_RECORDED = 200_000;
/** Of the rules that change, old and new. They go to the database in one request, which holds them several times over. */
const MAX_CHANGED = 4_000_000;

function toConfig({ version, rules }: { version: number; rules: readonly StoredRule[] }): Config {
  return {
    version,
    grants: bodiesOf(rules, "grant"),
    policies: bodiesOf(rules, "policy"),
    environments: bodiesOf(rules, "environment"),
    limits: bodiesOf(rules, "limit"),
    tiers: Object.fromEntries(bodiesOf<TierSetting>(rules, "tier").map(({ id, tier }) => [id, tier])),
  };
}

/** What must change for the live rules to become the document. A rule that stays as it is needs no checking. */
async function changesFor(
  action: Action,
  document: NewConfig,
  liveRules: readonly StoredRule[],
  catalogue: Catalogue,
): Promise<RuleChange[]> {
  const live = new Map(liveRules.map((rule) => [`${rule.kind} ${rule.id}`, rule]));
  const agents = await action.plane.store.agents.among(document.grants.map((grant) => grant.agent));
  const wanted = new Map<string, object>();
  const changes: RuleChange[] = [];
  let size = 0;

  function add(change: RuleChange): void {
    changes.push(change);
    size += sizeOf(change);
    if (size <= MAX_CHANGED) return;
    throw new PlaneError("TOO_LARGE", `one document may change at most ${MAX_CHANGED} characters of rules`, {
      hint: "nothing was changed: apply it in several steps",
    });
  }

  function want(kind: StoredRule["kind"], rule: { id: string }, agent_id: string, check: () => void): void {
    const key = `${kind} ${rule.id}`;
    const before = live.get(key)?.body ?? null;
    wanted.set(key, rule);
    if (before !== null && isSameRule(before, rule)) return;
    if (isShipped(kind, rule.id)) throw shippedPolicy(rule.id);
    check();
    add({ kind, id: rule.id, agent_id, before, after: JSON.stringify(rule) });
  }

  for (const [section, kind] of CONFIG_SECTIONS) {
    for (const [index, draft] of document[section].entries()) {
      const rule = await withId(kind, draft);
      const twin = wanted.get(`${kind} ${rule.id}`);
      if (twin && isSameRule(JSON.stringify(twin), rule)) continue;
      if (twin) throw invalidField("INVALID_REQUEST", [section, index, "id"], `another ${kind} has the id ${rule.id}`);

      const agent = kind === "grant" && "agent" in rule ? String(rule.agent) : "";
      if (agent && agents.get(agent)?.status !== "active") {
        throw invalidField(
          "INVALID_REQUEST",
          [section, index, "agent"],
          `there is no active agent ${agent}`,
          "create it first",
        );
      }
      want(kind, rule, agent, () => checkSavedRule(kind, rule, catalogue, [section, index]));
    }
  }
  for (const [id, tier] of Object.entries(document.tiers)) {
    const rule = { id, tier };
    want("tier", rule, "", () => checkTier(id, tier, catalogue, ["tiers", id]));
  }
  for (const [key, { body, ...rule }] of live) {
    if (!wanted.has(key) && !isShipped(rule.kind, rule.id)) add({ ...rule, before: body, after: null });
  }
  return changes;
}

function sizeOf({ before, after }: RuleChange): number {
  return (before?.length ?? 0) + (after?.length ?? 0);
}

function recorded(changes: readonly RuleChange[]): Record<string, unknown> {
  let size = 0;
  const shown = changes.filter((change) => {
    size += sizeOf(change);
    return size <= MAX_RECORDED;
  });
  return {
    changes: shown.map(({ kind, before, after }) => ({
      kind,
      before: JSON.parse(before ?? "null"),
      after: JSON.parse(after ?? "null"),
    })),
    not_shown: changes.length - shown.length,
  };
}

function outdated(): PlaneError {
  return new PlaneError("CONFLICT", "the live rules have changed since this version was read", {
    field: "version",
    hint: "nothing was changed: plan again",
  });
}

export const configActions: Actions<"getConfig" | "replaceConfig"> = {
  getConfig: async ({ plane }) => toConfig(await plane.store.rules.config()),

  async replaceConfig(action, { body }) {
    const { rules } = action.plane.store;
    const [live, { catalogue }] = await Promise.all([rules.config(), currentRules(action)]);
    if ((body.version ?? live.version) !== live.version) throw outdated();

    const changes = await changesFor(action, body, live.rules, catalogue);
    const added = changes.filter((change) => change.before === null).length;
    const removed = changes.filter((change) => change.after === null).length;
    const did = `applied a configuration: ${added} added, ${changes.length - added - removed} changed, ${removed} removed`;
    if (
      !(await rules.change(
        changes,
        action.entry(did, { resource: "config", arguments: recorded(changes) }),
        live.version,
      ))
    )
      throw outdated();
    return toConfig(await rules.config());
  },
};
