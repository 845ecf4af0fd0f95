import {
  canonicalJson,
  invalidField,
  isoTime,
  MAX_PAGE,
  type NewStop,
  PlaneError,
  type Stop,
  sha256,
} from "@plane/protocol";
import { storeRow } from "../store-row.ts";
import { type Actions, changedMeanwhile, currentRules } from "./action.ts";
import { checkSavedRule } from "./rule-checks.ts";
import { listRules } from "./rules.ts";

/** One scope has one id, so that stopping twice takes one resume. */
async function idOf({ agent, tool, resource, writes_only }: NewStop): Promise<string> {
  return `stop_${(await sha256(canonicalJson({ agent, tool, resource, writes_only: writes_only || undefined }))).slice(0, 16)}`;
}

export const stopActions: Actions<"listStops" | "stop" | "resume"> = {
  listStops: (action, { query }) => listRules(action, "stop", "", query),

  async stop(action, { body }) {
    const { plane, actor, entry } = action;
    // A mistyped name would look like a stop and stop nothing.
    const { agent = "*", tool = "*", resource = "*" } = body;
    if (body.agent ?? body.tool ?? body.resource) {
      const asPolicy = { id: "stop", effect: "deny", agent, tool, resource, environment_scope: "*" };
      checkSavedRule("policy", asPolicy, (await currentRules(action)).catalogue);
    }
    if (!agent.includes("*") && !(await plane.store.agents.get(agent))) {
      throw invalidField("INVALID_REQUEST", ["agent"], "there is no such agent", "nothing was stopped");
    }

    const id = await idOf(body);
    const stop: Stop = {
      ...body,
      reason: body.reason && plane.redactor.redact(body.reason),
      id,
      stopped_by: actor.id,
      stopped_at: isoTime(plane.now()),
    };
    const row = entry("stopped calls", { resource: `stop:${id}`, arguments: body });
    if (
      await plane.store.rules.change(
        [{ kind: "stop", id, agent_id: "", before: null, after: JSON.stringify(stop) }],
        row,
      )
    )
      return stop;

    const existing = await plane.store.rules.get("stop", id);
    if (!existing) throw changedMeanwhile();
    await storeRow(
      plane,
      entry("stopped calls that were stopped already", { resource: `stop:${id}`, arguments: body }),
    );
    return JSON.parse(existing.body);
  },

  async resume({ plane, entry }, { body }) {
    const { items } = await plane.store.rules.list("stop", "", { limit: MAX_PAGE });
    const id = Object.keys(body).length === 0 ? undefined : (body.id ?? (await idOf(body)));
    const lifted = items.filter((stop) => (id ?? stop.id) === stop.id);
    if (id && lifted.length === 0)
      throw new PlaneError("NOT_FOUND", "no stop has that id or exactly that scope", {
        hint: "list them: GET /admin/stops",
      });

    const changes = lifted.map(({ body: before, ...stop }) => ({ ...stop, before, after: null }));
    const row = entry(`lifted ${lifted.length} of ${items.length} stops`, {
      resource: `stop:${id ?? "*"}`,
      arguments: { lifted: lifted.map((stop) => stop.id) },
    });
    if (!(await plane.store.rules.change(changes, row))) throw changedMeanwhile();
    return { items: items.filter((stop) => !lifted.includes(stop)).map((stop) => JSON.parse(stop.body)), cursor: null };
  },
};
