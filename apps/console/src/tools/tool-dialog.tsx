import type { CatalogueEntry, Tier } from "@plane/protocol";
import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useMay } from "../data/actor.ts";
import { auditLink } from "../data/links.ts";
import { EnvironmentBadge, Label, type Labels } from "../ui/badge.tsx";
import { Dialog, DialogButton } from "../ui/dialog.tsx";
import { Properties } from "../ui/layout.tsx";
import { Code, Codes, Json, Text } from "../ui/text.tsx";
import { ManualRun } from "./manual-run.tsx";
import { Unavailable } from "./unavailable.tsx";

const MANUAL_ONLY: Tier = 4;

export const TIERS: Labels<Tier> = {
  1: ["1 · Read only", "neutral"],
  2: ["2 · Confirm once", "info"],
  3: ["3 · Always confirm", "warn"],
  4: ["4 · Manual only", "bad"],
};

const MEANINGS: Record<Tier, string> = {
  1: "An agent with a grant runs it.",
  2: "A person approves the first use, unless a grant names this exact tool.",
  3: "A person approves every call.",
  4: "No agent can run it. An admin does, after a preview.",
};

export function ToolDialog({ tool }: { tool: CatalogueEntry }): VNode {
  const { name, tier, default_tier, unavailable, facts } = tool;
  const runnable = useMay()("runTool") && tier === MANUAL_ONLY && !unavailable;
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
              <Label of={TIERS} value={tier} /> {MEANINGS[tier]}{" "}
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
        {runnable && (
          <DialogButton look="primary" icon={Play} dialog={<ManualRun tool={tool} />}>
            Run by hand
          </DialogButton>
        )}
      </div>
    </Dialog>
  );
}
