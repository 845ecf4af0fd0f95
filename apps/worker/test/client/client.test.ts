import { ConnectionError, createAgentClient, createOperatorClient, everyItem, PlaneError } from "@plane/client";
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { SITE, startWithGithub } from "../mcp/support/upstream.ts";

const COMMENT = { ...SITE, number: 1, body: "On it." };
const HELD = { ...SITE, title: "Held" };
const GRANTS = [{ tool: "github.add_comment" }, { tool: "github.create_issue", effect: "require_approval" }];

let plane;
let operator;
let agent;
const clientWith = (options) => createAgentClient({ url: plane.url, token: agent.token, ...options });

beforeAll(async () => {
  plane = await startWithGithub();
  operator = createOperatorClient({ url: plane.url, token: plane.adminToken });
});
beforeEach(async () => {
  agent = await plane.agent({ grants: GRANTS });
  plane.forget();
});
afterAll(() => plane.stop());

/** A network that delivers every request, and loses the first few replies. */
function losing(count) {
  let lost = 0;
  return async (url, init) => {
    const response = await fetch(url, init);
    if (lost++ < count) throw new TypeError("connection reset");
    return response;
  };
}

/** A network that does something once the client has asked for a decision, while that request is open. */
const whileWaiting = (act) => async (url, init) => {
  const id = /\/approvals\/(\w+)\?wait=/.exec(url)?.[1];
  const [response] = await Promise.all([fetch(url, init), id && act(id)]);
  return response;
};

describe("an agent", () => {
  it("writes once when a reply is lost", async () => {
    const reply = await clientWith({ fetch: losing(1) }).call("github.add_comment", COMMENT);
    expect(reply).toMatchObject({ ok: true, data: { id: 7 }, replayed: true });
    expect(plane.github.writes).toHaveLength(1);
  });

  it("can recover the outcome after every reply was lost", async () => {
    const error = await clientWith({ fetch: losing(1), retries: 0 })
      .call("github.add_comment", COMMENT)
      .catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ConnectionError);
    const { operation_id } = await clientWith().call("github.add_comment", COMMENT, {
      idempotencyKey: error.idempotencyKey,
    });
    expect(await clientWith().getOperation({ params: { id: operation_id } })).toMatchObject({ status: "succeeded" });
    expect(plane.github.writes).toHaveLength(1);
  });

  it("writes twice when it calls twice, and once under a key in any script", async () => {
    const client = clientWith({ userId: "Zoë" });
    for (const idempotencyKey of [undefined, undefined, "請求書 7", "請求書 7"]) {
      expect(await client.call("github.add_comment", COMMENT, { idempotencyKey })).toMatchObject({ ok: true });
    }
    expect(plane.github.writes).toHaveLength(3);
    expect(await plane.audit({ user_id: "Zo%C3%AB" })).toHaveLength(4);
  });

  it("gets a refusal as a reply, and a decision from a dry run", async () => {
    const client = clientWith();
    expect(await client.call("github.list_issues", SITE)).toMatchObject({ error: { code: "PERMISSION_DENIED" } });
    expect(await client.call("../../admin/agents")).toMatchObject({ error: { code: "TOOL_NOT_FOUND" } });
    expect(await client.call("github.add_comment", COMMENT, { environment: "production" })).toMatchObject({
      error: { code: "ENVIRONMENT_MISMATCH" },
    });
    expect(await client.dryRun("github.create_issue", HELD)).toMatchObject({ data: { decision: "require_approval" } });
    expect(plane.github.writes).toEqual([]);
  });

  it("waits for approval, then repeats the call", async () => {
    const onApproval = vi.fn();
    const client = clientWith({ fetch: whileWaiting((id) => operator.approve({ params: { id } })) });
    const reply = await client.call("github.create_issue", HELD, { waitForApproval: true, onApproval });
    expect(reply).toMatchObject({ ok: true, data: { title: "Held" } });
    expect(onApproval).toHaveBeenCalledOnce();
    expect(plane.github.writes).toHaveLength(1);
  });

  it("stops waiting on a rejection, with its reason", async () => {
    const onApproval = ({ id }) => operator.reject({ params: { id }, body: { reason: "not now" } });
    expect(await clientWith().call("github.create_issue", HELD, { waitForApproval: true, onApproval })).toMatchObject({
      error: { code: "APPROVAL_REJECTED", message: expect.stringContaining("not now") },
    });
    expect(plane.github.requests).toEqual([]);
  });

  it("stops waiting when the request lapses, without asking again", async () => {
    const onApproval = ({ id }) => plane.db.prepare("UPDATE approvals SET expires_at = 1 WHERE id = ?").bind(id).run();
    const reply = await clientWith().call("github.create_issue", HELD, { waitForApproval: true, onApproval });
    expect(reply.error.hint).toContain("lapsed");
    expect((await operator.listApprovals({ query: { agent_id: agent.id } })).items).toHaveLength(1);
  });

  it("does not ask again when another process has spent the approval", async () => {
    const onApproval = async ({ id }) => {
      await operator.approve({ params: { id } });
      await clientWith().runApproval(id);
    };
    expect(await clientWith().call("github.create_issue", HELD, { waitForApproval: true, onApproval })).toMatchObject({
      error: { code: "CONFLICT", operation_id: expect.any(String) },
    });
    expect(plane.github.writes).toHaveLength(1);
  });

  it("stops waiting when its signal aborts", async () => {
    const abort = new AbortController();
    const client = clientWith({ fetch: whileWaiting(() => abort.abort(new Error("enough"))) });
    const options = { waitForApproval: true, signal: abort.signal };
    await expect(client.call("github.create_issue", HELD, options)).rejects.toThrow("enough");
    expect(plane.github.requests).toEqual([]);
  });
});

describe("an operator", () => {
  it("reads every page of a list", async () => {
    for (const id of ["page-a", "page-b", "page-c"]) await operator.createAgent({ body: { id } });
    const all = await Array.fromAsync(
      everyItem((cursor) => operator.listAgents({ query: { prefix: "page-", limit: 2, cursor } })),
    );
    expect(all.map(({ id }) => id)).toEqual(["page-a", "page-b", "page-c"]);
  });

  it("gets a refusal as an error with its code and hint", async () => {
    const error = await operator.createAgent({ body: { id: agent.id } }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(PlaneError);
    expect(error).toMatchObject({ code: "CONFLICT", details: { hint: expect.stringContaining("rotate") } });
  });
});
