import { defineTool, ok, PermissionTier } from "@plane/registry";
import * as z from "zod";

/**
 * A provider whose upstream is an object. `upstream.lookups` and `upstream.runs` say what reached it; `state` is what a
 * preview pins; `lookup` and `answer` replace what it does.
 */
export function demoTools(upstream) {
  const tool = (verb, permissionTier, extra = {}) =>
    defineTool({
      name: `demo.${verb}`,
      description: `Demonstrates ${verb}.`,
      toolSet: "demo",
      permissionTier,
      parameters: z.strictObject({
        repo: z.string(),
        also: z.string().optional(),
        branch: z.string().default("work"),
        number: z.int().optional(),
        text: z.string().optional(),
        value: z.string().optional(),
        files: z.array(z.string()).optional(),
        cursor: z.string().optional(),
      }),
      facts: ["branch", "release", "self"],
      environment: "development",
      identifiers: ["repo", "number"],
      targets: ({ repo, branch }) => [{ resource: repo, facts: { branch: [branch] } }],
      async resolve({ repo, also, branch }) {
        upstream.lookups.push(verb);
        await upstream.lookup?.();
        const targets = [repo, ...(also ? [also] : [])].map((resource) => ({
          resource,
          facts: {
            branch: [branch],
            release: branch === "main" ? ["default-branch"] : [],
            self: resource === "acme/plane" ? ["repository"] : [],
          },
        }));
        return { targets, resolved: undefined };
      },
      prepare: async () => ({ prepared: undefined, pin: upstream.state }),
      handler(args, context) {
        upstream.runs.push({ verb, ...args });
        return upstream.answer?.(args, context) ?? ok({ done: verb }, { made: { number: upstream.runs.length } });
      },
      ...extra,
    });

  const confirm = ({ text }) => ({
    summary: "Edit the file",
    parts: [{ title: "file", before: upstream.file ?? null, after: text ?? null }],
  });
  return [
    tool("read", PermissionTier.READ_ONLY),
    tool("write", PermissionTier.CONFIRM_ONCE),
    tool("merge", PermissionTier.ALWAYS_CONFIRM),
    tool("destroy", PermissionTier.MANUAL_ONLY),
    tool("edit", PermissionTier.ALWAYS_CONFIRM, { controlPolicy: { confirm } }),
    tool("pay", PermissionTier.ALWAYS_CONFIRM, { isFundMoving: true, controlPolicy: { confirm } }),
    tool("set_secret", PermissionTier.ALWAYS_CONFIRM, { secretArguments: ["value"] }),
    tool("unconfigured", PermissionTier.READ_ONLY, { secrets: ["DEMO_TOKEN"] }),
    tool("rare", PermissionTier.READ_ONLY, { deferred: true }),
    tool("forgetful", PermissionTier.READ_ONLY, { resolve: undefined }),
  ];
}
