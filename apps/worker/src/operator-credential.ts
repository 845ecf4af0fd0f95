import { type Credential, SESSION_LIFETIME_MS } from "@plane/gateway";
import { CONSOLE_HEADER, PlaneError } from "@plane/protocol";
import { parse, serialize } from "cookie";
import { bearerToken } from "./request.ts";
import type { Context } from "./wiring.ts";

/** The prefix keeps a neighbouring subdomain from planting the cookie. Browsers allow it only over HTTPS. */
function cookieName(url: URL): string {
  return url.protocol === "https:" ? "__Host-plane-session" : "plane-session";
}

export function sessionOf(request: Request, url: URL): string | undefined {
  return parse(request.headers.get("cookie") ?? "")[cookieName(url)];
}

/** A `Set-Cookie` value that page scripts cannot read. With no session, it removes the cookie. */
export function sessionCookie(url: URL, session?: string): string {
  const maxAge = session ? SESSION_LIFETIME_MS / 1000 : 0;
  return serialize(cookieName(url), session ?? "", {
    httpOnly: true,
    sameSite: "strict",
    secure: url.protocol === "https:",
    path: "/",
    maxAge,
  });
}

/** A bearer token if there is one; otherwise the console's session, or else the identity that Access vouches for. */
export async function credentialsOf(request: Request, { url, access }: Context): Promise<Credential[]> {
  const token = bearerToken(request);
  if (token) return [{ token }];

  const session = sessionOf(request, url);
  const assertion = access && request.headers.get("cf-access-jwt-assertion");
  if (session || assertion) refuseOtherSites(request, url);
  const verifiedEmail = assertion && (await access(assertion));
  return [...(session ? [{ session }] : []), ...(verifiedEmail ? [{ verifiedEmail }] : [])];
}

/** A browser sends these credentials by itself, whichever page asks. Only the plane's own pages can add this header. */
function refuseOtherSites({ method, headers }: Request, url: URL): void {
  if (method === "GET" || (headers.has(CONSOLE_HEADER) && (headers.get("origin") ?? url.origin) === url.origin)) return;
  throw new PlaneError("PERMISSION_DENIED", "a change made with a browser's sign-in must come from the console", {
    hint: `send the header ${CONSOLE_HEADER} from the plane's own origin, or use a bearer token`,
  });
}
