import { PlaneError } from "@plane/registry";
import type { Message } from "./answers.ts";
import type { Channel, Session } from "./channel.ts";
import { Unanswered } from "./failures.ts";
import { within } from "./within.ts";

/** 2026-07-28 has no sessions. The revisions before it begin with `initialize`. */
export type Era = "stateless" | "sessions";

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

export function requestStateless(
  channel: Channel,
  method: string,
  params: object,
  signal: AbortSignal,
  more?: Record<string, string>,
): Promise<Message> {
  const headers = { "mcp-protocol-version": STATELESS_VERSION, "mcp-method": method, ...more };
  return channel.request({ headers, lastId: 0 }, method, { ...params, _meta: META }, signal);
}

export async function discover(channel: Channel, signal: AbortSignal): Promise<Era> {
  try {
    const { supportedVersions } = await greeting(signal, (soon) =>
      requestStateless(channel, "server/discover", {}, soon),
    );
    return Array.isArray(supportedVersions) && supportedVersions.includes(STATELESS_VERSION) ? "stateless" : "sessions";
  } catch {
    // Older servers refuse this in every way there is. If the trouble is real, `initialize` meets it too.
    return "sessions";
  }
}

/** Never throws `Unanswered`: whatever became of a greeting, no tool has run. */
export async function initialize(channel: Channel, signal: AbortSignal): Promise<Session> {
  const session: Session = { headers: {}, lastId: 0 };
  try {
    await greeting(signal, async (soon) => {
      const offer = { protocolVersion: SESSION_VERSIONS[0], capabilities: {}, clientInfo: CLIENT };
      const { protocolVersion } = await channel.request(session, "initialize", offer, soon);
      if (!SESSION_VERSIONS.includes(protocolVersion))
        throw new Unanswered(channel.server, "speaks no revision of MCP that the plane knows");
      session.headers["mcp-protocol-version"] = String(protocolVersion);
      await channel.tell(session, { method: "notifications/initialized" }, soon);
    });
    return session;
  } catch (error) {
    await channel.close(session);
    if (!(error instanceof PlaneError) || !(error instanceof Unanswered || error.code === "UPSTREAM_REJECTED"))
      throw error;
    throw new PlaneError("UPSTREAM_ERROR", error.message, { hint: "no tool was called: try again later" });
  }
}

/** How a ping in the session failed, if it did. */
export function pingFailure(channel: Channel, session: Session, signal: AbortSignal): Promise<unknown> {
  return greeting(signal, (soon) => channel.request(session, "ping", {}, soon)).then(
    () => undefined,
    (error: unknown) => error,
  );
}

function greeting<Value>(signal: AbortSignal, work: (soon: AbortSignal) => Promise<Value>): Promise<Value> {
  return within(GREETING_MS, (soon) => work(AbortSignal.any([signal, soon])));
}
