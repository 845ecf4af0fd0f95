import type { ExecutionContext } from "@cloudflare/workers-types";
import { failureFrom, pollServers, sweep } from "@plane/gateway";
import { DAY_MS } from "@plane/protocol";
import { MIN_SECRET_LENGTH, requireSecret } from "./host.ts";
import { inWorkspace } from "./memory/workspace.ts";
import { bearerToken } from "./request.ts";
import { respond } from "./response.ts";
import { router } from "./router.ts";
import { type Env, positiveSetting, wiringFor } from "./wiring.ts";

const DEFAULT_PREVIEW_DAYS = 30;

export default {
  fetch(request: Request, env: Env, execution: ExecutionContext): Promise<Response> {
    const wiring = wiringFor(env);
    const url = new URL(request.url);
    const scope = {
      baseUrl: wiring.baseUrl ?? url.origin,
      requestOrigin: url.origin,
      defer: (work: Promise<unknown>): void => execution.waitUntil(work),
    };
    const response = inWorkspace(bearerToken(request) ?? "", () =>
      router.fetch(request, { ...wiring, env, scope, url }),
    ).catch((thrown: unknown) => respond(failureFrom(thrown, wiring.plane)));
    // A client that hangs up must not take the call's record with it, or a batch that other requests are waiting on.
    scope.defer(response);
    return response;
  },

  async scheduled(_event: unknown, env: Env): Promise<void> {
    const { plane, secrets } = wiringFor(env);
    await sweep(plane, {
      auditKey: () => requireSecret(secrets, "AUDIT_KEY", MIN_SECRET_LENGTH),
      previewLifetimeMs: (positiveSetting(secrets, "PLANE_PREVIEW_DAYS") ?? DEFAULT_PREVIEW_DAYS) * DAY_MS,
    });
    // Last, so that no server can delay the sealing of the audit.
    await inWorkspace("cron", () => pollServers(plane));
  },
};
