import type { IRequest } from "itty-router";
import type { Context } from "./wiring.ts";

export type Handler = (request: IRequest, context: Context) => Response | Promise<Response>;
