import { type CallContext, PermissionTier, type ToolEntry, type ToolTarget } from "@plane/registry";
import type { Api } from "./api.ts";
import type { Plane } from "./plane.ts";

/** What every tool is built from. */
export interface Cloudflare {
  api(context: Pick<CallContext, "signal">): Api;
  /** Throws unless the plane knows what it is, so that no guard can pass by comparing with nothing. */
  plane(): Plane;
  knowsPlane: boolean;
  now(): number;
}

export type CloudflareTool = (cloudflare: Cloudflare) => ToolEntry;

/** Marks a tool that reads only metadata. Every other is `production`, and needs the plane to know what it is. */
export const METADATA = { permissionTier: PermissionTier.READ_ONLY, environment: "development" } as const;

export function accountTargets(): ToolTarget[] {
  return [{ resource: "account" }];
}
