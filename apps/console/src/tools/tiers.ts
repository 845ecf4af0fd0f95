import type { Tier } from "@plane/protocol";
import type { Labels } from "../ui/badge.tsx";

export const TIERS: Labels<Tier> = {
  1: ["1 · Read only", "neutral"],
  2: ["2 · Confirm once", "info"],
  3: ["3 · Always confirm", "warn"],
  4: ["4 · Manual only", "bad"],
};

export const TIER_MEANINGS: Record<Tier, string> = {
  1: "An agent with a grant runs it.",
  2: "A person approves the first use, unless a grant names this exact tool.",
  3: "A person approves every call.",
  4: "No agent can run it. An admin does, after a preview.",
};
