import type { CatalogueEntry, Tier } from "@plane/protocol";
import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useMay } from "../data/actor.ts";
import { auditLink } from "../data/links.ts";
import { EnvironmentBadge, Label } from "../ui/badge.tsx";
import { Dialog, DialogButton } from "../ui/dialog.tsx";
import { Properties } from "../ui/layout.tsx";
import { Code, Codes, Json, Text } from "../ui/text.tsx";
import { ChangeTier } from "./change-tier.tsx";
import { ManualRun } from "./manual-run.tsx";
import { TIER_MEANINGS, TIERS } from "./tiers.ts";
import { Unavailable } from "./unavailable.tsx";

const MANUAL_ONLY: Tier = 4;

export function ToolDialog({ tool }: { tool: CatalogueEntry }): VNode {
  const { name, tier, default_tier, unavailable, facts } = tool;
  const may = useMay();
  const runnable = may("runTool") && tier === MANUAL_ONLY && !unavailable;
  return (
    <Dialog title={name} wide>
      <p>
        <Text>{tool.description}</Text>
      </p>
      {unavailable && <Unavailable error={unavailable} subject="This tool" />}
      <Properties
        of={{
          Tier: (
            <>
              <Label of={TIERS} value={tier} /> {TIER_MEANINGS[tier]}{" "}
              {tier !== default_tier && `Its own tier is ${default_tier}.`}
            </>
          ),
        }}
      />
      <Properties
        wide
        of={{
          Set: <Code>{tool.tool_set}</Code>,
          Effect: tool.fund_moving ? "Moves funds" : tool.writes ? "Writes" : "Reads",
          "Default environment": <EnvironmentBadge value={tool.environment} />,
          Facts: facts.length > 0 && <Codes values={facts} />,
        }}
      />
      <details>
        <summary>Schema of its arguments</summary>
        <Json value={tool.input_schema} />
      </details>
      <div class="actions end">
        <a class="button" href={auditLink({ tool_id: name })}>
          Audit
        </a>
        {may("setTier") && <DialogButton dialog={<ChangeTier tool={tool} />}>Change tier</DialogButton>}
        {runnable && (
          <DialogButton look="primary" icon={Play} dialog={<ManualRun tool={tool} />}>
            Run by hand
          </DialogButton>
        )}
      </div>
    </Dialog>
  );
}
