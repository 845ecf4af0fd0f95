import { type CallContext, type Resolution, unlessMissing } from "@plane/registry";
import type { Client, Github } from "../api/client.ts";
import { target } from "../facts.ts";
import { filesWithin, pathsOf } from "../git/diffs.ts";
import { itemNumber, type Repository, repository } from "../names.ts";
import { headFact, type Pull, type PullDiff, readPull, readPullDiff } from "./pull.ts";

export const pullRequest = { ...repository, number: itemNumber };

type Numbered = Repository & { number: number; path?: string | undefined };

interface Resolving<Resolved> {
  facts: string[];
  resolve(args: Numbered, context: CallContext): Promise<Resolution<Resolved>>;
}

/** The facts of a tool that works on a pull request without merging it: `branch` is its head. */
export function onPull(github: Github, access: "read" | "write"): Resolving<{ client: Client; pull: Pull }> {
  return {
    facts: ["branch"],
    async resolve(args, context) {
      const client = github.open(args, context, { contents: "read", pull_requests: access });
      const pull = await readPull(client, args.number);
      return { targets: target(args, { branch: headFact(pull) }), resolved: { client, pull } };
    },
  };
}

/** The same for a tool that shows its changes: `path` is every file that the handler is given. */
export function onPullDiff(github: Github): Resolving<{ pull: Pull; diff: PullDiff }> {
  const { resolve } = onPull(github, "read");
  return {
    facts: ["branch", "path"],
    async resolve(args, context) {
      const { client, pull } = (await resolve(args, context)).resolved;
      const diff = await readPullDiff(client, pull);
      const files = filesWithin(diff.files, args.path);
      return {
        targets: target(args, { branch: headFact(pull), path: pathsOf(files) }),
        resolved: { pull, diff: { ...diff, files } },
      };
    },
  };
}

/** For a number that may be an issue's, which has no branch, or a pull request's: the two share one route for comments. */
export function onConversation(github: Github, access: "read" | "write"): Resolving<{ client: Client }> {
  return {
    facts: ["branch"],
    async resolve(args, context) {
      const pull = await unlessMissing(readPull(github.open(args, context, { pull_requests: "read" }), args.number));
      const client = github.open(args, context, pull ? { pull_requests: access } : { issues: access });
      return { targets: target(args, { branch: pull ? headFact(pull) : [] }), resolved: { client } };
    },
  };
}
