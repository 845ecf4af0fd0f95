import {
  AGENT_ROUTES,
  type AgentRoutes,
  type Approval,
  type DryRun,
  type Environment,
  type ErrorBody,
  IDEMPOTENCY_HEADER,
  MAX_WAIT_SECONDS,
  newId,
  PlaneError,
  type Reply,
  type Route,
  USER_HEADER,
} from "@plane/protocol";
import { type Methods, methodsFor } from "./methods.ts";
import { type ClientOptions, createTransport, type Exchange } from "./transport.ts";

export interface AgentOptions extends ClientOptions {
  token: string;
  /** Whom the agent acts for. It is recorded, and never affects a decision. */
  userId?: string | undefined;
}

export interface CallOptions {
  /** Made for you if left out. Give your own to make a call safe to repeat after your process has restarted. */
  idempotencyKey?: string | undefined;
  /** What you expect. The plane refuses if it decides otherwise. */
  environment?: Environment | undefined;
  /** If the call is held, wait for the decision and repeat it. Bound the wait with `signal`. */
  waitForApproval?: boolean | undefined;
  /** Told of each request for approval that the call is held on, so that its `url` can reach a person. */
  onApproval?: ((approval: NonNullable<ErrorBody["approval"]>) => void | Promise<void>) | undefined;
  signal?: AbortSignal | undefined;
}

export interface AgentClient extends Omit<Methods<AgentRoutes>, "callTool" | "runApproval"> {
  /** A refusal is a reply like any other, to be handed to the model. Throws a `ConnectionError` if none came. */
  call<Data = unknown>(tool: string, args?: object, options?: CallOptions): Promise<Reply<Data>>;
  /** Runs an approved call from its stored arguments. */
  runApproval<Data = unknown>(
    id: string,
    options?: Pick<CallOptions, "idempotencyKey" | "signal">,
  ): Promise<Reply<Data>>;
  /** What would be decided. Nothing changes. */
  dryRun(tool: string, args?: object, options?: Pick<CallOptions, "signal">): Promise<Reply<DryRun>>;
  /** Resolves once the request is no longer pending. */
  waitForApproval(id: string, options?: Pick<CallOptions, "signal">): Promise<Approval>;
}

export function createAgentClient(options: AgentOptions): AgentClient {
  const { token, userId } = options;
  if (token === undefined) throw new TypeError("an agent's token is required");
  const user: Record<string, string> = userId ? { [USER_HEADER]: headerText(userId) } : {};
  const transport = createTransport({ ...options, headers: { ...options.headers, ...user } });
  const { callTool: _call, runApproval: _run, ...reads } = methodsFor(AGENT_ROUTES, transport);

  /** The key makes it safe to repeat: the plane runs the call once, and answers repeats from the stored result. */
  async function keyed<Data>(route: Route, key: string, exchange: Exchange): Promise<Reply<Data>> {
    // The plane would take a blank key for none, and a retry would then write twice.
    if (!key.trim()) throw new TypeError("an idempotency key cannot be blank");
    const headers = { [IDEMPOTENCY_HEADER]: headerText(key) };
    const reply = (await transport(route, { ...exchange, headers, repeatable: true })) as Reply<Data>;
    if (reply.ok || reply.error.code !== "OPERATION_IN_PROGRESS") return reply;
    // The plane says to repeat it, but whoever reads this may not know that a key was made for them.
    const hint = `repeat it only with the idempotency key ${key}: without that, it would run twice`;
    return { ok: false, error: { ...reply.error, hint } };
  }

  async function waitForApproval(id: string, { signal }: Pick<CallOptions, "signal"> = {}): Promise<Approval> {
    for (;;) {
      const approval = await reads.getApproval({ params: { id }, query: { wait: MAX_WAIT_SECONDS }, signal });
      if (approval.status !== "pending") return approval;
    }
  }

  async function call<Data>(tool: string, args: object = {}, given: CallOptions = {}): Promise<Reply<Data>> {
    const { idempotencyKey = newId("key"), environment, signal } = given;
    for (;;) {
      const reply = await keyed<Data>(AGENT_ROUTES.callTool, idempotencyKey, {
        params: { name: tool },
        body: { arguments: args, environment },
        signal,
      });
      if (reply.ok || reply.error.code !== "APPROVAL_REQUIRED" || !reply.error.approval) return reply;
      await given.onApproval?.(reply.error.approval);
      if (!given.waitForApproval) return reply;
      try {
        const { status } = await waitForApproval(reply.error.approval.id, { signal });
        // Repeating after either of these would only ask a person again.
        if (status === "lapsed")
          return {
            ok: false,
            error: { ...reply.error, hint: "the request has lapsed: repeat the call to ask again" },
          };
        if (status === "spent") return await runApproval(reply.error.approval.id, { idempotencyKey, signal });
      } catch (error) {
        if (error instanceof PlaneError) return error.failure;
        throw error;
      }
    }
  }

  function runApproval<Data>(
    id: string,
    { idempotencyKey = newId("key"), signal }: CallOptions = {},
  ): Promise<Reply<Data>> {
    return keyed(AGENT_ROUTES.runApproval, idempotencyKey, { params: { id }, signal });
  }

  return {
    ...reads,
    call,
    runApproval,
    waitForApproval,
    dryRun: (tool, args = {}, { signal } = {}) =>
      transport(AGENT_ROUTES.callTool, {
        params: { name: tool },
        body: { arguments: args, dry_run: true },
        signal,
        repeatable: true,
      }) as Promise<Reply<DryRun>>,
  };
}

/** A header cannot carry every character as it is. Encoding the result again leaves it unchanged. */
function headerText(text: string): string {
  return text.replace(/[^\x20-\x7e]+/g, (run) => encodeURIComponent(run.toWellFormed()));
}
