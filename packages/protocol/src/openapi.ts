import * as z from "zod";
import { Approval, ApprovalDetail, ApprovalItem } from "./approvals.ts";
import { AuditRow } from "./audit.ts";
import { CatalogueEntry, DryRun, IDEMPOTENCY_HEADER, Operation, Skill, ToolListing, USER_HEADER } from "./calls.ts";
import { Target } from "./common.ts";
import { ERROR_STATUS, ErrorBody } from "./errors.ts";
import { Actor, Agent, Operator } from "./people.ts";
import { AGENT_ROUTES, OPERATOR_ROUTES, type OperatorRoute, type Route, splitRoute } from "./routes.ts";
import { Config, EnvironmentRule, Grant, Limit, Policy, Stop } from "./rules.ts";
import { Server, ServerTool } from "./servers.ts";

type Json = Record<string, unknown>;

const Failure = z.object({ ok: z.literal(false), error: ErrorBody });

/** The schemas that replies share, under the names that a generated client should give them. */
// biome-ignore format: a list of names
const NAMED: Record<string, z.ZodType> = {
  Actor, Agent, Approval, ApprovalDetail, ApprovalItem, AuditRow, CatalogueEntry, Config, DryRun, EnvironmentRule,
  ErrorBody, Failure, Grant, Limit, Operation, Operator, Policy, Server, ServerTool, Skill, Stop, Target, ToolListing,
};

const HEALTH: Route = {
  at: "GET /health",
  summary: "Say that the plane is up",
  data: z.object({ status: z.literal("ok") }),
};

/** The routes that go down the path of a call. */
const CALLS: readonly Route[] = [AGENT_ROUTES.callTool, AGENT_ROUTES.runApproval, OPERATOR_ROUTES.runTool];

const CALL_FIELDS = {
  operation_id: z.string().optional().describe("The operation that a write or an approved call was recorded as."),
  replayed: z.literal(true).optional().describe("Set when this is the stored result of an earlier call."),
};

const CALL_HEADERS = [
  header(IDEMPOTENCY_HEADER, "For 24 hours, a repeat with the same key and arguments gets the stored result."),
  header(USER_HEADER, "Whom the caller acts for. It is recorded, and never affects a decision."),
];

/** The OpenAPI 3.1 description of every route in the tables, so it cannot drift from what is served. */
export function openApiDocument({ version }: { version: string }): Json {
  const routes: [string, Route][] = Object.entries({ health: HEALTH, ...AGENT_ROUTES, ...OPERATOR_ROUTES });
  const paths: Record<string, Json> = {};
  for (const [name, route] of routes) {
    const { method, path } = splitRoute(route);
    const template = path.replace(/:(\w+)/g, "{$1}");
    paths[template] = { ...paths[template], [method.toLowerCase()]: operation(name, route) };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "Tool Plane",
      version,
      description: "Agents call named tools without holding a credential. `POST /mcp` serves the same tools over MCP.",
    },
    servers: [{ url: "/" }],
    paths,
    components: {
      schemas: replySchemas(routes),
      responses: { Failure: failureResponse() },
      securitySchemes: {
        agent: { type: "http", scheme: "bearer", description: "An agent's token." },
        operator: { type: "http", scheme: "bearer", description: "`ADMIN_TOKEN`, or an operator's own token." },
      },
    },
  };
}

function operation(name: string, route: Route | OperatorRoute): Json {
  const audience = "access" in route ? "operator" : route === HEALTH ? undefined : "agent";
  return {
    operationId: name,
    summary: route.summary,
    ...("access" in route && { description: `Least access: ${route.access}.` }),
    tags: [audience ?? "public"],
    security: audience ? [{ [audience]: [] }] : [],
    parameters: [...pathParameters(route), ...queryParameters(route), ...(CALLS.includes(route) ? CALL_HEADERS : [])],
    ...(route.body && {
      requestBody: { required: !route.body.safeParse({}).success, content: json(requestSchema(route.body)) },
    }),
    responses: {
      [route.status ?? 200]: { description: "Done.", content: json({ $ref: schemaUri(replyName(name)) }) },
      default: { $ref: "#/components/responses/Failure" },
    },
  };
}

function pathParameters(route: Route): Json[] {
  const names = [...route.at.matchAll(/:(\w+)/g)].map(([, name]) => name);
  return names.map((name) => ({ name, in: "path", required: true, schema: { type: "string" } }));
}

function queryParameters({ query }: Route): Json[] {
  const { properties = {}, required = [] } = query ? requestSchema(query) : {};
  return Object.entries(properties).map(([name, schema]) => ({
    name,
    in: "query",
    required: required.includes(name),
    schema,
  }));
}

function header(name: string, description: string): Json {
  return { name, in: "header", description, schema: { type: "string" } };
}

function requestSchema(schema: z.ZodType): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, { io: "input" });
  return described;
}

function replySchemas(routes: [string, Route][]): Json {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(NAMED)) registry.add(schema, { id });
  for (const [name, route] of routes) {
    const reply = z.object({ ok: z.literal(true), data: route.data, ...(CALLS.includes(route) && CALL_FIELDS) });
    registry.add(reply, { id: replyName(name) });
  }
  const { schemas } = z.toJSONSchema(registry, {
    uri: schemaUri,
    // A reply may gain fields, and a generated client must not refuse them.
    override: ({ jsonSchema }) => {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return Object.fromEntries(
    Object.entries(schemas).map(([id, { $schema: _dialect, $id: _id, ...schema }]) => [id, schema]),
  );
}

function failureResponse(): Json {
  const codes = Map.groupBy(Object.entries(ERROR_STATUS), ([, status]) => status);
  const lines = [...codes].map(([status, each]) => `- ${status}: ${each.map(([code]) => code).join(", ")}`);
  return {
    description: ["A refusal or a failure. The status follows from `error.code`:", ...lines].join("\n"),
    headers: { "Retry-After": { description: "Seconds to wait, where waiting helps.", schema: { type: "integer" } } },
    content: json({ $ref: schemaUri("Failure") }),
  };
}

function json(schema: Json): Json {
  return { "application/json": { schema } };
}

function replyName(operationId: string): string {
  return `${operationId.replace(/^./, (letter) => letter.toUpperCase())}Reply`;
}

function schemaUri(id: string): string {
  return `#/components/schemas/${id}`;
}
