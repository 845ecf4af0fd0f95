import { CallRequest, newToken, OPERATOR_ROUTES, parseWith } from "@plane/protocol";
import { createRedactor } from "@plane/redact";
import { createRegistry } from "@plane/registry";
import { createStore } from "@plane/store";
import { onTestFinished } from "vitest";
import { freshDatabase } from "../../../store/test/support/d1.ts";
import { ACTIONS, callTool, createPlane, openAgentApi, operate, sweep } from "../../src/index.ts";
import { demoTools } from "./tools.ts";

export const ROOT = { id: "root", role: "admin", email: null, resources: null };
export const SITE = { repo: "acme/site" };
export const MINUTE = 60_000;

export const random = (length) => newToken("agent").slice(-length);

/** A gateway on real D1, with a clock that tests move, the demo tools, and one agent, `bot`, that holds `grants`. */
export async function testPlane({ grants = [], tools = demoTools, secrets = [], ...options } = {}) {
  const database = await freshDatabase();
  const upstream = { lookups: [], runs: [], state: "v1" };
  const clock = { now: Date.parse("2030-01-01T09:00:00Z") };
  const logs = [];
  const secret = random(40);
  const auditKey = newToken("audit");
  const pending = [];
  const scope = { baseUrl: "https://plane.test", defer: (work) => pending.push(work) };
  const settle = async () => {
    while (pending.length > 0) await Promise.all(pending.splice(0));
  };
  onTestFinished(settle);

  /** Each has its own caches, as the isolates of one Worker do. */
  const isolate = () =>
    createPlane({
      store: createStore(database.binding),
      registry: createRegistry(tools(upstream), { hasSecret: (name) => secrets.includes(name) }),
      redactor: createRedactor({ values: [secret] }),
      rootToken: () => secret,
      fetch: () => Promise.reject(new Error("no network")),
      now: () => clock.now,
      writeLog: (line) => logs.push(line),
      ...options,
    });
  const plane = isolate();

  const admin = (name, { params = {}, query = {}, body = {}, as = ROOT } = {}) => {
    const route = OPERATOR_ROUTES[name];
    return operate(plane, scope, as, name, (action) =>
      ACTIONS[name](action, {
        params,
        query: route.query && parseWith(route.query, query),
        body: route.body && parseWith(route.body, body),
      }),
    );
  };

  async function agent(id, rules = [], fields = {}) {
    const { token } = await admin("createAgent", { body: { id, ...fields } });
    const grant = (rule) =>
      admin("createGrant", { params: { id }, body: { resource: "acme/*", environment_scope: "*", ...rule } });
    const send = (target, request, { key, userId, via = plane, as = token } = {}) =>
      callTool(via, scope, {
        caller: { token: as },
        target,
        read: () => parseWith(CallRequest, request),
        idempotencyKey: key,
        userId,
      });
    const made = [];
    for (const rule of rules) made.push(await grant(rule));
    return {
      token,
      grants: made,
      grant,
      call: (tool, args = SITE, { environment, dry_run, ...extra } = {}) =>
        send({ tool }, { arguments: args, environment, dry_run }, extra),
      run: (approvalId, extra) => send({ approvalId }, {}, extra),
      api: (via = plane) => openAgentApi(via, scope, token),
    };
  }

  const bot = await agent("bot", grants);
  const approve = (held, as) => admin("approve", { params: { id: held.error.approval.id }, as });
  return {
    ...bot,
    plane,
    database,
    upstream,
    clock,
    logs,
    secret,
    auditKey,
    isolate,
    settle,
    admin,
    agent,
    approve,
    review: (held, cursor) => admin("reviewApproval", { params: { id: held.error.approval.id }, query: { cursor } }),
    manual: (tool, request, operator = ROOT) =>
      callTool(plane, scope, { caller: { operator }, target: { tool }, read: () => request }),
    sweep: (via = plane) => sweep(via, { auditKey: () => auditKey, previewLifetimeMs: 30 * 24 * 60 * MINUTE }),
    /** Oldest first; agents' calls unless the query says otherwise. */
    async rows(query = { kind: "call" }) {
      await settle();
      return (await admin("listAudit", { query: { after: 0, limit: 1000, ...query } })).items;
    },
    async dump() {
      await settle();
      const tables = await database.all(
        "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB '_cf_*'",
      );
      return JSON.stringify(await Promise.all(tables.map(({ name }) => database.all(`SELECT * FROM ${name}`))));
    },
  };
}

export const codeOf = (reply) => (reply.ok ? "ok" : reply.error.code);

export function tally(replies) {
  return Object.fromEntries(
    Object.entries(Object.groupBy(replies, codeOf)).map(([code, group]) => [code, group.length]),
  );
}
