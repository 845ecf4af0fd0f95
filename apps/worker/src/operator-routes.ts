import {
  ACTIONS,
  type Action,
  authenticate,
  callTool,
  closeSession,
  openSession,
  operate,
  type SignedIn,
} from "@plane/gateway";
import { OPERATOR_ROUTES, type OperatorRoute, type OperatorRoutes, PlaneError, type RouteInput } from "@plane/protocol";
import { receiveJson } from "./body.ts";
import type { Handler } from "./handler.ts";
import { requireRoom } from "./memory/workspace.ts";
import { credentialsOf, sessionCookie, sessionOf } from "./operator-credential.ts";
import { bearerToken, callHeaders, routeInput } from "./request.ts";
import { respond, respondWith } from "./response.ts";
import { readStatus } from "./status.ts";
import type { Context } from "./wiring.ts";

interface Visit extends Context {
  request: Request;
  signedIn: SignedIn;
}

type HostAction<Name extends keyof OperatorRoutes> = (
  action: Action,
  input: RouteInput<OperatorRoutes[Name]>,
  visit: Visit,
) => Promise<Response>;

/** The actions that need something of the host: a cookie, the secrets, or a reply of their own. */
const HOST_ACTIONS: {
  [Name in Exclude<keyof OperatorRoutes, keyof typeof ACTIONS>]: HostAction<Name>;
} = {
  async signIn(action, _input, { request, signedIn, url }) {
    // Otherwise a session could renew itself for ever.
    if (!bearerToken(request))
      throw new PlaneError("INVALID_REQUEST", "signing in takes an operator's token as Authorization: Bearer");
    return withCookie(respondWith(action.actor), sessionCookie(url, await openSession(action, signedIn)));
  },

  async signOut(action, _input, { request, url }) {
    const session = sessionOf(request, url);
    if (session) await closeSession(action, session);
    return withCookie(respondWith({}), sessionCookie(url));
  },

  runTool: async ({ plane, scope, actor }, { params, body }, { request }) =>
    respond(
      await callTool(plane, scope, {
        caller: { operator: actor },
        target: { tool: params.name },
        read: () => body,
        ...callHeaders(request),
      }),
    ),

  getStatus: async (_action, _input, visit) => respondWith(await readStatus(visit)),
};

/** These hold every rule, however small the request. So they take a turn. */
const WHOLE_DOCUMENTS: readonly (keyof OperatorRoutes)[] = ["getConfig", "replaceConfig"];

function withCookie(response: Response, cookie: string): Response {
  response.headers.set("set-cookie", cookie);
  return response;
}

export async function signInOperator(request: Request, context: Context): Promise<SignedIn> {
  return authenticate(context.plane, await credentialsOf(request, context));
}

export function operatorHandler(name: keyof OperatorRoutes): Handler {
  const route: OperatorRoute = OPERATOR_ROUTES[name];
  return async (request, context) => {
    const body = await receiveJson(
      request,
      async () => `operator:${(await signInOperator(request, context)).actor.id}`,
    );
    const signedIn = await signInOperator(request, context);
    return operate(context.plane, context.scope, signedIn.actor, name, async (action) => {
      if (WHOLE_DOCUMENTS.includes(name)) await requireRoom(Infinity);
      // The table's types pair each action with its own route's input; here they are called by name.
      const input = routeInput(route, request.params, context.url, body) as never;
      if (name in HOST_ACTIONS)
        return HOST_ACTIONS[name as keyof typeof HOST_ACTIONS](action, input, { ...context, request, signedIn });
      return respondWith(await ACTIONS[name as keyof typeof ACTIONS](action, input), route.status);
    });
  };
}
