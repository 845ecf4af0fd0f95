import { type CatalogueEntry, Tier, tierProblem } from "@plane/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { plane } from "../data/plane.ts";
import { Select } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { Notice } from "../ui/notice.tsx";
import { sentence } from "../ui/text.tsx";
import { TIER_MEANINGS, TIERS } from "./tiers.ts";

const ALWAYS_CONFIRM: Tier = 3;

/** Offers only the tiers that the plane would accept. Choosing the tool's own removes the setting. */
export function ChangeTier({ tool }: { tool: CatalogueEntry }): VNode {
  const { name, default_tier } = tool;
  const [tier, setTier] = useState(tool.tier);
  const params = { name };
  const save = (): Promise<unknown> =>
    tier === default_tier ? plane.resetTier({ params }) : plane.setTier({ params, body: { tier } });

  const options = [...Tier.values]
    .filter((each) => !tierProblem(tool, each))
    .map((each) => [each, `${TIERS[each][0]}${each === default_tier ? " (default)" : ""}`]);
  const floor = tierProblem(tool, 1);

  return (
    <FormDialog title={`Tier of ${name}`} submit="Save" onSubmit={save}>
      <Select
        name="tier"
        label="Tier"
        initial={tool.tier}
        options={Object.fromEntries(options)}
        hint={floor && sentence(floor)}
        onChoose={(value) => setTier(Tier.parse(Number(value)))}
      />
      <Notice tone={tier < tool.tier ? "warn" : "info"} role="status">
        <strong>{TIER_MEANINGS[tier]}</strong>
        <p>This holds for every agent, from its next call.</p>
        {tier < ALWAYS_CONFIRM && (
          <p>
            Calls can then run with nobody asked, unless a rule demands approval or they are in production
            {tool.environment === "production" && ", as this tool's are by default"}.
          </p>
        )}
      </Notice>
    </FormDialog>
  );
}
