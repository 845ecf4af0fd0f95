export type { AcceptedTool } from "./entry.ts";
export { createRemoteServers, type RemoteServers } from "./remote-servers.ts";
export type { Definition, RemoteServer } from "./server.ts";
