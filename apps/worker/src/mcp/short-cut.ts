import {
  isJSONRPCRequest,
  type JSONRPCMessage,
  type JSONRPCRequest,
  PROTOCOL_VERSION_META_KEY,
  type Server,
  type Transport,
} from "@modelcontextprotocol/server";

// The package's HTTP layer parses a message several more times to learn what kind it is, which costs a call a tenth of
// its time. The commonest request skips that layer. Whatever it could refuse still goes through it.

/** Whether this is a well-formed `tools/call` of a 2025 revision, with the headers that clients usually send. */
export function isUsualCall({ headers }: Request, message: Record<string, unknown>): message is JSONRPCRequest {
  return (
    message.method === "tools/call" &&
    ["2025-11-25", "2025-06-18"].includes(headers.get("mcp-protocol-version") ?? "") &&
    headers.get("accept") === "application/json, text/event-stream" &&
    headers.get("content-type") === "application/json" &&
    isJSONRPCRequest(message) &&
    message.params?._meta?.[PROTOCOL_VERSION_META_KEY] === undefined
  );
}

/** The server's answer to one request. It sends nothing else, since it never asks or tells the client anything. */
export async function exchange(server: Server, request: JSONRPCRequest): Promise<JSONRPCMessage> {
  const answer = Promise.withResolvers<JSONRPCMessage>();
  const transport: Transport = {
    start: async () => {},
    close: async () => {},
    send: async (sent) => answer.resolve(sent),
  };
  await server.connect(transport);
  transport.onmessage?.(request);
  return answer.promise;
}
