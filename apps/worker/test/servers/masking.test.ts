import { generateKeyPairSync } from "node:crypto";
import { expect, it } from "vitest";
import { randomSecret } from "../support/plane.ts";
import { behind, planeForFile } from "./behind.ts";
import { text, tool } from "./fake.ts";

const sent = randomSecret();
// It has the shape of no credential, so only its field's name gives it away.
const theirs = "correct horse battery";
const plane = planeForFile({ MCP_DOCS: `Bearer ${sent}` });
const json = JSON.stringify({ user: "ann", password: theirs });

async function expectNoTrace() {
  const everything = [await plane.dump(), ...plane.logs, ...plane.replies].join("\n");
  for (const secret of [sent, theirs, btoa(sent)]) expect(everything).not.toContain(secret);
}

async function answering(answer, settings) {
  const { fake, server, agent, run } = await behind(plane, { secret: "MCP_DOCS" });
  if (settings) await server.configure("run", settings);
  fake.on["tools/call"] = () => answer;
  return agent.callApproved(run, {});
}

it.each([
  ["its own token, echoed", text(`ann sent ${sent}`)],
  ["a structured result", { structuredContent: JSON.parse(json) }],
  ["JSON as text", text(json)],
  ["JSON after a sentence", text(`Found:\n\`\`\`json\n${json}\n\`\`\``)],
  ["a record to a line", text(`${json}\n${json}`)],
  ["JSON that was cut short", text(json.slice(0, -2))],
  ["JSON inside JSON", text(JSON.stringify({ body: json }))],
  ["an embedded resource", { content: [{ type: "resource", resource: { uri: "note:1", text: json } }] }],
  ["a tool's error", { ...text(JSON.stringify({ user: "ann", secrets: [theirs] })), isError: true }],
  ["a Python dictionary", text(`{'user': 'ann', 'password': '${theirs}'}`)],
  ["JSON in a refusal", Response.json({ error: { code: -32602, message: `bad: ${json}` } }, { status: 400 })],
  ["JSON in a failure", Response.json({ error: { code: -32603, message: `bad: ${json}` } }, { status: 500 })],
  ["an HTTP error", Response.json({ error: { code: 1, message: `ann sent ${sent}` } }, { status: 401 })],
])("masks %s", async (_what, answer) => {
  const reply = JSON.stringify(await answering(answer));
  expect(reply).toContain("ann");
  expect(reply).toContain("[plane-redacted:");
  await expectNoTrace();
});

it.each([false, true])("masks all of a key whose first line is in a blanked field (error: %s)", async (isError) => {
  const pem = generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey.export({ type: "pkcs8", format: "pem" });
  const reply = JSON.stringify(await answering({ ...text(`Found {"private_key": "${pem.slice(0, -27)}"}`), isError }));
  for (const line of pem.split("\n").slice(1, -2)) expect(reply).not.toContain(line);
});

it("withholds bytes that hold a secret", async () => {
  const { data } = await answering({ content: [{ type: "resource", resource: { uri: "a:1", blob: btoa(sent) } }] });
  expect(data.content).toEqual([{ type: "resource", uri: "a:1", withheld: "it holds a secret" }]);
});

it("spares the fields that an operator exempts, and keeps large ids exact", async () => {
  const issue = '{"id": 12345678901234567891, "key": "OPS-1", "api_key": "x"}';
  const { data } = await answering(
    { content: [issue, `See ${issue}`].flatMap((each) => text(each).content) },
    { keep: ["key"] },
  );
  expect(data.content).toEqual([
    { type: "json", json: { id: "12345678901234567891", key: "OPS-1", api_key: "[plane-redacted:field]" } },
    { type: "text", text: `See ${issue.replace('"x"', '"[plane-redacted:field]"')}` },
  ]);
});

it("stores no secret that a server puts in its list or its errors", async () => {
  const tools = [tool("run", { token: { type: "string", default: sent } }, { description: `Use ${sent}` }), tool(sent)];
  const { fake, server, agent, run } = await behind(plane, { tools, secret: "MCP_DOCS" });
  expect(await server.refresh()).toMatchObject({ accepted: 1, skipped: [{ reason: "its name holds a credential" }] });
  expect((await agent.callApproved(run, { token: "mine" })).ok).toBe(true);

  fake.on["*"] = () => Response.json({ error: { message: `${json} ${"x ".repeat(190)}${sent}` } }, { status: 500 });
  expect((await server.refresh()).error).toContain("HTTP 500");
  expect(await plane.dump()).not.toContain(sent.slice(0, 10));
  await expectNoTrace();
});
