import type { AuditKind, AuditStatus } from "@plane/protocol";
import type { Labels } from "../ui/badge.tsx";

export const OUTCOMES: Labels<AuditStatus> = {
  success: ["Success", "good"],
  pending: ["Held", "warn"],
  denied: ["Denied", "bad"],
  error: ["Error", "neutral"],
  unknown: ["Unknown", "warn"],
};

export const KINDS: Record<AuditKind, string> = {
  call: "Agent's call",
  "dry-run": "Dry run",
  manual: "Manual run",
  admin: "Operator's action",
  system: "Noticed by the plane",
};
