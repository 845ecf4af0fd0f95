import type { ToolEntry } from "@plane/registry";
import type { Client, Github } from "../api/client.ts";
import { resolveRelease } from "../facts.ts";
import { type Repository, resourceOf } from "../names.ts";
import { type AutoMerge, autoMerges, previewMerges, withMerges } from "./auto-merge.ts";
import { headFact, type Pull } from "./pull.ts";
import { onPull } from "./reading.ts";

type Numbered = Repository & { number: number; state?: string | undefined };

interface Resolved {
  client: Client;
  pull: Pull;
  merges: AutoMerge[];
}

type Steps<Names extends keyof ToolEntry> = Required<Pick<ToolEntry<Numbered, Resolved, undefined>, Names>>;

/**
 * The facts of a tool that can meet the last requirement of a pull request with auto-merge on: a review, the end of a
 * draft, or a title or label that a required check looks at. Closing one sets nothing off.
 */
export function settingOff(github: Github): Steps<"facts" | "resolve"> {
  const { resolve } = onPull(github, "write");
  return {
    facts: ["branch", "release", "self"],
    async resolve(args, context) {
      const { client, pull } = (await resolve(args, context)).resolved;
      const canMerge = pull.auto_merge && (args.state ?? pull.state) === "open";
      const merges = canMerge ? await autoMerges(github, args, context).ofPulls([pull]) : [];
      const facts = withMerges({ branch: headFact(pull), release: [] }, merges);
      return { ...(await resolveRelease(github.host, client, facts)), resolved: { client, pull, merges } };
    },
  };
}

/** The same, with an approval that shows the arguments and holds for the commits that would merge. */
export function changingPull(github: Github, verb: string): Steps<"facts" | "resolve" | "prepare" | "controlPolicy"> {
  return {
    ...settingOff(github),
    prepare: async (_args, { resolved: { merges } }) => ({ prepared: undefined, pin: merges }),
    controlPolicy: {
      confirm: (args, { resolved: { pull, merges } }) => ({
        summary: `${verb} pull request ${pull.number} in ${resourceOf(args)}`,
        parts: [...previewMerges(merges), { title: "Arguments", text: JSON.stringify(args, null, 2) }],
      }),
    },
  };
}
