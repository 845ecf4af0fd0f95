export { type ErrorCode, type Failure, type Page, PlaneError, type Reply, type Success } from "@plane/protocol";
export { type AgentClient, type AgentOptions, type CallOptions, createAgentClient } from "./agent.ts";
export { everyItem } from "./methods.ts";
export { createOperatorClient, type OperatorClient } from "./operator.ts";
export { type ClientOptions, ConnectionError } from "./transport.ts";
