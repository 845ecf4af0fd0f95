import { ok, PermissionTier, PlaneError, type ToolEntry, unlessMissing } from "@plane/registry";
import * as z from "zod";
import type { Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { branchFact, releaseTarget, resolveRelease, toWrite } from "../facts.ts";
import { commitAt } from "../git/branches.ts";
import { workflowsBroughtIn } from "../git/start.ts";
import { markdown, REF_FORMS, ref, refName, repository, resourceOf, title } from "../names.ts";
import { listPage, paging } from "../paging.ts";

export const listReleases = (github: Github): ToolEntry =>
  githubTool({
    name: "github.list_releases",
    description: "List a repository's releases and their tags, newest first.",
    keywords: [
      "version, latest, last, current, stable, published, shipped, changelog",
      "release notes, prerelease, history, assets, recent, past, previous, changed, notes",
    ],
    toolSet: "github-releases",
    permissionTier: PermissionTier.READ_ONLY,
    deferred: true,
    parameters: z.strictObject({ ...repository, ...paging }),
    handler: (args, context) =>
      listPage(github.open(args, context, { contents: "read" }), "GET /releases", {}, args, (release) => ({
        tag: release.tag_name,
        name: release.name,
        draft: release.draft,
        prerelease: release.prerelease,
        published_at: release.published_at,
        url: release.html_url,
      })),
  });

export const createRelease = (github: Github): ToolEntry =>
  githubTool({
    name: "github.create_release",
    description: "Publish a release with its notes, and create its tag if that does not exist yet.",
    keywords: [
      "version, cut, ship, announce, put out, changelog, draft, prerelease, beta, alpha, rc, candidate",
      "major, minor, semver, bump, mint, official, stable, patch, hotfix, launch, roll out, package, library",
    ],
    toolSet: "github-releases",
    permissionTier: PermissionTier.ALWAYS_CONFIRM,
    deferred: true,
    parameters: z.strictObject({
      ...repository,
      tag: refName,
      target: ref.optional().describe(`Where a new tag goes. ${REF_FORMS}. Default: the default branch.`),
      name: title.optional(),
      body: markdown.optional(),
      draft: z.boolean().default(false),
      prerelease: z.boolean().default(false),
    }),
    identifiers: ["tag", "target"],
    facts: ["branch", "release", "self"],
    targets: (args) => releaseTarget(github.host, args, { release: ["tag"] }).targets,
    async resolve(args, context) {
      const reader = github.open(args, context, { contents: "read" });
      const tag = `tags/${args.tag}`;
      const [existing, { default_branch }] = await Promise.all([
        unlessMissing(reader.read("GET /git/ref/{ref}", { ref: tag })),
        reader.describe(),
      ]);
      // GitHub ignores the target if the tag exists, so then the tag is what the release is of.
      const at = existing ? tag : (args.target ?? default_branch);
      const workflows = existing ? [] : await workflowsBroughtIn(reader, default_branch, at);
      return {
        ...(await resolveRelease(github.host, reader, { branch: branchFact(at), release: ["tag", ...workflows] })),
        resolved: { client: github.open(args, context, toWrite(workflows)), ref: at, tagExists: Boolean(existing) },
      };
    },
    async prepare(args, { resolved: { client, ref, tagExists } }) {
      const sha = await commitAt(client, ref);
      if (tagExists && args.target && (await commitAt(client, args.target)) !== sha)
        throw new PlaneError(
          "UPSTREAM_CONFLICT",
          `tag ${args.tag} already exists at ${sha}, which is not ${args.target}`,
          {
            hint: "choose another tag, or leave target out to release that one",
            field: "target",
          },
        );
      return { prepared: { sha }, pin: sha };
    },
    controlPolicy: {
      confirm: (args, { resolved: { ref, tagExists }, prepared: { sha } }) => ({
        summary: `${args.draft ? "Draft" : "Publish"} ${args.prerelease ? "prerelease" : "release"} ${args.tag} in ${resourceOf(args)}`,
        parts: [
          { title: "Tag", text: tagExists ? `It exists, at ${sha}.` : `It is new, and goes on ${ref} at ${sha}.` },
          { title: "Name", text: args.name ?? args.tag },
          { title: "Notes", text: args.body ?? "(none)" },
        ],
      }),
    },
    async handler({ tag, name, body, draft, prerelease }, { resolved: { client, tagExists }, prepared: { sha } }) {
      // GitHub would ignore the target of an existing tag, yet demand the permission for its workflows.
      const release = { tag_name: tag, target_commitish: tagExists ? undefined : sha, name, body, draft, prerelease };
      const { id, html_url: url } = await client.write("POST /releases", release, `release ${tag}`);
      return ok({ id, tag, sha, draft, url }, { made: { release: Number(id), tag } });
    },
  });
