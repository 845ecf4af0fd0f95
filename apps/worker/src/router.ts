import { openAgentApi } from "@plane/gateway";
import { AGENT_ROUTES, failure, OPERATOR_ROUTES, type Route, splitRoute } from "@plane/protocol";
import { type IRequest, IttyRouter, type IttyRouterType } from "itty-router";
import { agentHandler } from "./agent-routes.ts";
import { serveConsole } from "./console.ts";
import type { Handler } from "./handler.ts";
import { serveMcp } from "./mcp/endpoint.ts";
import { serveOpenApi } from "./openapi.ts";
import { operatorHandler, signInOperator } from "./operator-routes.ts";
import { bearerToken } from "./request.ts";
import { respond, respondWith } from "./response.ts";
import type { Context } from "./wiring.ts";

export const router: IttyRouterType<IRequest, [Context], Response> = IttyRouter();

function mount<Name extends string>(routes: Record<Name, Route>, handlerFor: (name: Name) => Handler): void {
  for (const name of Object.keys(routes) as Name[]) {
    const { method, path } = splitRoute(routes[name]);
    router[method.toLowerCase() as "get"](path, handlerFor(name));
  }
}

function notFound(): Response {
  return respond(
    failure("NOT_FOUND", "there is no such route", { hint: "GET /openapi.json lists them, with their methods" }),
  );
}

// Routes are tried in order, so the agents' come first.
router.all("/mcp", serveMcp);
mount(AGENT_ROUTES, agentHandler);
mount(OPERATOR_ROUTES, operatorHandler);

router
  .get("/openapi.json", serveOpenApi)
  .get("/health", () => respondWith({ status: "ok" }))
  .get("/", (_request, { url }) => Response.redirect(`${url.origin}/console/`, 302))
  .get("/console/*", serveConsole)
  // Behind these two doors, even "no such route" is only for those who may enter.
  .all("/v1/*", (request, { plane, scope }) => openAgentApi(plane, scope, bearerToken(request)).then(notFound))
  .all("/admin/*", (request, context) => signInOperator(request, context).then(notFound))
  .all("*", notFound);
