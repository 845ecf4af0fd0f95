import { type AgentApi, type CallInput, callTool, openAgentApi } from "@plane/gateway";
import { AGENT_ROUTES, type AgentRoutes, CallRequest, MAX_CALL_VALUES, parseWith } from "@plane/protocol";
import { receiveJson } from "./body.ts";
import type { Handler } from "./handler.ts";
import { bearerToken, callHeaders, pathParameter, routeInput } from "./request.ts";
import { respond, respondWith } from "./response.ts";

function call(target: (params: Record<string, string>) => CallInput["target"]): Handler {
  return async (request, { plane, scope }) => {
    const body = await receiveJson(request, async () => (await openAgentApi(plane, scope, bearerToken(request))).id);
    const input = { caller: { token: bearerToken(request) }, target: target(request.params), ...callHeaders(request) };
    return respond(
      await callTool(plane, scope, { ...input, read: () => parseWith(CallRequest, body(MAX_CALL_VALUES)) }),
    );
  };
}

function read(name: Exclude<keyof AgentApi, "id">): Handler {
  return async (request, { plane, scope, url }) => {
    const api = await openAgentApi(plane, scope, bearerToken(request));
    return respondWith(await api[name](routeInput(AGENT_ROUTES[name], request.params, url, () => ({})) as never));
  };
}

export function agentHandler(name: keyof AgentRoutes): Handler {
  if (name === "callTool") return call((params) => ({ tool: pathParameter(params.name) }));
  if (name === "runApproval") return call((params) => ({ approvalId: pathParameter(params.id) }));
  return read(name);
}
