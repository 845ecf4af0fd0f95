import type { VNode } from "preact";
import { Badge } from "../ui/badge.tsx";
import { isPast } from "../ui/time.tsx";

/** Whether an agent's or an operator's token works. */
export function Standing({ of }: { of: { status: "active" | "revoked"; expires_at?: string | null } }): VNode {
  if (of.status === "revoked") return <Badge>Revoked</Badge>;
  return isPast(of.expires_at) ? <Badge tone="warn">Expired</Badge> : <Badge tone="good">Active</Badge>;
}
