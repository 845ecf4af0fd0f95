import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, beforeEach, expect, it } from "vitest";
import { connect } from "../mcp/support/clients.ts";
import { startWithGithub } from "../mcp/support/upstream.ts";

const WORKER = join(import.meta.dirname, "../..");
const GUIDE = "docs/connecting.md";

/** The code blocks of one language under a heading. */
function snippets(file, heading, language) {
  const section = readFileSync(join(WORKER, "../..", file), "utf8")
    .split(`## ${heading}\n`)[1]
    .split("\n## ")[0];
  return [...section.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
}

let plane;
let agent;
beforeAll(async () => {
  plane = await startWithGithub();
  agent = await plane.agent({
    grants: [
      { tool: ["github.get_issue", "github.add_comment"] },
      { tool: "github.create_issue", effect: "require_approval" },
    ],
  });
});
beforeEach(() => void plane.forget());
afterAll(() => plane.stop());

async function run(command, args, more = {}) {
  const env = {
    PATH: process.env.PATH,
    PLANE_URL: plane.url,
    PLANE_AGENT_TOKEN: agent.token,
    ADMIN_TOKEN: plane.adminToken,
    ...more,
  };
  return (await promisify(execFile)(command, args, { cwd: WORKER, env })).stdout;
}
const shell = async (code, env) => JSON.parse(await run("sh", ["-c", code], env));
const node = (code) =>
  run(process.execPath, ["--conditions=@plane/source", "--input-type=module-typescript", "-e", code]);

async function approveWhenAsked() {
  const pending = async () => (await plane.must("GET", "/admin/approvals?status=pending")).items;
  await expect.poll(pending, { timeout: 30_000 }).toHaveLength(1);
  await plane.approve((await pending())[0].id);
}

it("runs the curl snippets", async () => {
  const [search, read, write, wait, resume] = snippets(GUIDE, "curl", "sh");
  expect((await shell(search)).data.items[0].name).toBe("github.get_issue");
  expect(await shell(read)).toMatchObject({ data: { title: "Login fails" } });
  const APPROVAL_ID = (await shell(write)).error.approval.id;
  await plane.approve(APPROVAL_ID);
  expect(await shell(wait, { APPROVAL_ID })).toMatchObject({ data: { status: "approved" } });
  expect(await shell(resume, { APPROVAL_ID })).toMatchObject({ ok: true });
  expect(plane.github.writes).toHaveLength(1);
});

it("runs the client's snippet", async () => {
  const [printed] = await Promise.all([node(snippets(GUIDE, "TypeScript", "ts")[0]), approveWhenAsked()]);
  expect(printed).toMatch(/^Approve at http.*\nOpened issue 4\n$/);
});

it("runs the example in the client's README", async () => {
  expect(await node(snippets("packages/client/README.md", "Example", "ts")[0])).toBe(
    "Login fails\nPERMISSION_DENIED\n",
  );
});

it.each([
  ["MCP", 0],
  ["the client", 1],
])("runs the AI SDK's snippet over %s, with a mock model", async (_way, index) => {
  // The model calls one tool, then answers with what it was last told.
  const model = `import { MockLanguageModelV4 } from "ai/test";
    const call = { type: "tool-call", toolCallId: "1", toolName: "github_get_issue", input: '{"owner":"acme","repo":"site","number":1}' };
    const model = new MockLanguageModelV4({
      doGenerate: async ({ prompt }) => ({
        content: [prompt.length === 1 ? call : { type: "text", text: JSON.stringify(prompt.at(-1)) }],
        finishReason: { unified: prompt.length === 1 ? "tool-calls" : "stop" },
        usage: { inputTokens: {}, outputTokens: {} },
        warnings: [],
      }),
    });\n`;
  expect(await node(model + snippets(GUIDE, "Vercel AI SDK", "ts")[index])).toContain("Login fails");
  expect(plane.github.requests).toEqual(["GET /issues/1"]);
});

it("gives MCP configurations whose address and header connect", async () => {
  const configurations = snippets(GUIDE, "MCP clients", "json").map((text) => JSON.parse(text));
  expect(configurations.length).toBeGreaterThan(2);
  for (const { mcpServers, servers = mcpServers } of configurations) {
    const { url, headers } = servers.plane;
    expect(url).toBe("https://plane.example.com/mcp");
    const authorization = headers.Authorization.replace(/\$\{.+\}/, agent.token);
    const client = await connect(plane, undefined, { headers: { authorization } });
    expect((await client.listTools()).tools.map(({ name }) => name)).toContain("github_get_issue");
  }
});
