import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { randomSecret } from "../support/plane.ts";
import { connect, MCP_CLIENTS, OWN_TOOLS } from "./support/clients.ts";
import { SITE, startWithGithub } from "./support/upstream.ts";

let plane;
beforeAll(async () => {
  plane = await startWithGithub({
    env: {
      CLOUDFLARE_API_TOKEN: randomSecret(),
      CLOUDFLARE_ACCOUNT_ID: randomSecret(16),
      PLANE_URL: "https://plane.example.com",
    },
  });
});
beforeEach(() => void plane.forget());
afterAll(() => plane.stop());

const clientWith = async (grants, open = connect) => open(plane, (await plane.agent({ grants })).token);
const textOf = (result) => result.content[0].text;
const search = async (client, args) =>
  (await client.callTool({ name: "tool_search", arguments: args })).structuredContent;

function* nodesOf(value) {
  if (typeof value !== "object" || value === null) return;
  yield value;
  for (const each of Object.values(value)) yield* nodesOf(each);
}

describe.each(Object.entries(MCP_CLIENTS))("%s", (_name, open) => {
  it("is given names and schemas that model providers accept", async () => {
    const { tools } = await (await clientWith([{ tool: "*" }], open)).listTools();
    expect(tools.length).toBeGreaterThan(50);
    expect(new Set(tools.map(({ name }) => name)).size).toBe(tools.length);
    for (const { name, description, inputSchema } of tools) {
      expect(name).toMatch(/^[a-z][a-z0-9_]{0,47}$/);
      expect(description).not.toMatch(/\b(github|cloudflare)\.[a-z]+_/);
      expect(inputSchema.type).toBe("object");
      expect(inputSchema.anyOf ?? inputSchema.oneOf ?? inputSchema.allOf).toBeUndefined();
      expect([...nodesOf(inputSchema)].filter((node) => node.$ref || (node.type === "array" && !node.items))).toEqual(
        [],
      );
    }
  });

  it("reads the code and the next step in a denial, a hold and a rate limit", async () => {
    const agent = await plane.agent({ grants: [{ tool: "github.create_issue", effect: "require_approval" }] });
    await plane.must("POST", "/admin/limits", { agent: agent.id, tool: "github.get_issue", per_minute: 1 });
    const client = await open(plane, agent.token);
    const call = (name, args) => client.callTool({ name, arguments: { ...SITE, ...args } });

    const held = await call("github_create_issue", { title: "Held" });
    const { id, url } = held.structuredContent.error.approval;
    expect(textOf(held)).toMatch(/^APPROVAL_REQUIRED: /);
    expect(textOf(held)).toContain(`${url} and call resume_approved_call with {"approval_id":"${id}"}`);

    const refused = await Promise.all([1, 2, 3].map(() => call("github_get_issue", { number: 1 })));
    expect(refused.map(textOf)).toContainEqual(expect.stringMatching(/^PERMISSION_DENIED: .*\nNext: do not retry/));
    expect(refused.map(textOf)).toContainEqual(expect.stringMatching(/^RATE_LIMITED: .*\nNext: .*wait \d+ seconds/));
    expect([held, ...refused].every(({ isError }) => isError)).toBe(true);
    expect(plane.github.requests).toEqual([]);
  });

  it("gets a protocol error for a tool that does not exist", async () => {
    await expect((await clientWith([], open)).callTool({ name: "no_such_tool" })).rejects.toMatchObject({
      code: -32602,
      message: expect.stringContaining("there is no tool named no_such_tool"),
    });
  });

  it("is offered the skills whose tools it may call, as prompts", async () => {
    const client = await clientWith([{ tool: ["set:github-pull-requests", "github.get_file"] }], open);
    expect((await client.listPrompts()).prompts.map(({ name }) => name)).toEqual(["review-pull-request"]);
    const { messages } = await client.getPrompt({ name: "review-pull-request", arguments: { task: "acme/site 7" } });
    const { text } = messages[0].content;
    expect(text).toContain("with github_get_pull_request,");
    expect(text).toContain('call_tool:\n[{"name":"github_review_pull_request"');
    expect(text).toMatch(/The task: acme\/site 7$/);
    await expect(client.getPrompt({ name: "fix-failing-check" })).rejects.toMatchObject({ code: -32602 });
  });
});

describe("the list", () => {
  it("has only the endpoint's own tools for an agent with no grant", async () => {
    expect((await (await clientWith([])).listTools()).tools.map(({ name }) => name)).toEqual(OWN_TOOLS);
  });

  it("is private and never cached", async () => {
    expect(await (await clientWith([])).listTools()).toMatchObject({ ttlMs: 0, cacheScope: "private" });
  });

  it("derives annotations from tiers", async () => {
    const { tools } = await (await clientWith([{ tool: "*" }])).listTools();
    const hints = Object.fromEntries(tools.map(({ name, annotations }) => [name, annotations]));
    expect(hints).toMatchObject({
      github_get_issue: { readOnlyHint: true },
      github_add_comment: { readOnlyHint: false, destructiveHint: false },
      github_update_issue: { readOnlyHint: false, destructiveHint: true },
      github_merge_pull_request: { readOnlyHint: false, destructiveHint: true },
    });
  });
});

describe("a result", () => {
  it("has the same envelope as text and as structured content", async () => {
    const client = await clientWith([{ tool: "github.get_issue" }]);
    const result = await client.callTool({ name: "github_get_issue", arguments: { ...SITE, number: 1 } });
    expect(JSON.parse(textOf(result))).toEqual(result.structuredContent);
  });

  it("points to other tools by the names that the client has", async () => {
    const client = await clientWith([{ tool: "github.get_issue" }]);
    const result = await client.callTool({ name: "github_get_issue", arguments: { ...SITE, number: 2 } });
    expect(textOf(result)).toContain("Next: use github_get_pull_request");
  });
});

describe("tool_search and call_tool", () => {
  it("find a deferred tool with its schema, and call it", async () => {
    const client = await clientWith([{ tool: "*" }]);
    const { data } = await search(client, { query: "list the releases", limit: "2" });
    expect(data.tools).toHaveLength(2);
    expect(data.tools[0]).toMatchObject({ name: "github_list_releases", inputSchema: { required: ["owner", "repo"] } });
    const result = await client.callTool({
      name: "call_tool",
      arguments: { name: data.tools[0].name, arguments: SITE },
    });
    expect(result.structuredContent.data.items).toMatchObject([{ tag: "v1.0.0" }]);
  });

  it("give nothing that the grants do not, nor what only an admin may run", async () => {
    const client = await clientWith([{ tool: "cloudflare.purge_cache" }]);
    expect((await search(client, { query: "github_create_release" })).data.tools).toEqual([]);
    const { data } = await search(await clientWith([{ tool: "*" }]), { query: "cloudflare_delete_worker" });
    expect(data.tools.map(({ name }) => name)).toContain("cloudflare_delete_worker_secret");
    expect(data.tools.map(({ name }) => name)).not.toContain("cloudflare_delete_worker");
    const call = async (name) =>
      textOf(await client.callTool({ name: "call_tool", arguments: { name, arguments: SITE } }));
    expect(await call("github_list_releases")).toMatch(/^PERMISSION_DENIED/);
    expect(await call("admin_agents")).toMatch(/^TOOL_NOT_FOUND.*\nNext: .*tool_search/);
    expect(plane.github.requests).toEqual([]);
  });

  it.each([
    ["tool_search", {}, "query"],
    ["tool_search", { query: "x".repeat(501) }, "query"],
    ["call_tool", { name: "github_add_comment", dryrun: true }, "dryrun"],
    ["resume_approved_call", { approval_id: "apr_1", approved: true }, "approved"],
  ])("%s names a bad argument", async (name, args, field) => {
    const result = await (await clientWith([{ tool: "*" }])).callTool({ name, arguments: args });
    expect(result).toMatchObject({ isError: true, structuredContent: { error: { code: "INVALID_ARGUMENTS", field } } });
  });
});

describe("an idempotency key", () => {
  const comment = { name: "github_add_comment", arguments: { ...SITE, number: 1, body: "Once." } };

  it("is found however its field is spelled", async () => {
    const client = await clientWith([{ tool: "github.add_comment" }]);
    for (const field of ["idempotency-key", "idempotency_key", "idempotencyKey", "com.example/Idempotency-Key"]) {
      expect((await client.callTool({ ...comment, _meta: { [field]: "k" } })).isError).toBeFalsy();
    }
    expect(plane.github.writes).toHaveLength(1);
  });

  it("is refused, not ignored, if it is no string", async () => {
    const client = await clientWith([{ tool: "github.add_comment" }]);
    expect(textOf(await client.callTool({ ...comment, _meta: { "idempotency-key": 7 } }))).toMatch(/^INVALID_REQUEST/);
    expect(plane.github.requests).toEqual([]);
  });
});
