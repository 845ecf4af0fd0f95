import type { CallContext, Resolution, ToolTarget } from "@plane/registry";
import type { Client, Github } from "../api/client.ts";
import { branchFact, target } from "../facts.ts";
import { folderPath, REF_FORMS, type Repository, ref } from "../names.ts";

export const optionalRef = ref.optional().describe(`${REF_FORMS}. Default: the default branch.`);

export const pathFilter = folderPath.optional().describe("Only this file or folder.");

type AtRef = Repository & { ref?: string | undefined };

interface Reading<Args> {
  facts: string[];
  targets(args: Args): ToolTarget[];
  resolve(args: Args, context: CallContext): Promise<Resolution<{ client: Client; ref: string }>>;
}

/**
 * The facts of a tool that reads at an optional `ref`. The handler must read the resolved ref by name, never leave the
 * choice to GitHub, so that it reads the branch that was decided on.
 */
export function readingAtRef<Args extends AtRef>(
  github: Github,
  pathFact: (args: Args) => string[] | null,
): Reading<Args> {
  return {
    facts: ["branch", "path"],
    targets: (args) => target(args, { path: pathFact(args), ...(args.ref ? { branch: branchFact(args.ref) } : {}) }),
    async resolve(args, context) {
      const client = github.open(args, context, { contents: "read" });
      const at = args.ref ?? (await client.recentDefaultBranch());
      return { targets: target(args, { branch: branchFact(at), path: pathFact(args) }), resolved: { client, ref: at } };
    },
  };
}
