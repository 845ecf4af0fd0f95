import { PlaneError } from "@plane/protocol";
import type { Secrets } from "@plane/secrets";
import { createRemoteJWKSet, errors, jwtVerify } from "jose";

/** Gives the email address that Cloudflare Access vouches for, or `undefined` if the assertion does not hold. */
export type AccessVerifier = (assertion: string) => Promise<string | undefined>;

/** With either setting missing there is no verifier, and the Access header counts for nothing. */
export function createAccessVerifier(secrets: Secrets): AccessVerifier | undefined {
  const team = secrets.setting("ACCESS_TEAM_DOMAIN");
  const audience = secrets.setting("ACCESS_AUD");
  const issuer = team && URL.parse(team.includes("://") ? team : `https://${team}`)?.origin;
  if (!issuer || !audience) return undefined;

  const keys = createRemoteJWKSet(new URL(`${issuer}/cdn-cgi/access/certs`));
  return async (assertion) => {
    try {
      const { payload } = await jwtVerify(assertion, keys, {
        issuer,
        audience,
        algorithms: ["RS256"],
        requiredClaims: ["exp"],
      });
      return typeof payload.email === "string" ? payload.email : undefined;
    } catch (cause) {
      const unreachable =
        !(cause instanceof errors.JOSEError) || ["ERR_JWKS_TIMEOUT", "ERR_JOSE_GENERIC"].includes(cause.code);
      if (!unreachable) return undefined;
      throw new PlaneError(
        "UPSTREAM_ERROR",
        "the keys of Cloudflare Access could not be read",
        { hint: "try again, or check ACCESS_TEAM_DOMAIN" },
        { cause },
      );
    }
  };
}
