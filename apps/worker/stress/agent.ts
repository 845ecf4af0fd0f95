import type { Outgoing } from "./http.ts";
import { type Agent, type Call, type Credential, type Intent, NEVER, type Reply, TOOLS } from "./ledger.ts";
import { WORKERS, type World } from "./world.ts";

export const DOORS = ["HTTP", "MCP 2025", "MCP 2026"] as const;

export interface CallOptions {
  door?: (typeof DOORS)[number];
  worker?: number;
  credential?: Credential;
  /** Runs the approval by its id instead of repeating the call. */
  approvalId?: string;
  hangUp?: Promise<unknown> | undefined;
}

type Wish = Pick<Intent, "action" | "repo"> & Partial<Pick<Intent, "text">> & { keyed?: boolean };

export function intend({ ledger }: World, agent: Agent, { keyed, text = "hello", ...wish }: Wish): Intent {
  const number = ledger.intents.size + 1;
  const key = keyed ? `key-${number}` : undefined;
  const intent = { ...wish, number, agent, text, key, approvedAt: NEVER, calls: [] };
  ledger.intents.set(number, intent);
  return intent;
}

/** Makes one call for the intent and writes it down. `undefined` if no reply came. */
export async function call(world: World, intent: Intent, options: CallOptions = {}): Promise<Reply | undefined> {
  const { runtime, ledger, planted, pick } = world;
  const { door = pick(["HTTP", ...DOORS]), worker = pick(WORKERS), credential = intent.agent.credential } = options;
  const record: Call = {
    id: `call-${ledger.calls.length + 1}`,
    intent,
    door,
    credential,
    sentAt: performance.now(),
    planeSentAt: runtime.now(),
    endedAt: NEVER,
    outcome: "",
  };
  ledger.calls.push(record);
  intent.calls.push(record);

  const { headers, ...outgoing } = (door === "HTTP" ? overHttp : overMcp)(intent, { ...options, door });
  const { text, lost } = await runtime.send(worker, {
    ...outgoing,
    method: "POST",
    hangUp: options.hangUp,
    headers: {
      ...headers,
      authorization: `Bearer ${credential.token}`,
      "content-type": "application/json",
      "x-conan-user": `${record.id} ${intent.text}`,
    },
  });
  record.endedAt = performance.now();
  if (lost) {
    record.outcome = lost;
    return undefined;
  }

  planted.search(`the reply to ${record.id}`, text);
  const reply = envelopeIn(text);
  record.outcome = reply.error?.code ?? (reply.replayed ? "REPLAYED" : "OK");
  record.operationId = reply.operation_id ?? reply.error?.operation_id;
  record.answeredFor = reply.data?.number ?? reply.data?.id;
  return reply;
}

type Message = Pick<Outgoing, "path" | "headers" | "body">;

function argumentsOf({ action, repo, number, text }: Intent): object {
  return { owner: "acme", repo, number, ...{ read: {}, comment: { body: text }, retitle: { title: text } }[action] };
}

function overHttp(intent: Intent, { approvalId }: CallOptions): Message {
  const headers = intent.key ? { "idempotency-key": intent.key } : undefined;
  return approvalId
    ? { path: `/v1/approvals/${approvalId}/run`, headers }
    : { path: `/v1/tools/${TOOLS[intent.action]}`, headers, body: { arguments: argumentsOf(intent) } };
}

function overMcp(intent: Intent, { approvalId, door }: CallOptions): Message {
  const [name, args] = approvalId
    ? ["resume_approved_call", { approval_id: approvalId, wait_seconds: 0 }]
    : [TOOLS[intent.action].replace(".", "_"), argumentsOf(intent)];
  const modern = door === "MCP 2026";
  const version = modern ? "2026-07-28" : "2025-06-18";
  const _meta = {
    "idempotency-key": intent.key,
    ...(modern && {
      "io.modelcontextprotocol/protocolVersion": version,
      "io.modelcontextprotocol/clientInfo": { name: "stress", version: "1" },
      "io.modelcontextprotocol/clientCapabilities": {},
    }),
  };
  return {
    path: "/mcp",
    headers: {
      accept: "application/json, text/event-stream",
      "mcp-protocol-version": version,
      ...(modern && { "mcp-method": "tools/call", "mcp-name": name }),
    },
    body: { jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args, _meta } },
  };
}

/** The plane's envelope, bare or inside a JSON-RPC result. Anything else counts as an error of its own. */
export function envelopeIn(text: string): Reply {
  const message = text.startsWith("{") ? JSON.parse(text) : {};
  const envelope = message.result?.structuredContent ?? message;
  return typeof envelope.ok === "boolean" ? envelope : { ok: false, error: { code: "UNREADABLE", message: text } };
}
