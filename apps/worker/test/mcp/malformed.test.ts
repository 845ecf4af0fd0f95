import { MAX_BODY_BYTES } from "@plane/protocol";
import { afterAll, describe, expect, it } from "vitest";
import { startClockedPlane } from "../support/clock.ts";
import { post } from "./support/clients.ts";

const plane = await startClockedPlane();
afterAll(plane.stop);

const READ = { name: "github_get_issue", arguments: {} };
const [KNOWN, UNKNOWN] = ["github.get_issue", "(unknown)"];
const rowsOf = (agent) => plane.audit({ agent_id: agent.id, kind: "call" });

describe.each(["2025-11-25", "2026-07-28"])("on %s, a malformed call", (revision) => {
  const send = (agent, params, extra) => post(plane, agent.token, revision, "tools/call", params, extra);

  it("has one audit row, under the tool that it names", async () => {
    const agent = await plane.agent();
    const calls = [
      [KNOWN, "INVALID_REQUEST", { ...READ, arguments: [] }],
      [KNOWN, "INVALID_REQUEST", READ, { headers: { "content-type": "text/plain" } }],
      [KNOWN, "INVALID_REQUEST", READ, { headers: { "mcp-protocol-version": "1999-01-01" } }],
      [KNOWN, "INVALID_ARGUMENTS", { name: "call_tool", arguments: { ...READ, dryrun: true } }],
      ["resume_approved_call", "INVALID_ARGUMENTS", { name: "resume_approved_call" }],
      [UNKNOWN, "INVALID_REQUEST", {}],
      [UNKNOWN, "INVALID_REQUEST", {}, { body: "{" }],
      [UNKNOWN, "INVALID_REQUEST", {}, { body: "[]" }],
      [UNKNOWN, "TOO_LARGE", {}, { body: " ".repeat(MAX_BODY_BYTES + 1) }],
    ];
    for (const [, , params, extra] of calls) await (await send(agent, params, extra)).text();
    await (await post(plane, agent.token, revision, "no/such")).text();
    expect((await rowsOf(agent)).map((row) => [row.tool_id, row.error_code])).toEqual(
      calls.map((call) => call.slice(0, 2)),
    );
  });

  it("shares the limit of its HTTP twin, past which a loop adds no rows", async () => {
    const agent = await plane.agent();
    await plane.must("POST", "/admin/limits", { agent: agent.id, tool: "*", per_minute: 2 });
    const malformed = () => send(agent, { ...READ, arguments: [] });
    expect((await (await malformed()).json()).error.code).toBe(-32602);
    expect((await agent.request("POST", `/v1/tools/${KNOWN}`, "{")).status).toBe(400);
    for (let loop = 0; loop < 4; loop++) {
      const response = await malformed();
      expect([response.status, response.headers.has("retry-after")]).toEqual([429, true]);
    }
    expect((await rowsOf(agent)).map((row) => row.error_code)).toEqual([
      "INVALID_REQUEST",
      "INVALID_REQUEST",
      "RATE_LIMITED",
    ]);
  });
});

it("records a call whose idempotency key is no string", async () => {
  const agent = await plane.agent();
  await (await post(plane, agent.token, "2025-11-25", "tools/call", { ...READ, _meta: { idempotency_key: 7 } })).text();
  expect(await rowsOf(agent)).toMatchObject([{ tool_id: KNOWN, error_code: "INVALID_REQUEST" }]);
});
