import { ERROR_STATUS } from "@plane/protocol";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { ConnectionError } from "../src/index.ts";
import { done, fromProxy, refused, scripted, silent, unreachable } from "./support.ts";

beforeEach(() => void vi.useFakeTimers({ now: Date.UTC(2030, 0, 1) }));
afterEach(() => void vi.useRealTimers());

/** What the promise comes to, value or error, once every wait has passed. */
async function outcome(promise) {
  const settled = promise.catch((error) => error);
  await vi.runAllTimersAsync();
  return settled;
}

it("repeats a call under one key, and gives the next call another", async () => {
  const { agent, sent } = scripted([
    unreachable,
    () => fromProxy(502),
    () => refused("STORE_UNAVAILABLE"),
    () => done(),
  ]);
  expect(await outcome(agent.call("a.b"))).toMatchObject({ ok: true });
  await agent.call("a.b");
  const [key, ...others] = sent.map(({ headers }) => headers["idempotency-key"]);
  expect(others).toEqual([key, key, key, expect.not.stringContaining(key)]);
});

it("repeats only refusals which say that nothing ran, or that the call still runs", async () => {
  const repeated = [];
  for (const code of Object.keys(ERROR_STATUS)) {
    const { agent, sent } = scripted([() => refused(code)]);
    expect(await outcome(agent.call("a.b"))).toMatchObject({ error: { code } });
    if (sent.length > 1) repeated.push(code);
  }
  expect(repeated.sort()).toEqual(["OPERATION_IN_PROGRESS", "RATE_LIMITED", "STORE_UNAVAILABLE", "UPSTREAM_THROTTLED"]);
});

it("repeats an operator's read, but never a change", async () => {
  for (const answer of [unreachable, () => refused("STORE_UNAVAILABLE")]) {
    const { operator, sent } = scripted([answer]);
    expect(await outcome(operator.rotateAgent({ params: { id: "a" } }))).toBeInstanceOf(Error);
    expect(await outcome(operator.listAgents())).toBeInstanceOf(Error);
    expect(sent.map(({ method }) => method)).toEqual(["POST", "GET", "GET", "GET", "GET"]);
  }
});

it.each([
  ["the plane", () => refused("RATE_LIMITED", { retry_after: 7 })],
  ["a proxy, in seconds", () => fromProxy(429, { "retry-after": "7" })],
  ["a proxy, as a date", () => fromProxy(503, { "retry-after": "Tue, 01 Jan 2030 00:00:07 GMT" })],
])("honours Retry-After from %s", async (_from, answer) => {
  const { agent, sent } = scripted([answer, () => done()]);
  expect(await outcome(agent.call("a.b"))).toMatchObject({ ok: true });
  expect(sent[1].at - sent[0].at).toBe(7000);
});

it("hands back a wait that is longer than allowed", async () => {
  const { agent, sent } = scripted([() => refused("RATE_LIMITED", { retry_after: 1800 })]);
  expect(await agent.call("a.b")).toMatchObject({ error: { retry_after: 1800 } });
  expect(sent).toHaveLength(1);
});

it.each([200, 302, 404])("says at once that a %i came from something else", async (status) => {
  const { agent, sent } = scripted([() => fromProxy(status)]);
  await expect(agent.call("a.b")).rejects.toThrow(`answered ${status}, but not as a Tool Plane does`);
  expect(sent).toMatchObject([{ redirect: "manual" }]);
});

it("gives up on a plane that never answers, and hands over the key", async () => {
  const { agent, sent } = scripted([silent], { retries: 1, timeoutMs: 5000 });
  const error = await outcome(agent.call("a.b"));
  expect(error).toBeInstanceOf(ConnectionError);
  expect(error).toMatchObject({
    message: expect.stringContaining("did not answer within 5 s"),
    idempotencyKey: sent[1].headers["idempotency-key"],
  });
});

it.each([
  ["a request", silent],
  ["a wait", () => refused("RATE_LIMITED", { retry_after: 30 })],
])("stops with the signal's reason during %s, and leaves no timer", async (_when, answer) => {
  const { agent, sent } = scripted([answer]);
  const abort = new AbortController();
  const calling = agent.call("a.b", {}, { signal: abort.signal }).catch((error) => error);
  await vi.advanceTimersByTimeAsync(1000);
  abort.abort("enough");
  expect(await calling).toBe("enough");
  expect([sent.length, vi.getTimerCount()]).toEqual([1, 0]);
});

it("keeps waiting for a decision across long polls", async () => {
  const held = () => refused("APPROVAL_REQUIRED", { approval: { id: "apr_1" } });
  const polls = ["pending", "pending", "approved"].map((status) => () => done({ status }));
  const { agent, sent } = scripted([held, ...polls, () => done("ran")]);
  expect(await outcome(agent.call("a.b", { n: 1 }, { waitForApproval: true }))).toMatchObject({ data: "ran" });
  expect(sent[3].url).toBe("https://plane.example/v1/approvals/apr_1?wait=25");
  expect(sent[4]).toMatchObject({ body: sent[0].body, headers: sent[0].headers });
});

it.each(["RATE_LIMITED", "STORE_UNAVAILABLE", "EMERGENCY_STOP", "UNAUTHENTICATED", "INTERNAL"])(
  "does not pass off a repeat's %s as the outcome of an attempt that may have run",
  async (code) => {
    for (const first of [unreachable, () => fromProxy(502), () => refused("OPERATION_IN_PROGRESS")]) {
      const { agent, sent } = scripted([first, () => refused(code)]);
      const error = await outcome(agent.call("a.b"));
      expect(error).toBeInstanceOf(ConnectionError);
      expect(error.idempotencyKey).toBe(sent[0].headers["idempotency-key"]);
    }
    const { agent } = scripted([unreachable, () => refused(code)]);
    expect(await outcome(agent.dryRun("a.b"))).toMatchObject({ error: { code } });
  },
);

it("does not invite a repeat under a new key while the call still runs", async () => {
  const { agent, sent } = scripted([() => refused("OPERATION_IN_PROGRESS", { hint: "repeat it shortly" })]);
  const { error } = await outcome(agent.call("a.b"));
  expect(error.hint).toContain(`only with the idempotency key ${sent[0].headers["idempotency-key"]}`);
});
