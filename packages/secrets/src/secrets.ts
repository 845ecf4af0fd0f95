import { createRedactor, type Redactor } from "@plane/redact";

export class MissingSecretError extends Error {
  override readonly name = "MissingSecretError";
  readonly secretName: string;
  /** Completes "the secret NAME ...". */
  readonly problem: string;

  constructor(secretName: string, problem: string) {
    super(`the secret ${secretName} ${problem}`);
    this.secretName = secretName;
    this.problem = problem;
  }
}

export interface Secrets {
  /** The one place that reads a secret. What it returns is masked from then on. Throws `MissingSecretError`. */
  requireSecret(name: string, options?: { minLength?: number }): string;
  hasSecret(name: string): boolean;
  /** A value that is not secret. Asking for one that is named like a secret throws. */
  setting(name: string): string | undefined;
  /** Masks a minted credential until a while after it expires. */
  reportToken(value: string, expiresAt: number): void;
  /** Knows every secret in the environment, read or not, and every reported token. */
  readonly redactor: Redactor;
}

export interface SecretsOptions {
  now: () => number;
}

const SECRET_NAME = /^MCP_|(?:^|_)(?:TOKEN|SECRET|PASSWORD|KEY|WEBHOOK_URL)$/;

/** Allows for an upstream whose clock is behind ours. */
const EXPIRY_MARGIN_MS = 5 * 60_000;

export function createSecrets(env: object, { now }: SecretsOptions): Secrets {
  const values = new Map(
    Object.entries(env).flatMap(([name, value]) => asTyped(value).map((text) => [name, text] as const)),
  );
  const masked = new Set([...values.keys()].filter((name) => SECRET_NAME.test(name)));
  const redactor = createRedactor({ values: [...masked].flatMap((name) => values.get(name) ?? []) });
  const minted = new Map<string, number>();

  return {
    redactor,
    hasSecret: (name) => values.has(name),

    requireSecret(name, { minLength = 1 } = {}) {
      const value = values.get(name);
      if (value === undefined) throw new MissingSecretError(name, "is not set");
      if (value.length < minLength) throw new MissingSecretError(name, `is shorter than ${minLength} characters`);
      if (!masked.has(name)) redactor.add(value);
      masked.add(name);
      return value;
    },

    setting(name) {
      if (SECRET_NAME.test(name)) throw new Error(`${name} is named like a secret: read it with requireSecret`);
      return values.get(name);
    },

    reportToken(value, expiresAt) {
      for (const [token, expiry] of minted) {
        if (expiry + EXPIRY_MARGIN_MS > now()) continue;
        minted.delete(token);
        redactor.remove(token);
      }
      if (!minted.has(value)) redactor.add(value);
      minted.set(value, expiresAt);
    },
  };
}

/** A pasted value often brings a line end or its quotes along. A blank one is unset, and a binding is no value. */
function asTyped(value: unknown): [] | [string] {
  if (typeof value !== "string" && typeof value !== "number") return [];
  const text = String(value)
    .trim()
    .replace(/^(["'])(.*)\1$/s, "$2")
    .trim();
  return text ? [text] : [];
}
