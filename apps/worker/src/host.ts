import { PlaneError, secretNotConfigured } from "@plane/protocol";
import type { ProviderHost } from "@plane/registry";
import { MissingSecretError, type Secrets } from "@plane/secrets";
import { fetchWithinRoom } from "./memory/answers.ts";

/** For the secrets that people choose themselves. Generated ones are far longer. */
export const MIN_SECRET_LENGTH = 24;

/** Reads a secret, or throws the refusal that says how to set it. */
export function requireSecret(secrets: Secrets, name: string, minLength?: number): string {
  try {
    return secrets.requireSecret(name, { minLength });
  } catch (error) {
    throw error instanceof MissingSecretError ? PlaneError.from(secretNotConfigured(name, error.problem)) : error;
  }
}

/** A provider's view of the world: its own secrets and settings, and what the plane is. */
export function providerHost(secrets: Secrets, prefix: string): ProviderHost {
  const own = (name: string): string => {
    if (!name.startsWith(prefix)) throw new Error(`the provider of ${prefix}* asked for ${name}`);
    return name;
  };
  return {
    fetch: fetchWithinRoom,
    now: () => Date.now(),
    setting: (name) => secrets.setting(name.startsWith("PLANE_") ? name : own(name)),
    hasSecret: (name) => secrets.hasSecret(own(name)),
    requireSecret: (name) => requireSecret(secrets, own(name)),
    reportToken: secrets.reportToken,
  };
}
