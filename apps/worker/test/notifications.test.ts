import { randomBytes } from "node:crypto";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { afterAll, beforeEach, expect, it, vi } from "vitest";
import { listen } from "./support/listen.ts";
import { randomSecret, startPlane } from "./support/plane.ts";

const secret = `whsec_${randomBytes(24).toString("base64")}`;
const slackPath = `/slack/${randomSecret()}`;
const received = [];
let statusFor;
const receiver = await listen(async (request, response) => {
  const delivery = { path: request.url, headers: request.headers, body: await text(request) };
  received.push(delivery);
  response.writeHead(await statusFor(delivery), { location: "/elsewhere" }).end();
});
const plane = await startPlane({
  env: {
    GITHUB_TOKEN: randomSecret(),
    NOTIFY_WEBHOOK_URL: `${receiver.url}/hook`,
    NOTIFY_WEBHOOK_SECRET: secret,
    SLACK_WEBHOOK_URL: receiver.url + slackPath,
  },
});
afterAll(() => Promise.all([plane.stop(), receiver.close()]));
beforeEach(() => {
  statusFor = () => 200;
});

const sent = (path, about) => received.filter((delivery) => delivery.path === path && delivery.body.includes(about));
const events = (about) => sent("/hook", about).map(({ body, headers }) => new Webhook(secret).verify(body, headers));
const soon = (check) => vi.waitFor(check, 20_000);
const asking = () => plane.agent({ grants: [{ tool: "github.create_issue", effect: "require_approval" }] });
const ask = (agent, title, extra) => agent.call("github.create_issue", { owner: "acme", repo: "site", title }, extra);

it("announces a request once, behind the reply, signed, with a link and nothing that the agent wrote", async () => {
  const agent = await asking();
  const gate = Promise.withResolvers();
  statusFor = () => gate.promise;
  const hostile = "<!channel> <https://evil.test|click>";
  const { approval } = (await ask(agent, hostile, { headers: { "x-conan-user": hostile } })).error;
  await ask(agent, hostile);
  gate.resolve(200);
  await soon(() => expect(sent(slackPath, agent.id).length + events(agent.id).length).toBe(2));

  expect(events(agent.id)).toMatchObject([
    { type: "approval.requested", data: { url: approval.url, tool_id: "github.create_issue", resource: "acme/site" } },
  ]);
  expect(sent(slackPath, agent.id)[0].body).toContain(`<${approval.url}|`);
  expect(received.map(({ body }) => body).join()).not.toMatch(/channel|evil/);
});

it("is not flooded by a looping agent", async () => {
  const agent = await asking();
  const windows = new Set([Math.floor(Date.now() / 600_000)]);
  await Promise.all(
    Array.from({ length: 15 }, (_, at) => [ask(agent, `Issue ${at}`), agent.call("github.get_file", {})]).flat(),
  );
  await plane.audit();
  windows.add(Math.floor(Date.now() / 600_000));
  const eventsByType = () => Object.groupBy(events(agent.id), (event) => event.type);
  await soon(() => {
    expect(eventsByType()["approval.requested"]?.length).toBeGreaterThanOrEqual(5);
    expect(eventsByType()["agent.denials"]).toBeDefined();
  });
  await plane.audit();

  const byType = eventsByType();
  expect(byType["approval.requested"].length).toBeLessThanOrEqual(5 * windows.size);
  expect(byType["agent.denials"].length).toBeLessThanOrEqual(windows.size);
  expect(byType["agent.denials"][0].data.url).toBe(`${plane.url}/console/audit?agent_id=${agent.id}&status=denied`);
});

it("tries three times under one id, follows no redirect, and logs no address", async () => {
  const agent = await asking();
  statusFor = ({ path }) => (path === "/hook" ? 503 : 302);
  await ask(agent, "Unheard");
  await soon(() => expect(plane.logs.filter((line) => line.includes("notification_not_delivered"))).toHaveLength(2));

  expect(sent("/hook", agent.id)).toHaveLength(3);
  expect(new Set(sent("/hook", agent.id).map(({ headers }) => headers["webhook-id"])).size).toBe(1);
  expect(sent(slackPath, agent.id)).toHaveLength(1);
  expect(sent("/elsewhere", "")).toEqual([]);
  expect(plane.logs.join()).not.toContain(slackPath);
});

it("sends each checkpoint to the log and the webhook, but not to Slack", async () => {
  await plane.agent();
  await plane.cron();
  const [last] = (await plane.audit()).sort((a, b) => b.seq - a.seq);
  const checkpoint = `${last.seq}:${last.seal}`;

  expect(events(checkpoint)).toMatchObject([{ type: "audit.checkpoint", data: { checkpoint } }]);
  await soon(() => expect(plane.logs.join()).toContain(checkpoint));
  expect(sent(slackPath, checkpoint)).toEqual([]);
});
