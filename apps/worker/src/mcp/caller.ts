import { type AgentApi, type CallInput, callTool, failureFrom, openAgentApi } from "@plane/gateway";
import { type Failure, PlaneError, type Reply } from "@plane/protocol";
import { bearerToken, callHeaders } from "../request.ts";
import type { Context } from "../wiring.ts";

/** Whoever sent one MCP request, and all that the request's handlers can do in their name. */
export interface Caller {
  offersToken: boolean;
  /** Identifies the agent, once. */
  api(): Promise<AgentApi>;
  /** Goes down the path of a call, which identifies the agent itself. */
  call(input: Pick<CallInput, "target" | "read" | "idempotencyKey">): Promise<Reply>;
  /** Sends a malformed call down the path, to be counted and recorded. A limit or a stop outranks the `fault`. */
  refuse(tool: string, fault: unknown): Promise<Reply>;
  /** Set once a `tools/call` has reached its handler, which then answers for it. */
  served: boolean;
  /** Throws if the token was refused. If nothing has looked at it yet, this does. */
  confirm(): Promise<void>;
  /** The masked reply for anything thrown. The server package would hand the agent its message as it is. */
  failure(thrown: unknown): Failure;
  isBuiltIn(tool: string): boolean;
}

export function callerOf(request: Request, { plane, scope }: Context): Caller {
  const token = bearerToken(request);
  const headers = callHeaders(request);
  let opened: Promise<AgentApi> | undefined;
  let called = false;
  let refused: Failure | undefined;

  function api(): Promise<AgentApi> {
    opened ??= openAgentApi(plane, scope, token);
    return opened;
  }

  const caller: Caller = {
    served: false,
    offersToken: token !== undefined,
    api,
    async call({ idempotencyKey = headers.idempotencyKey, ...input }) {
      called = true;
      const running = callTool(plane, scope, { ...input, caller: { token }, userId: headers.userId, idempotencyKey });
      // The reply can leave first: when the client hangs up, or a resumed call outlasts its wait.
      scope.defer(running);
      const reply = await running;
      if (!reply.ok && reply.error.code === "UNAUTHENTICATED") refused = reply;
      return reply;
    },
    refuse: (tool, fault) =>
      caller.call({
        target: { tool },
        read() {
          throw fault;
        },
      }),
    async confirm() {
      if (refused) throw PlaneError.from(refused);
      if (!called) await api();
    },
    failure: (thrown) => failureFrom(thrown, plane),
    isBuiltIn: (tool) => plane.rulebook.builtIn.get(tool) !== undefined,
  };
  return caller;
}
