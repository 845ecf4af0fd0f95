import type { Check, Status } from "@plane/protocol";
import { errFromThrow } from "@plane/registry";
import type { Secrets } from "@plane/secrets";
import { MIN_SECRET_LENGTH, providerHost, requireSecret } from "./host.ts";
import { PROVIDERS } from "./providers.ts";
import type { Wiring } from "./wiring.ts";

const OWN_SECRETS = ["ADMIN_TOKEN", "AUDIT_KEY", "NOTIFY_WEBHOOK_URL", "NOTIFY_WEBHOOK_SECRET", "SLACK_WEBHOOK_URL"];

/** Settings that work only together. */
const GROUPS: Record<string, string[]> = {
  identity: ["PLANE_URL", "PLANE_WORKER_NAME", "PLANE_D1_ID", "PLANE_REPO"],
  access: ["ACCESS_TEAM_DOMAIN", "ACCESS_AUD"],
  webhook: ["NOTIFY_WEBHOOK_URL", "NOTIFY_WEBHOOK_SECRET"],
};

/** What `plane doctor` shows. It names secrets and never quotes one. */
export async function readStatus({ plane, secrets }: Wiring): Promise<Status> {
  const needed = plane.rulebook.builtIn.tools.flatMap((tool) => tool.entry.secrets ?? []);
  const [stored, ...upstreams] = await Promise.all([
    plane.store.status(plane.now()),
    ...PROVIDERS.flatMap(({ prefix, check }) => check?.(providerHost(secrets, prefix)) ?? []),
  ]);
  const checks = [
    auditKeyCheck(secrets),
    ...Object.entries(GROUPS).map(([name, members]) => groupCheck(secrets, name, members)),
    ...upstreams,
  ];
  return {
    ...stored,
    secrets: [...new Set([...OWN_SECRETS, ...needed])].map((name) => ({ name, set: secrets.hasSecret(name) })),
    checks: checks.map((check) => ({ ...check, detail: plane.redactor.redact(check.detail) })),
  };
}

function auditKeyCheck(secrets: Secrets): Check {
  try {
    requireSecret(secrets, "AUDIT_KEY", MIN_SECRET_LENGTH);
    return { name: "sealing", status: "ok", detail: "AUDIT_KEY is set" };
  } catch (error) {
    const { message, hint } = errFromThrow(error).error;
    return { name: "sealing", status: "failed", detail: `${message}, so no audit row is sealed; ${hint}` };
  }
}

function groupCheck(secrets: Secrets, name: string, members: string[]): Check {
  const missing = members.filter((member) => !secrets.hasSecret(member));
  if (missing.length === 0) return { name, status: "ok", detail: `${members.join(", ")} are set` };
  return {
    name,
    status: missing.length === members.length ? "not-configured" : "failed",
    detail: `not set: ${missing.join(", ")}`,
  };
}
