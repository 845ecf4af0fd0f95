// How much memory these take is measured by bench/memory.ts. Here is who waits, and who does not.
import { once } from "node:events";
import { request } from "node:http";
import { afterAll, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { CLAIM_LIFETIME_MS } from "../src/memory/room.ts";
import { behind } from "./servers/behind.ts";
import { setTier, text, toDevelopment, tool } from "./servers/fake.ts";
import { startClockedPlane } from "./support/clock.ts";
import { listen } from "./support/listen.ts";
import { randomSecret } from "./support/plane.ts";

let githubRequests = 0;
const github = await listen((_request, response) => {
  githubRequests++;
  response.writeHead(200, { "content-type": "application/json" }).end(`{"title": "${"x".repeat(16_000_000)}"}`);
});
const plane = await startClockedPlane({
  PLANE_LOCAL: "true",
  GITHUB_API_URL: github.url,
  GITHUB_TOKEN: randomSecret(),
});
afterAll(() => Promise.all([plane.stop(), github.close()]));

const until = (check) => vi.waitUntil(check, { timeout: 50_000, interval: 10 });
const [MIDDLING, LARGE, PAST_SHARE_AND_RESERVE] = [100_000, 2_000_000, 3_000_000];

/** Two agents and a tool that keeps each call with `hold` until `release`, and answers with `reply` characters. */
async function twoAgents() {
  const { fake, name, run } = await behind(plane, { tools: [tool("run", { text: {}, hold: {}, reply: {} })] });
  await toDevelopment(plane, name);
  await setTier(plane, run, 2);
  const { promise, resolve: release } = Promise.withResolvers();
  onTestFinished(release);
  fake.on["tools/call"] = async ({ params: { arguments: args } }) => {
    if (args.hold) await promise;
    return text("y".repeat(args.reply ?? 1));
  };
  const [hog, other] = await Promise.all([1, 2].map(() => plane.agent({ grants: [{ tool: run }] })));
  const send = (agent, length, more) => agent.call(run, { text: "x".repeat(length), ...more });
  return { fake, hog, other, send, release };
}

/** Starts the work, and gives its result once its agent has been identified. */
async function identified(work) {
  const before = await plane.identifications();
  const reply = work();
  await until(async () => (await plane.identifications()) > before);
  return { reply };
}

it("runs one large call at a time, while others' smaller ones go on", async () => {
  const { fake, hog, other, send, release } = await twoAgents();
  const first = send(hog, LARGE, { hold: true });
  await until(() => fake.calls().length === 1);
  const second = await identified(() => send(hog, LARGE));

  expect([await send(other, 1), await send(other, MIDDLING, { reply: MIDDLING })]).toMatchObject([
    { ok: true },
    { ok: true },
  ]);
  expect(fake.calls()).toHaveLength(3);
  release();
  expect([await first, await second.reply]).toMatchObject([{ ok: true }, { ok: true }]);
});

it("reads a large answer only in its turn, and refuses a large body that has waited too long", async () => {
  const { fake, hog, other, send, release } = await twoAgents();
  const first = send(hog, LARGE, { hold: true });
  await until(() => fake.calls().length === 1);
  const reading = send(other, 1, { reply: PAST_SHARE_AND_RESERVE });
  await until(() => fake.calls().length === 2);
  const late = await identified(() => send(hog, LARGE));

  await plane.advance(10_000);
  expect(await late.reply).toMatchObject({ status: 429, error: { code: "RATE_LIMITED", retry_after: 5 } });
  expect(await plane.audit({ agent_id: hog.id, status: "denied" })).toMatchObject([{ error_code: "RATE_LIMITED" }]);
  expect(fake.calls()).toHaveLength(2);
  expect(await Promise.race([reading, "waiting"])).toBe("waiting");
  release();
  expect([await first, await reading]).toMatchObject([{ ok: true }, { ok: true }]);
});

it("says at the deadline whether it was the upstream or the plane that kept the call waiting", async () => {
  const { fake, hog, other, send, release } = await twoAgents();
  const answers = fake.on["tools/call"];
  const { promise: overtaken, resolve: overtake } = Promise.withResolvers();
  fake.on["tools/call"] = (message) => overtaken.then(() => answers(message));
  const reading = send(other, 1, { reply: PAST_SHARE_AND_RESERVE });
  const stalled = send(other, 1, { hold: true });
  await until(() => fake.calls().length === 2);
  await plane.advance(20_000);
  const slow = send(hog, LARGE, { hold: true });
  await until(() => fake.calls().length === 3);
  const timers = await plane.shortTimers();
  overtake();
  // Only a wait for room sets one after another.
  await until(async () => (await plane.shortTimers()) > timers + 20);

  await plane.advance(5000);
  expect((await reading).error.message).toMatch(/waited behind other large calls/);
  expect((await stalled).error.message).toBe("the upstream did not answer within 25 s");
  release();
  expect(await slow).toMatchObject({ ok: true });
});

it("reads a write's answer while slow calls hold the turn and the agent's share, time after time", async () => {
  const { fake, hog, other, send, release } = await twoAgents();
  const slow = [];
  for (const [agent, length] of [
    [hog, LARGE],
    [other, 1_500_000],
  ]) {
    slow.push(send(agent, length, { hold: true }));
    await until(() => fake.calls().length === slow.length);
  }

  // Two of these would not fit the agent's part of the reserve, had the first kept it.
  for (const reply of [800_000, 800_000]) expect(await send(other, 1, { reply })).toMatchObject({ ok: true });
  release();
  expect(await Promise.all(slow)).toMatchObject([{ ok: true }, { ok: true }]);
});

it("stops reading an answer that could not be parsed within the memory, and does not ask again", async () => {
  const agent = await plane.agent({ grants: [{ tool: "github.get_issue" }] });
  const reply = agent.call("github.get_issue", { owner: "acme", repo: "site", number: 1 });
  expect([(await reply).error.code, githubRequests]).toEqual(["TOO_LARGE", 1]);
});

it("gets back the room of an upload that workerd cancelled, and serves agents meanwhile", async () => {
  const { other, send } = await twoAgents();
  async function identificationsForACall() {
    const before = await plane.identifications();
    expect((await send(other, MIDDLING)).ok).toBe(true);
    return (await plane.identifications()) - before;
  }
  expect(await identificationsForACall()).toBe(1);
  await plane.cancelUpload();
  expect(await identificationsForACall()).toBe(2);
  await plane.advance(CLAIM_LIFETIME_MS);
  expect(await identificationsForACall()).toBe(1);
});

/** Begins a chunked body that is too large to be read without room. */
function upload(token, path = "/v1/tools/github.get_file") {
  const headers = {
    authorization: `Bearer ${token}`,
    accept: "application/json, text/event-stream",
    "content-type": "application/json",
  };
  const sending = request(plane.url + path, { method: "POST", headers });
  onTestFinished(() => sending.on("error", () => {}).destroy());
  sending.write(" ".repeat(MIDDLING));
  return sending;
}

describe("once strangers have their share, a large body", () => {
  beforeEach(async () => {
    await plane.advance(CLAIM_LIFETIME_MS);
    await plane.cancelUpload();
  });

  it("from another is refused before it has arrived, and is answered once it has", async () => {
    const stranger = upload(`plane_agent_${randomSecret(32)}`);
    await until(() => plane.logs.some((line) => line.includes("sign_in_failed")));
    expect((await once(stranger.end("{}"), "response"))[0].statusCode).toBe(401);
  });

  it.each(["/mcp", "/v1/tools/github.get_file"])("to %s does not outlast a revocation", async (path) => {
    const agent = await plane.agent();
    const slow = (await identified(() => upload(agent.token, path))).reply;
    await plane.must("DELETE", `/admin/agents/${agent.id}`);
    slow.end(JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }));
    expect((await once(slow, "response"))[0].statusCode).toBe(401);
  });

  it("that stalls is given up after a minute", async () => {
    const agent = await plane.agent();
    await identified(() => upload(agent.token));
    await plane.advance(60_000);
    await until(async () => (await plane.audit({ agent_id: agent.id, kind: "call" })).length);
    expect(await plane.audit({ agent_id: agent.id, kind: "call" })).toMatchObject([{ error_code: "INVALID_REQUEST" }]);
  });
});
