import { hash, randomUUID } from "node:crypto";
import { newToken } from "@plane/protocol";
import { setting } from "../../connection.ts";
import { usageError } from "../../errors.ts";
import { shippedConfig } from "../release.ts";
import type { State } from "./state.ts";

export const ADMIN_TOKEN_FILE = "admin-token";
const AUDIT_KEY_DIGEST_FILE = "audit-key-digest";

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
    AUDIT_KEY: auditKey(state, given.AUDIT_KEY),
    ...given,
    PLANE_LOCAL: "true",
    ADMIN_TOKEN: adminToken ?? state.keep(ADMIN_TOKEN_FILE, () => newToken("admin")),
  };
}

/** One start with another key, as when an export is forgotten, would seal rows that never verify with the rest. */
function auditKey(state: State, given: string | undefined): string {
  const key = given ?? state.read("audit-key") ?? newToken("audit");
  const digest = hash("sha256", key);
  if (state.keep(AUDIT_KEY_DIGEST_FILE, () => digest) !== digest)
    throw usageError(
      `this state's audit was sealed with ${given ? "another AUDIT_KEY than the exported one" : "an AUDIT_KEY that is not exported now"}`,
      `start with the same AUDIT_KEY as before. If it is lost, delete ${state.path(AUDIT_KEY_DIGEST_FILE)}`,
    );
  return given ?? state.keep("audit-key", () => key);
}
