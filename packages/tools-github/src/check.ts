import { type Check, errFromThrow, type ProviderHost } from "@plane/registry";
import { APP_KEY, PERSONAL_TOKEN, readSettings } from "./api/settings.ts";
import { createSignIn } from "./api/sign-in.ts";
import { createTransport } from "./api/transport.ts";

const TIMEOUT_MS = 10_000;

/** Asks GitHub whether it accepts the credential. It never throws, and changes nothing. */
export async function checkGithub(host: ProviderHost): Promise<Check> {
  const name = "github";
  const settings = readSettings(host);
  const { appId, problem } = settings;
  if (problem) {
    const begun = appId || host.hasSecret(APP_KEY) || host.hasSecret(PERSONAL_TOKEN);
    return { name, status: begun ? "failed" : "not-configured", detail: problem.error.message };
  }
  try {
    const send = createTransport(host, settings);
    const { data } = await send({
      // Unlike /user, every kind of token may ask for its rate limit.
      route: appId ? "GET /app/installations" : "GET /rate_limit",
      effect: "read",
      subject: appId ? `App ${appId}` : "the token's rate limit",
      credential: createSignIn(host, settings, send).self,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!appId) return { name, status: "ok", detail: `GitHub accepts ${PERSONAL_TOKEN}` };
    const accounts = (data as { account?: { login?: string } }[]).map(({ account }) => account?.login);
    return accounts.length > 0
      ? { name, status: "ok", detail: `GitHub accepts App ${appId}, which is installed on ${accounts.join(", ")}` }
      : { name, status: "failed", detail: `GitHub accepts App ${appId}, but it is not installed on any account` };
  } catch (error) {
    return { name, status: "failed", detail: errFromThrow(error).error.message };
  }
}
