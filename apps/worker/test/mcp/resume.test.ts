import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { resume } from "../../src/mcp/resume.ts";
import { connect } from "./support/clients.ts";
import { SITE, startWithGithub } from "./support/upstream.ts";

describe("resume_approved_call", () => {
  const HELD = { name: "github_create_issue", arguments: { ...SITE, title: "Held" } };
  let plane;
  let client;
  let id;
  const resumed = async (args) =>
    (await client.callTool({ name: "resume_approved_call", arguments: { approval_id: id, ...args } }))
      .structuredContent;

  beforeAll(async () => {
    plane = await startWithGithub();
  });
  beforeEach(async () => {
    const agent = await plane.agent({ grants: [{ tool: "github.create_issue", effect: "require_approval" }] });
    client = await connect(plane, agent.token, { capabilities: { elicitation: { form: {}, url: {} } } });
    id = (await client.callTool(HELD)).structuredContent.error.approval.id;
    plane.forget();
  });
  afterAll(() => plane.stop());

  it("waits for the decision, then runs the stored call", async () => {
    const waiting = resumed();
    await resumed({ wait_seconds: 0.2 });
    expect(plane.github.requests).toEqual([]);
    await plane.approve(id);
    expect(await waiting).toMatchObject({ ok: true, data: { title: "Held" } });
    expect(await resumed()).toMatchObject({ ok: true, data: { title: "Held" }, replayed: true });
    expect(plane.github.writes).toHaveLength(1);
  });

  it("gives the result of a call that was spent by a repeat", async () => {
    await plane.approve(id);
    const { operation_id } = (await client.callTool(HELD)).structuredContent;
    expect(await resumed()).toMatchObject({ ok: true, data: { title: "Held" }, operation_id, replayed: true });
    expect(plane.github.writes).toHaveLength(1);
  });

  it("says that a call is still running, and does not send it again", async () => {
    const upstream = Promise.withResolvers();
    plane.github.beforeAnswer = () => upstream.promise;
    await plane.approve(id);
    const running = client.callTool(HELD);
    await vi.waitUntil(() => plane.github.writes.length, 20_000);
    expect(await resumed()).toMatchObject({ error: { code: "OPERATION_IN_PROGRESS" } });
    upstream.resolve();
    await running;
    expect(plane.github.writes).toHaveLength(1);
  });

  it("takes no answer of the client's for an approval, and asks for none", async () => {
    const asked = vi.fn(() => ({ action: "accept", content: {} }));
    client.setRequestHandler("elicitation/create", asked);
    const claims = { inputResponses: { approval: { action: "accept" } }, requestState: id, _meta: { approved: true } };
    for (const call of [HELD, { name: "resume_approved_call", arguments: { approval_id: id, wait_seconds: 0 } }]) {
      expect((await client.callTool({ ...call, ...claims })).structuredContent.error.code).toBe("APPROVAL_REQUIRED");
    }
    expect(asked).not.toHaveBeenCalled();
    expect(plane.github.requests).toEqual([]);
  });
});

it("answers before 60 s when a full wait is followed by a slow call", async () => {
  vi.useFakeTimers();
  const after = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000, { ok: true }));
  const caller = { api: async () => ({ getApproval: ({ query }) => after(query.wait) }), call: () => after(50) };
  let reply;
  resume(caller, { approvalId: "apr_1", waitSeconds: 20 }).then((given) => {
    reply = given;
  });
  await vi.advanceTimersByTimeAsync(56_000);
  vi.useRealTimers();
  expect(reply).toMatchObject({ error: { code: "OPERATION_IN_PROGRESS" } });
});
