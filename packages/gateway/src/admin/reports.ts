import { HOUR_MS, MINUTE_MS } from "@plane/protocol";
import { PermissionTier, toolSets } from "@plane/registry";
import { windowEnd } from "@plane/store";
import { DENIAL_RUN } from "../notify/events.ts";
import { pageOf } from "../paging.ts";
import { type Actions, currentRules, found } from "./action.ts";

const BUCKET_MINUTES = [2, 5, 15, 30, 60, 180, 360, 720];
const MAX_BUCKETS = 60;

export const reportActions: Actions<"listAudit" | "getAuditRow" | "getActivity" | "listCatalogue" | "listToolSets"> = {
  listAudit: ({ plane }, { query }) => plane.store.audit.list(query),

  getAuditRow: async ({ plane }, { params }) =>
    found(/^\d{1,15}$/.test(params.seq) ? await plane.store.audit.get(Number(params.seq)) : undefined, "audit row"),

  async getActivity({ plane }, { query: { hours } }) {
    const minutes = BUCKET_MINUTES.find((each) => hours * 60 <= each * MAX_BUCKETS) ?? 24 * 60;
    const bucketMs = minutes * MINUTE_MS;
    const count = Math.ceil((hours * HOUR_MS) / bucketMs);
    const end = windowEnd(plane.now(), bucketMs);
    const edges = Array.from({ length: count + 1 }, (_, at) => end - (count - at) * bucketMs);
    return { bucket_minutes: minutes, ...(await plane.store.audit.activity(edges, DENIAL_RUN)) };
  },

  async listCatalogue(action, { query }) {
    const { catalogue } = await currentRules(action);
    const search = query.search?.toLowerCase() ?? "";
    const tools = catalogue.registry.tools.filter(
      (tool) =>
        tool.name.toLowerCase().includes(search) &&
        (query.only !== "unavailable" || tool.unavailable) &&
        (query.only !== "manual" || catalogue.listing(tool).tier === PermissionTier.MANUAL_ONLY),
    );
    return pageOf(tools, query, (tool) => ({
      ...catalogue.listing(tool),
      default_tier: tool.entry.permissionTier,
      environment: tool.entry.environment ?? "production",
      facts: tool.entry.facts ?? [],
      fund_moving: tool.fund_moving,
      unavailable: tool.unavailable?.error ?? null,
    }));
  },

  async listToolSets(action) {
    const { catalogue } = await currentRules(action);
    return { items: toolSets(catalogue.registry.tools.map((tool) => tool.entry)), cursor: null };
  },
};
