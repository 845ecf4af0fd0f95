import { defineTool, type ToolEntry } from "@plane/registry";
import type { z } from "zod";
import { target } from "./facts.ts";
import type { Repository } from "./names.ts";

type Definition<Schema extends z.ZodType<Repository>, Resolved, Prepared> = { parameters: Schema } & Omit<
  ToolEntry<z.output<Schema>, Resolved, Prepared>,
  "parameters" | "targets"
> &
  Partial<Pick<ToolEntry<z.output<Schema>>, "targets">>;

/**
 * What all GitHub tools share. Each acts on one repository, which is its target unless it knows facts to add. Each is
 * `development` by default: it is the fact `release` that makes a call `production`.
 */
export function githubTool<Schema extends z.ZodType<Repository>, Resolved = undefined, Prepared = undefined>(
  definition: Definition<Schema, Resolved, Prepared>,
): ToolEntry {
  return defineTool<z.output<Schema>, Resolved, Prepared>({
    targets: (args) => target(args),
    ...definition,
    parameters: definition.parameters as z.ZodType<z.output<Schema>>,
    environment: "development",
    identifiers: ["owner", "repo", ...(definition.identifiers ?? [])],
  });
}
