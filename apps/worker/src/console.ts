import { failure } from "@plane/protocol";
import type { Handler } from "./handler.ts";
import { respond } from "./response.ts";

export const serveConsole: Handler = () => respond(failure("NOT_FOUND", "this Worker was deployed without the console"));
