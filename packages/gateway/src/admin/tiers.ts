import { type Actions, changedMeanwhile, currentRules, found } from "./action.ts";
import { checkTier } from "./rule-checks.ts";
import { saveRule } from "./rules.ts";

/** One entry of the configuration's `tiers`. */
export const tierActions: Actions<"setTier" | "resetTier"> = {
  async setTier(action, { params: { name: id }, body: { tier } }) {
    checkTier(id, tier, (await currentRules(action)).catalogue, ["tier"]);
    const stored = await action.plane.store.rules.get("tier", id);
    const rule = { id, tier };
    if (!(await saveRule(action, { kind: "tier", id, agent_id: "" }, stored?.body ?? null, rule)))
      throw changedMeanwhile();
    return rule;
  },

  // A setting can outlive its tool, and can be removed all the same.
  async resetTier(action, { params: { name: id } }) {
    const stored = await action.plane.store.rules.get("tier", id);
    if (!stored) found((await currentRules(action)).catalogue.registry.get(id), "tool");
    else if (!(await saveRule(action, stored, stored.body, null))) throw changedMeanwhile();
    return { id };
  },
};
