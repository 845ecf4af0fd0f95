import { isLoopback, type ProviderHost } from "@plane/registry";
import type { Masking } from "./server.ts";

// The URL parser has already brought every spelling of an IP address, such as 0x7f.1, to its one form.
const NOT_PUBLIC = /^[\d.]+$|^[^.]*$|\.(?:internal|local|localhost|localdomain|home\.arpa)$/;

function hostOf(url: URL): string {
  return url.hostname.replace(/\.+$/, "");
}

/** For refusing: most resolvers also take `localhost.` and `app.localhost` for this machine. */
function mayBeLoopback(url: URL): boolean {
  return isLoopback(hostOf(url)) || hostOf(url).endsWith(".localhost");
}

/**
 * Why the plane will not send to this address, if it will not. It judges the text alone: no name is resolved.
 * `requestOrigin` is where the plane was just reached, which may not be `PLANE_URL`.
 */
export function addressProblem(
  host: ProviderHost,
  masking: Masking,
  address: string,
  requestOrigin?: string,
): string | undefined {
  const url = URL.parse(address);
  if (!url || !/^https?:$/.test(url.protocol)) return "expected an address that starts with https://";
  if (holdsCredential(url, masking)) return "it holds a credential: put that in a secret named MCP_* instead";
  if (url.hash) return "it has a #fragment, which is never sent";
  if (isThePlane(url, host, requestOrigin)) return "it is the plane's own address";
  if (isLoopback(url.hostname))
    return host.setting("PLANE_LOCAL") === "true" ? undefined : "loopback is allowed only where PLANE_LOCAL is true";
  if (url.protocol !== "https:") return "expected an address that starts with https://";
  return NOT_PUBLIC.test(hostOf(url)) ? "expected a public host name, not an IP address or a private name" : undefined;
}

function holdsCredential(url: URL, masking: Masking): boolean {
  const parts = [url.href, Object.fromEntries(url.searchParams)];
  return Boolean(url.username || url.password) || JSON.stringify(masking.redactDeep(parts)) !== JSON.stringify(parts);
}

function isThePlane(url: URL, host: ProviderHost, requestOrigin: string | undefined): boolean {
  const name = hostOf(url);
  // A Worker answers at NAME.ACCOUNT.workers.dev as well as at its own domain.
  if (name.endsWith(".workers.dev") && name.split(".")[0] === host.setting("PLANE_WORKER_NAME")?.toLowerCase())
    return true;
  return [host.setting("PLANE_URL"), requestOrigin].some((origin) => {
    const own = URL.parse(origin ?? "");
    if (!own) return false;
    return mayBeLoopback(url) ? mayBeLoopback(own) && own.port === url.port : hostOf(own) === name;
  });
}
