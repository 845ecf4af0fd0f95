import { type Check, errFromThrow, PlaneError, type ProviderHost } from "@plane/registry";
import * as z from "zod";
import { type Api, createApi } from "./api.ts";
import { readPlane } from "./plane.ts";
import { API_TOKEN, isFailure, readAccount } from "./settings.ts";
import { readSettings } from "./workers/state.ts";
import { holdsPlaneData } from "./workers/targets.ts";

const TIMEOUT_MS = 10_000;
const ACCEPTED = "Cloudflare accepts the token";
const Verified = z.object({ status: z.string() });

/** Whether Cloudflare accepts the credential, and agrees with the plane on what it is. It changes nothing and never throws. */
export async function checkCloudflare(host: ProviderHost): Promise<Check> {
  const check = (status: Check["status"], detail: string): Check => ({ name: "cloudflare", status, detail });
  if (!host.hasSecret(API_TOKEN)) return check("not-configured", `${API_TOKEN} is not set`);
  const account = readAccount(host);
  if (isFailure(account)) return check("failed", account.error.message);
  try {
    const api = createApi(host, account, AbortSignal.timeout(TIMEOUT_MS));
    const { status } = await verifyToken(api);
    if (status !== "active") return check("failed", `the token is ${status}`);

    const plane = readPlane(host);
    if (isFailure(plane)) return check("failed", `${ACCEPTED}, but ${plane.error.message}: only metadata can be read`);
    // A token without the Workers permission cannot say, and is none the worse for it.
    const own = await readSettings(api, plane.worker).catch(() => null);
    if (!own) return check("ok", ACCEPTED);
    return holdsPlaneData(plane, own.bindings)
      ? check("ok", `${ACCEPTED}. It can reach the plane's own Worker: a separate account for the plane is safer`)
      : check("failed", `the Worker ${plane.worker} is not bound to the database PLANE_D1_ID, so one of them is wrong`);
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
