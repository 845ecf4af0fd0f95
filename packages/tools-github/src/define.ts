import { defineTool, type ToolEntry } from "@plane/registry";
import type * as z from "zod";
import { target } from "./facts.ts";
import type { Repository } from "./names.ts";

type Definition<Args, Resolved, Prepared> = Omit<ToolEntry<Args, Resolved, Prepared>, "parameters" | "targets"> &
  Partial<Pick<ToolEntry<Args>, "targets">>;

/**
 * What all GitHub tools share. Each acts on one repository, which is its target unless it knows facts to add. Each is
 * `development` by default: it is the fact `release` that makes a call `production`.
 */
export function githubTool<Args extends Repository, Resolved = undefined, Prepared = undefined>(
  definition: { parameters: z.ZodType<Args> } & Definition<NoInfer<Args>, Resolved, Prepared>,
): ToolEntry {
  return defineTool<Args, Resolved, Prepared>({
    targets: (args) => target(args),
    ...definition,
    environment: "development",
    identifiers: ["owner", "repo", ...(definition.identifiers ?? [])],
  });
}
