import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { DOORS } from "./support/clients.ts";
import { SITE, startWithGithub } from "./support/upstream.ts";

const ISSUE = { ...SITE, number: 1 };
const COMMENT = { ...ISSUE, body: "On it." };
const GRANTS = [
  { tool: ["github.get_issue", "github.add_comment", "github.list_releases"], resource: "acme/site" },
  { tool: "github.create_issue", resource: "acme/site", effect: "require_approval" },
];

let plane;
beforeAll(async () => {
  plane = await startWithGithub();
});
afterAll(() => plane.stop());

describe.each(Object.entries(DOORS))("over %s", (_name, open) => {
  let agent;
  let door;
  const rows = () => plane.audit({ agent_id: agent.id }).then((all) => all.filter((row) => row.kind !== "admin"));
  const hold = async () => (await door.call("github.create_issue", { ...SITE, title: "Held" })).error.approval.id;

  beforeEach(async () => {
    agent = await plane.agent({ grants: GRANTS });
    door = await open(plane, agent, { "x-conan-user": "ada" });
    plane.forget();
  });

  it("runs an allowed read, and audits it under the plane's name for the tool", async () => {
    expect(await door.call("github.get_issue", ISSUE)).toMatchObject({ ok: true, data: { title: "Login fails" } });
    expect(await rows()).toMatchObject([{ tool_id: "github.get_issue", status: "success", user_id: "ada" }]);
  });

  it("denies another tool and another resource", async () => {
    const denied = { error: { code: "PERMISSION_DENIED", source: "default-deny" } };
    expect(await door.call("github.list_issues", SITE)).toMatchObject(denied);
    expect(await door.call("github.get_issue", { ...ISSUE, repo: "vault" })).toMatchObject(denied);
    expect(plane.github.requests).toEqual([]);
    expect(await rows()).toMatchObject([{ status: "denied" }, { status: "denied" }]);
  });

  it("audits an unknown tool", async () => {
    expect(await door.call("github.get_isue", ISSUE)).toMatchObject({
      error: { code: "TOOL_NOT_FOUND", hint: expect.stringMatching(/did you mean github[._]get_issue/) },
    });
    expect(plane.github.requests).toEqual([]);
    expect(await rows()).toMatchObject([{ tool_id: "github.get_isue", error_code: "TOOL_NOT_FOUND" }]);
  });

  it("holds a call, joins its repeats, and runs it once when it is approved and repeated", async () => {
    const id = await hold();
    expect(await hold()).toBe(id);
    expect(plane.github.requests).toEqual([]);
    await plane.approve(id);
    expect(await door.call("github.create_issue", { ...SITE, title: "Other" })).toMatchObject({ ok: false });
    expect(await door.call("github.create_issue", { title: "Held", ...SITE })).toMatchObject({ ok: true });
    expect(await hold()).not.toBe(id);
    expect(plane.github.writes).toEqual([{ title: "Held" }]);
  });

  it("resumes a call only once it is approved, and runs it once however many race", async () => {
    const id = await hold();
    expect(await door.resume(id)).toMatchObject({ error: { code: "APPROVAL_REQUIRED", approval: { id } } });
    expect(plane.github.requests).toEqual([]);
    await plane.approve(id);
    const replies = await Promise.all([1, 2, 3, 4].map(() => door.resume(id)));
    expect(replies.filter((reply) => reply.ok && !reply.replayed)).toMatchObject([{ data: { title: "Held" } }]);
    expect(plane.github.writes).toEqual([{ title: "Held" }]);
  });

  it("gives the reason for a rejection, to a repeat and to a resumption", async () => {
    const id = await hold();
    await plane.must("POST", `/admin/approvals/${id}/reject`, { reason: "a duplicate" });
    const rejected = { error: { code: "APPROVAL_REJECTED", message: expect.stringContaining("a duplicate") } };
    expect(await door.call("github.create_issue", { ...SITE, title: "Held" })).toMatchObject(rejected);
    expect(await door.resume(id)).toMatchObject(rejected);
    expect(plane.github.requests).toEqual([]);
  });

  it("does not resume another agent's approval, or one whose grant has gone", async () => {
    const id = await hold();
    await plane.approve(id);
    const other = await open(plane, await plane.agent({ grants: GRANTS }));
    expect(await other.resume(id)).toMatchObject({ error: { code: "NOT_FOUND" } });
    await plane.must("DELETE", `/admin/grants/${agent.grants[1].id}`);
    expect(await door.resume(id)).toMatchObject({ error: { code: "PERMISSION_DENIED" } });
    expect(plane.github.requests).toEqual([]);
  });

  it("limits attempts, and says how long to wait", async () => {
    await plane.must("POST", "/admin/limits", { agent: agent.id, tool: "*", per_minute: 1 });
    // Of three, one is over the limit even if a minute ends among them.
    const replies = await Promise.all([1, 2, 3].map(() => door.call("github.get_issue", ISSUE)));
    expect(replies.find((reply) => !reply.ok).error).toMatchObject({
      code: "RATE_LIMITED",
      retry_after: expect.any(Number),
    });
    expect(plane.github.requests).toHaveLength(replies.filter((reply) => reply.ok).length);
  });

  it("answers a known idempotency key from the stored result", async () => {
    const first = await door.call("github.add_comment", COMMENT, "k1");
    expect(await door.call("github.add_comment", COMMENT, "k1")).toMatchObject({
      data: first.data,
      operation_id: first.operation_id,
      replayed: true,
    });
    expect(await door.call("github.add_comment", { ...COMMENT, body: "Other." }, "k1")).toMatchObject({
      error: { code: "IDEMPOTENCY_CONFLICT" },
    });
    expect(plane.github.writes).toEqual([{ body: "On it." }]);
  });

  it("reads arguments as models send them, and names the field that it cannot read", async () => {
    const refusal = async (args) => (await door.call("github.get_issue", args)).error;
    expect(await refusal({ ...SITE, number: "1x" })).toMatchObject({ code: "INVALID_ARGUMENTS", field: "number" });
    expect(await refusal({ ...SITE, numbr: 1 })).toMatchObject({ hint: "did you mean number?" });
    expect(plane.github.requests).toEqual([]);
    expect(await door.call("github.get_issue", { ...SITE, number: "1", cursor: null })).toMatchObject({ ok: true });
    expect(await door.callWith("github.get_issue", JSON.stringify(ISSUE))).toMatchObject({ ok: true });
  });

  it("changes nothing on a dry run, a wrong environment or an emergency stop", async () => {
    expect(await door.callWith("github.add_comment", COMMENT, { dry_run: true })).toMatchObject({
      data: { dry_run: true, decision: "allow" },
    });
    expect(await door.callWith("github.add_comment", COMMENT, { environment: "staging" })).toMatchObject({
      error: { code: "ENVIRONMENT_MISMATCH" },
    });
    await plane.must("POST", "/admin/stop", { agent: agent.id });
    expect(await door.call("github.add_comment", COMMENT)).toMatchObject({ error: { code: "EMERGENCY_STOP" } });
    expect(plane.github.writes).toEqual([]);
  });

  it("lists what can be called, except deferred tools, and follows a removed grant at once", async () => {
    expect(await door.list()).toEqual(["github.get_issue", "github.create_issue", "github.add_comment"]);
    expect(await door.call("github.list_releases", SITE)).toMatchObject({ data: { items: [{ tag: "v1.0.0" }] } });
    await plane.must("DELETE", `/admin/grants/${agent.grants[0].id}`);
    expect(await door.list()).toEqual(["github.create_issue"]);
    expect(await door.call("github.get_issue", ISSUE)).toMatchObject({ error: { code: "PERMISSION_DENIED" } });
    expect(plane.github.requests).toEqual(["GET /releases"]);
  });

  it("serves a result too large for one reply in parts", async () => {
    let text = "";
    let cursor;
    do {
      const { data } = await door.call("github.get_issue", { ...SITE, number: 3, cursor });
      text += data.json;
      cursor = data.cursor;
    } while (cursor);
    expect(JSON.parse(text).title).toHaveLength(100_000);
  });
});
