import { AGENT_ROUTES, OPERATOR_ROUTES, splitRoute } from "@plane/protocol";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { afterAll, beforeAll, expect, it } from "vitest";
import { SITE, startWithGithub } from "../mcp/support/upstream.ts";
import { fakeForTest } from "../servers/behind.ts";
import { randomSecret } from "../support/plane.ts";

const ROUTES = { ...AGENT_ROUTES, ...OPERATOR_ROUTES };

let plane;
let document;
let operations;
let ajv;
beforeAll(async () => {
  plane = await startWithGithub();
  document = await (await fetch(`${plane.url}/openapi.json`)).json();
  const all = Object.values(document.paths).flatMap(Object.values);
  operations = Object.fromEntries(all.map((operation) => [operation.operationId, operation]));
  ajv = addFormats(new Ajv({ strict: false, validateSchema: true })).addSchema(document, "api");
});
afterAll(() => plane.stop());

function problemsWith(value, schema) {
  ajv.validate(schema.$ref ? { $ref: `api${schema.$ref}` } : schema, value);
  return ajv.errors ?? [];
}

it("is valid OpenAPI 3.1, with valid schemas", async () => {
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  expect(validator.version).toBe("3.1");
  for (const schema of Object.values(document.components.schemas)) expect(ajv.validateSchema(schema)).toBe(true);
});

it("describes every route, with who may use it", () => {
  expect(Object.keys(operations).sort()).toEqual(["health", ...Object.keys(ROUTES)].sort());
  expect(document.paths["/v1/tools/{name}"].post).toMatchObject({
    security: [{ agent: [] }],
    parameters: [{ name: "name", in: "path" }, { name: "idempotency-key" }, { name: "x-conan-user" }],
  });
  expect(operations.createAgent).toMatchObject({ security: [{ operator: [] }], requestBody: { required: true } });
  expect(operations.listAudit.parameters).toContainEqual(expect.objectContaining({ name: "since", in: "query" }));
});

it("describes refusals", async () => {
  const failure = document.components.responses.Failure.content["application/json"].schema;
  const refusals = [await plane.request("GET", "/v1/tools"), await plane.admin("POST", "/admin/agents", { idd: "a" })];
  for (const refusal of refusals) expect(problemsWith(refusal, failure)).toEqual([]);
  expect(problemsWith({ ok: false, error: { code: "NO_SUCH", message: "" } }, failure)).not.toEqual([]);
});

it("agrees with a real request and reply on every route", async () => {
  const visited = new Set();
  async function visit(name, { body, token = plane.adminToken, headers, ...params } = {}) {
    const { method, path } = splitRoute(ROUTES[name]);
    const reply = await plane.request(
      method,
      path.replace(/:(\w+)/g, (_, part) => params[part]),
      { token, body, headers },
    );
    const { requestBody, responses } = operations[name];
    expect(reply.error, name).toBeUndefined();
    if (body) expect(problemsWith(body, requestBody.content["application/json"].schema), name).toEqual([]);
    expect(problemsWith(reply, responses[reply.status].content["application/json"].schema), name).toEqual([]);
    // Parsing drops the fields that a schema lacks, so this also shows that none is undescribed.
    expect(ROUTES[name].data.parse(reply.data), name).toEqual(reply.data);
    visited.add(name);
    return { ...reply.data, operation_id: reply.operation_id, headers: reply.headers };
  }

  const operator = await visit("createOperator", { body: { id: "ada", role: "admin" } });
  await visit("whoAmI", { token: operator.token });
  const session = await visit("signIn", { token: operator.token });
  const cookie = session.headers.get("set-cookie").split(";")[0];
  await visit("signOut", { token: null, headers: { cookie, "x-plane-console": "1", origin: plane.url } });
  for (const name of ["listOperators", "rotateOperator", "revokeOperator"]) await visit(name, { id: "ada" });

  const id = "bot";
  await visit("createAgent", { body: { id, owner: "grace" } });
  const { token } = await visit("rotateAgent", { id });
  const grant = await visit("createGrant", { id, body: { tool: "github.*", resource: "*", environment_scope: "*" } });
  const hold = async (tool, args) =>
    (await plane.request("POST", `/v1/tools/${tool}`, { token, body: { arguments: { ...SITE, ...args } } })).error
      .approval.id;
  await visit("callTool", { token, name: "github.get_issue", body: { arguments: { ...SITE, number: 1 } } });
  await visit("reject", { id: await hold("github.add_comment", { number: 1, body: "No." }), body: { reason: "no" } });
  const approval = await hold("github.create_issue", { title: "Yes" });
  await visit("reviewApproval", { id: approval });
  await visit("approve", { id: approval });
  const { operation_id } = await visit("runApproval", { token, id: approval });
  await visit("getApproval", { token, id: approval });
  await visit("getOperation", { token, id: operation_id });
  await visit("getSkill", { token, name: "triage-issues" });
  await visit("runTool", { name: "github.create_issue", body: { arguments: { ...SITE, title: "By hand" } } });
  await visit("explain", { body: { agent: id, tool: "github.get_issue", resource: "acme/site" } });

  const everywhere = { agent: "*", tool: "github.delete_branch" };
  const rules = [
    ["Policy", "listPolicies", { ...everywhere, effect: "deny", resource: "*", environment_scope: "*" }],
    ["Environment", "listEnvironments", { resource: "acme/site", environment: "staging" }],
    ["Limit", "listLimits", { ...everywhere, per_minute: 5 }],
  ];
  for (const [kind, list, rule] of rules) {
    const body = { ...rule, id: `rule-${randomSecret(4)}` };
    for (const verb of ["create", "replace", "change"]) await visit(verb + kind, { id: body.id, body });
    await visit(list);
    await visit("getConfig");
    await visit("getPolicy", { token });
    await visit(`delete${kind}`, { id: body.id });
  }
  await visit("replaceConfig", { body: await plane.must("GET", "/admin/config") });

  const server = { name: "crm" };
  await visit("createServer", { body: { ...server, url: (await fakeForTest()).url } });
  const tools = (await visit("listServerTools", server)).items.map(({ name, digest }) => ({ name, digest }));
  await visit("acceptServerTools", { ...server, body: { tools } });
  await visit("configureServerTool", { ...server, tool: "run", body: {} });
  await visit("setTier", { name: "crm.run", body: { tier: 2 } });
  await visit("resetTier", { name: "crm.run" });
  await visit("refreshServer", server);
  await visit("stop", { body: { agent: id } });

  for (const [name, { at }] of Object.entries(ROUTES)) {
    if (at.startsWith("GET") && !visited.has(name))
      await visit(name, { id, seq: 1, ...(name in AGENT_ROUTES && { token }) });
  }

  await visit("resume");
  await visit("deleteServer", server);
  await visit("deleteConfirmation", { id: (await visit("listConfirmations", { id })).items[0].id });
  await visit("deleteGrant", { id: grant.id });
  await visit("revokeAgent", { id });
  expect(Object.keys(ROUTES).filter((name) => !visited.has(name))).toEqual([]);
});
