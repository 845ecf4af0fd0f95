import { type Check, errFromThrow, PlaneError, type ProviderHost } from "@plane/registry";
import { z } from "zod";
import { type Api, createApi } from "./api.ts";
import { API_TOKEN, isFailure, readAccount } from "./settings.ts";

const TIMEOUT_MS = 10_000;
const Verified = z.object({ status: z.string() });

/** Whether Cloudflare accepts the credential. It changes nothing and never throws. */
export async function checkCloudflare(host: ProviderHost): Promise<Check> {
  const check = (status: Check["status"], detail: string): Check => ({ name: "cloudflare", status, detail });
  if (!host.hasSecret(API_TOKEN)) return check("not-configured", `${API_TOKEN} is not set`);
  const account = readAccount(host);
  if (isFailure(account)) return check("failed", account.error.message);
  try {
    const { status } = await verifyToken(createApi(host, account, AbortSignal.timeout(TIMEOUT_MS)));
    return status === "active"
      ? check("ok", "Cloudflare accepts the token")
      : check("failed", `the token is ${status}`);
  } catch (thrown) {
    return check("failed", errFromThrow(thrown).error.message);
  }
}

/** An account's token and a user's are verified at different addresses, and older ones do not say which they are. */
async function verifyToken(api: Api): Promise<z.infer<typeof Verified>> {
  try {
    return await api.request({ path: api.account("tokens", "verify") }, Verified);
  } catch (thrown) {
    if (thrown instanceof PlaneError && thrown.code === "UPSTREAM_THROTTLED") throw thrown;
    return api.request({ path: ["user", "tokens", "verify"] }, Verified);
  }
}
