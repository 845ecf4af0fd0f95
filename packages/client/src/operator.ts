import { OPERATOR_ROUTES, type OperatorRoutes } from "@plane/protocol";
import { type Methods, methodsFor } from "./methods.ts";
import { type ClientOptions, createTransport } from "./transport.ts";

export type OperatorClient = Methods<OperatorRoutes>;

/** Reads are retried. A change never is, since it may have been made. */
export function createOperatorClient(options: ClientOptions): OperatorClient {
  return methodsFor(OPERATOR_ROUTES, createTransport(options));
}
