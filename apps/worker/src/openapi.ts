import { openApiDocument } from "@plane/protocol";
import manifest from "../package.json" with { type: "json" };

let text: string | undefined;

/** Needs no token: it describes the routes, and says nothing of this plane's tools, agents or rules. */
export function serveOpenApi(): Response {
  text ??= JSON.stringify(openApiDocument({ version: manifest.version }));
  return new Response(text, { headers: { "content-type": "application/json", "x-content-type-options": "nosniff" } });
}
