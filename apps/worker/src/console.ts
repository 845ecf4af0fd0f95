import { failure } from "@plane/protocol";
import type { Handler } from "./handler.ts";
import { respond } from "./response.ts";

/** Only the plane's own files run, nothing frames them, and no string can become markup. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
  "require-trusted-types-for 'script'",
  "trusted-types 'none'",
].join("; ");

const GUARDS = {
  "content-security-policy": CONTENT_SECURITY_POLICY,
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  // Not no-referrer: browsers may then send `Origin: null`, which the check against other sites refuses.
  "referrer-policy": "same-origin",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

/** Serves the console's files. Any other path under /console is one of its pages, which all share one document. */
export const serveConsole: Handler = async (_request, { env, url }) => {
  if (!env.ASSETS) return respond(failure("NOT_FOUND", "this Worker was deployed without the console"));

  const file = /^\/console(\/assets\/.+)/.exec(url.pathname)?.[1];
  const asset = await env.ASSETS.fetch(url.origin + (file ?? "/"));
  if (!asset.ok) return respond(failure("NOT_FOUND", "the console has no such file", { hint: "reload the page" }));

  return new Response(asset.body, {
    headers: {
      ...GUARDS,
      "content-type": asset.headers.get("content-type") ?? "application/octet-stream",
      // A file's name holds a hash of its content. The document names the files, and may have shown a token.
      "cache-control": file ? "public, max-age=31536000, immutable" : "no-store",
    },
  });
};
