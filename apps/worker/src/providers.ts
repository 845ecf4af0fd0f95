import type { Check, Provider, ProviderHost } from "@plane/registry";
import { checkCloudflare, cloudflareTools } from "@plane/tools-cloudflare";
import { checkGithub, githubTools } from "@plane/tools-github";

export interface Registration {
  /** The provider can read only the secrets and settings whose names start with this. */
  prefix: `${string}_`;
  tools: Provider;
  /** Whether the upstream accepts the credential, for `plane doctor`. */
  check?: (host: ProviderHost) => Promise<Check>;
}

export const PROVIDERS: readonly Registration[] = [
  { prefix: "GITHUB_", tools: githubTools, check: checkGithub },
  { prefix: "CLOUDFLARE_", tools: cloudflareTools, check: checkCloudflare },
];
