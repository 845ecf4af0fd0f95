import { randomUUID } from "node:crypto";
import { newToken } from "@plane/protocol";
import { setting } from "../../connection.ts";
import { usageError } from "../../errors.ts";
import { shippedConfig } from "../release.ts";
import type { State } from "./state.ts";

export const ADMIN_TOKEN_FILE = "admin-token";

/** The Worker answers nothing at /admin with a shorter one. */
const MIN_TOKEN_LENGTH = 24;

const FOR_THE_WORKER = /^(GITHUB|CLOUDFLARE|PLANE|MCP|NOTIFY|ACCESS)_|^(SLACK_WEBHOOK_URL|AUDIT_KEY)$/;
const FOR_THE_COMMAND = /^PLANE_(STATE_DIR|AGENT_TOKEN|OPERATOR_TOKEN)$/;

/** What `--live` hands to the Worker. Without it none of this is read, so an exported token cannot turn the demo real. */
export function liveVariables(env = process.env): Record<string, string> {
  return Object.fromEntries(
    Object.keys(env)
      .filter((name) => FOR_THE_WORKER.test(name) && !FOR_THE_COMMAND.test(name))
      .flatMap((name) => {
        const value = setting(name, env);
        return value ? [[name, value]] : [];
      }),
  );
}

export function givenAdminToken(): string | undefined {
  const token = setting("ADMIN_TOKEN");
  if (token && token.length < MIN_TOKEN_LENGTH)
    throw usageError(
      `ADMIN_TOKEN is shorter than ${MIN_TOKEN_LENGTH} characters`,
      "choose a longer one, or unset it to have one made",
    );
  return token;
}

/** Adds the plane's identity and its own secrets to those given. Only what is made here is written to disk. */
export function completeVariables(
  given: Record<string, string>,
  { state, url, adminToken }: { state: State; url: string; adminToken: string | undefined },
): Record<string, string> & { ADMIN_TOKEN: string } {
  return {
    PLANE_URL: url,
    PLANE_WORKER_NAME: shippedConfig().name,
    PLANE_D1_ID: state.keep("database-id", randomUUID),
    PLANE_REPO: "none",
    AUDIT_KEY: given.AUDIT_KEY ?? state.keep("audit-key", () => newToken("audit")),
    ...given,
    PLANE_LOCAL: "true",
    ADMIN_TOKEN: adminToken ?? state.keep(ADMIN_TOKEN_FILE, () => newToken("admin")),
  };
}
