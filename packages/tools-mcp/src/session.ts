import { PlaneError, type ProviderHost } from "@plane/registry";
import type { Message } from "./answers.ts";
import { Channel } from "./channel.ts";
import { Unanswered } from "./failures.ts";
import type { RemoteServer } from "./server.ts";

export interface Session {
  /** `headers` go only to a server that speaks 2026-07-28. */
  request(method: string, params: object, headers?: [string, string][]): Promise<Message>;
}

/** Runs work in a session of its own, so that no state on the server passes from one agent's call to another's. */
export type Connect = <Value>(
  server: RemoteServer,
  limits: { signal: AbortSignal; maxBytes: number },
  work: (session: Session) => Promise<Value>,
) => Promise<Value>;

type Era = "stateless" | "sessions";

const STATELESS_VERSION = "2026-07-28";
const SESSION_VERSIONS: readonly unknown[] = ["2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"];
const CLIENT = { name: "tool-plane", version: "1" };
const META = {
  "io.modelcontextprotocol/protocolVersion": STATELESS_VERSION,
  "io.modelcontextprotocol/clientInfo": CLIENT,
  "io.modelcontextprotocol/clientCapabilities": {},
};

/** Well inside a call's deadline, so that a server which never greets is known not to have got the call. */
const GREETING_MS = 10_000;
const FAREWELL_MS = 500;

export function createConnect(host: ProviderHost): Connect {
  /** By address. Plain values: an isolate's requests cannot share a connection or a pending promise. */
  const eras = new Map<string, Era>();

  return async (server, { signal, maxBytes }, work) => {
    const channel = new Channel(host, server, maxBytes);
    try {
      const era = await within(GREETING_MS, signal, (soon) => greet(channel, server, eras.get(server.url), soon));
      eras.set(server.url, era);
      return await work(era === "stateless" ? stateless(channel, signal) : inSession(channel, signal));
    } catch (error) {
      // The server may have been replaced by one of the other era.
      eras.delete(server.url);
      throw error;
    } finally {
      await within(FAREWELL_MS, undefined, (soon) => channel.close(soon));
    }
  };
}

/** Unlike `AbortSignal.timeout`, this leaves no timer behind. */
export async function within<Value>(
  timeMs: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeMs);
  try {
    return await work(outer ? AbortSignal.any([outer, controller.signal]) : controller.signal);
  } finally {
    clearTimeout(timer);
  }
}

function stateless(channel: Channel, signal: AbortSignal): Session {
  return {
    request: (method, params, headers = []) =>
      channel.request(method, { ...params, _meta: META }, signal, [
        ["mcp-protocol-version", STATELESS_VERSION],
        ["mcp-method", method],
        ...headers,
      ]),
  };
}

function inSession(channel: Channel, signal: AbortSignal): Session {
  return { request: (method, params) => channel.request(method, params, signal) };
}

/** Never throws `Unanswered`: whatever became of a greeting, no tool has run. */
async function greet(
  channel: Channel,
  server: RemoteServer,
  known: Era | undefined,
  signal: AbortSignal,
): Promise<Era> {
  try {
    const era = known ?? (await discover(channel, signal));
    if (era === "sessions") await initialize(channel, server, signal);
    return era;
  } catch (error) {
    if (!(error instanceof PlaneError) || !(error instanceof Unanswered || error.code === "UPSTREAM_REJECTED"))
      throw error;
    throw new PlaneError("UPSTREAM_ERROR", error.message, { hint: "no tool was called: try again later" });
  }
}

async function discover(channel: Channel, signal: AbortSignal): Promise<Era> {
  try {
    const { supportedVersions } = await stateless(channel, signal).request("server/discover", {});
    return Array.isArray(supportedVersions) && supportedVersions.includes(STATELESS_VERSION) ? "stateless" : "sessions";
  } catch {
    // Older servers refuse this in every way there is. If the trouble is real, `initialize` meets it too.
    return "sessions";
  }
}

async function initialize(channel: Channel, server: RemoteServer, signal: AbortSignal): Promise<void> {
  const offer = { protocolVersion: SESSION_VERSIONS[0], capabilities: {}, clientInfo: CLIENT };
  const { protocolVersion } = await channel.request("initialize", offer, signal);
  if (!SESSION_VERSIONS.includes(protocolVersion))
    throw new Unanswered(server, "speaks no revision of MCP that the plane knows");
  channel.headers.set("mcp-protocol-version", String(protocolVersion));
  await channel.tell({ method: "notifications/initialized" }, signal);
}
