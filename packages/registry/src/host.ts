import type { ToolEntry } from "./entry.ts";

/** All that a provider gets of the outside world. It reaches only that provider's own secrets. */
export interface ProviderHost {
  /** Safe to call as a method. */
  fetch: (input: string | URL | Request, init?: RequestInit) => Promise<Response>;
  /** Epoch milliseconds. */
  now: () => number;
  /** One of the provider's own settings, or a `PLANE_*` one. Trimmed; `undefined` if unset or blank. */
  setting: (name: string) => string | undefined;
  hasSecret: (name: string) => boolean;
  /** Throws a `PlaneError` with the code `SECRET_NOT_CONFIGURED` if it is unset. */
  requireSecret: (name: string) => string;
  /** Has a credential that the provider minted masked by exact value until `expiresAt` (epoch milliseconds). */
  reportToken: (value: string, expiresAt: number) => void;
}

/** Called once in each isolate. It must not throw over a missing or bad setting: its tools say so instead. */
export type Provider = (host: ProviderHost) => ToolEntry[];
