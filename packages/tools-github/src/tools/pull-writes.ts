import { defineTool, ok, PermissionTier, type ToolEntry } from "@plane/registry";
import { z } from "zod";
import type { Github } from "../api/client.ts";
import { target } from "../facts.ts";
import { markdown, refName, repository, title } from "../names.ts";

export const createPullRequest = (github: Github): ToolEntry =>
  defineTool({
    name: "github.create_pull_request",
    description: "Open a pull request that proposes a branch of the same repository for merging.",
    keywords: ["pr", "submit", "new"],
    toolSet: "github-pull-requests",
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z.strictObject({
      ...repository,
      title,
      head: refName.describe("The branch with the changes."),
      base: refName.optional().describe("The branch to merge into. Default: the default branch."),
      body: markdown.optional(),
      draft: z.boolean().default(false),
    }),
    identifiers: ["head", "base"],
    facts: ["branch"],
    targets: (args) => target(args, { branch: [args.head] }),
    async handler(args, context) {
      const client = github.open(args, context, { contents: "read", pull_requests: "write" });
      const { title, head, body, draft } = args;
      const base = args.base ?? (await client.describe()).default_branch;
      const pull = await client.write("POST /pulls", { title, head, base, body, draft }, `a pull request from ${head}`);
      const { number, html_url: url } = pull;
      return ok({ number, url, head, base, draft, head_sha: pull.head.sha }, { made: { pull_request: number } });
    },
  });
