import { PlaneError, type ProviderHost, secretNotConfigured, unlessMissing } from "@plane/registry";
import { SignJWT } from "jose/jwt/sign";
import type { Repository } from "../names.ts";
import { createCache } from "./cache.ts";
import { importPrivateKey } from "./private-key.ts";
import { APP_KEY, PERSONAL_TOKEN, type Settings } from "./settings.ts";
import type { Credential, Send } from "./transport.ts";

type Area = "metadata" | "contents" | "workflows" | "pull_requests" | "issues" | "actions" | "checks" | "statuses";
export type Permissions = Partial<Record<Area, "read" | "write">>;

export interface SignIn {
  /** The plane's own identity: the App, or the token's user. */
  self: Credential;
  /** Under an App, a token for this one repository with these permissions and no others. It serves one call. */
  to(repository: Repository, permissions: Permissions, signal: AbortSignal): Credential;
}

const JWT_LIFE_S = 540;
const CLOCK_DRIFT_S = 60;
const RENEW_EARLY_MS = 5 * 60_000;

export function createSignIn(host: ProviderHost, { appId }: Settings, send: Send): SignIn {
  if (appId) return appSignIn(host, appId, send);
  const self: Credential = { value: async () => personalToken(host) };
  return { self, to: () => self };
}

function personalToken(host: ProviderHost): string {
  const token = host.requireSecret(PERSONAL_TOKEN).trim();
  if (/^[\w.~+/=-]+$/.test(token)) return token;
  throw PlaneError.from(secretNotConfigured(PERSONAL_TOKEN, "must be the token alone, with no quotes or spaces"));
}

function appSignIn(host: ProviderHost, appId: string, send: Send): SignIn {
  const tokens = createCache<string>(host.now);

  function keep(name: string, token: string, expiresAt: number): string {
    host.reportToken(token, expiresAt);
    tokens.set(name, token, expiresAt - RENEW_EARLY_MS);
    return token;
  }

  async function signJwt(): Promise<string> {
    const nowS = Math.floor(host.now() / 1000);
    const jwt = await new SignJWT({ iss: appId, iat: nowS - CLOCK_DRIFT_S, exp: nowS + JWT_LIFE_S })
      .setProtectedHeader({ alg: "RS256", typ: "JWT" })
      .sign(await importPrivateKey(host.requireSecret(APP_KEY)));
    return keep("app", jwt, (nowS + JWT_LIFE_S) * 1000);
  }

  const self: Credential = { value: async () => tokens.get("app") ?? signJwt() };

  async function mint(
    name: string,
    { owner, repo }: Repository,
    permissions: Permissions,
    signal: AbortSignal,
  ): Promise<string> {
    const asApp = { credential: self, signal, subject: `${owner}/${repo}` };
    const found = await unlessMissing(
      send({ ...asApp, effect: "read", route: "GET /repos/{owner}/{repo}/installation", parameters: { owner, repo } }),
    );
    if (!found)
      throw new PlaneError(
        "UPSTREAM_NOT_FOUND",
        `${owner}/${repo} does not exist, or the GitHub App is not installed on it`,
        {
          hint: "check the name; an operator can add the repository to the App's installation",
        },
      );
    const installation = found.data as { id: number; permissions?: Permissions };
    requireGranted(permissions, installation.permissions);
    const { data } = await send({
      ...asApp,
      effect: "stage",
      route: "POST /app/installations/{installation_id}/access_tokens",
      parameters: { installation_id: installation.id, repositories: [repo], permissions },
    });
    const { token, expires_at } = data as { token: string; expires_at: string };
    return keep(name, token, Date.parse(expires_at));
  }

  return {
    self,
    to(repository, permissions, signal) {
      const name = `${repository.owner}/${repository.repo} ${Object.entries(permissions).sort().join(" ")}`;
      // Shared by the parallel requests of this call, and by no other call.
      let minting: Promise<string> | undefined;
      return {
        async value() {
          const kept = tokens.get(name);
          if (kept) return kept;
          minting ??= mint(name, repository, permissions, signal);
          return minting;
        },
        rejected() {
          minting = undefined;
          tokens.delete(name);
          return true;
        },
      };
    },
  };
}

function requireGranted(needed: Permissions, granted: Permissions | undefined): void {
  // Every installation may read metadata, whether or not it says so.
  const held: Record<string, string> = { metadata: "read", ...(granted ?? needed) };
  const missing = Object.entries(needed).filter(([area, level]) => held[area] !== level && held[area] !== "write");
  if (missing.length === 0) return;
  const names = missing.map((permission) => permission.join(": ")).join(", ");
  throw new PlaneError("UPSTREAM_FORBIDDEN", `the GitHub App lacks the permission ${names}`, {
    hint: "an operator can tick it on the App's Permissions page, then accept the change on the installation",
  });
}
