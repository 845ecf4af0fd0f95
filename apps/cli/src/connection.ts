import {
  type AgentClient,
  type ClientOptions,
  createAgentClient,
  createOperatorClient,
  type OperatorClient,
} from "@plane/client";
import { isLoopback } from "@plane/protocol";
import { usageError } from "./errors.ts";

// Tokens come from the environment alone: a flag's value shows in the process list and in the shell's history.

/** A variable's value as the Worker reads one: without the white space or quotes that pasting adds. Empty counts as unset. */
export function setting(name: string, env = process.env): string | undefined {
  return (
    env[name]
      ?.trim()
      .replace(/^(["'])(.*)\1$/s, "$2")
      .trim() || undefined
  );
}

export function planeUrl(env = process.env): string {
  const url = setting("PLANE_URL", env);
  const hint = "set it to the plane's address, such as https://plane.example.com";
  if (!url) throw usageError("PLANE_URL is not set", hint);
  const parsed = /^https?:\/\/[^/]/i.test(url) ? URL.parse(url) : null;
  if (!parsed) throw usageError("PLANE_URL is not an https:// address", hint);
  if (parsed.protocol === "http:" && !isLoopback(parsed.hostname))
    throw usageError("PLANE_URL would send the token unencrypted", "use https://; http:// is for this machine only");
  return url;
}

/** A person's own token comes before `ADMIN_TOKEN`, so that the audit names them. */
const OPERATOR_TOKENS = ["PLANE_OPERATOR_TOKEN", "ADMIN_TOKEN"];

export function operatorClient(env = process.env): OperatorClient {
  return createOperatorClient(clientOptions(OPERATOR_TOKENS, env));
}

/** For what only `ADMIN_TOKEN` may do. */
export function rootClient(): OperatorClient {
  return createOperatorClient(clientOptions(["ADMIN_TOKEN"]));
}

export function agentClient(userId?: string): AgentClient {
  return createAgentClient({ ...clientOptions(["PLANE_AGENT_TOKEN"]), userId });
}

export function hasOperatorToken(): boolean {
  return OPERATOR_TOKENS.some((name) => setting(name));
}

function clientOptions(tokenNames: readonly string[], env = process.env): ClientOptions & { token: string } {
  const url = planeUrl(env);
  const token = tokenNames.map((name) => credential(name, env)).find(Boolean);
  if (!token) throw usageError(`no token: set ${tokenNames.join(" or ")}`);
  const id = credential("CF_ACCESS_CLIENT_ID", env);
  const secret = credential("CF_ACCESS_CLIENT_SECRET", env);
  const headers = id && secret ? { "cf-access-client-id": id, "cf-access-client-secret": secret } : undefined;
  return { url, token, headers };
}

/** Checked here, because `fetch` quotes a header's value when it refuses one. */
function credential(name: string, env: NodeJS.ProcessEnv): string | undefined {
  const value = setting(name, env);
  if (value && !/^[ -~]+$/.test(value)) throw usageError(`${name} holds a character that no token has`);
  return value;
}
