import * as z from "zod";

// Each thing has one spelling. Arguments, settings and Cloudflare's replies all pass through these before they are compared.

export const workerName = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9_][a-z0-9_-]{0,254}$/, "expected a Worker's name: letters, digits, dashes and underscores");

/** A 128-bit id without its dashes or capitals, or `undefined` for any other text. */
export function bareId(text: string): string | undefined {
  const bare = text.trim().toLowerCase().replaceAll("-", "");
  return /^[0-9a-f]{32}$/.test(bare) ? bare : undefined;
}

export function canonicalUuid(text: string): string | undefined {
  return bareId(text)?.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** Lowercase, in punycode, with no final dot; or `undefined` if it is no DNS name. It may start with a `*` label. */
export function canonicalHost(text: string): string | undefined {
  // What a URL would read as syntax never gets that far, and the added label keeps a numeric name from becoming an address.
  if (text.length > 1024 || !/^[\w*.\u0080-\uffff-]+$/.test(text)) return undefined;
  const host = URL.parse(`http://${text}.x`)?.hostname.replace(/\.?\.x$/, "");
  return host && host.length <= 253 && /^(?:\*|[\w-]{1,63})(?:\.[\w-]{1,63})*$/.test(host) ? host : undefined;
}

export function isWithin(host: string, domain: string): boolean {
  return host === domain || host.endsWith(`.${domain}`);
}

/** A string that is published as such, and parsed to its one spelling. */
export function spelled(canonical: (text: string) => string | undefined, expected: string): z.ZodType<string, string> {
  return z.string().transform((text, context) => {
    const value = canonical(text.trim());
    if (value === undefined) context.addIssue(`expected ${expected}`);
    return value ?? z.NEVER;
  });
}

export const databaseId = spelled(canonicalUuid, "a D1 database's UUID, as cloudflare.list_d1_databases gives it");
export const namespaceId = spelled(bareId, "a KV namespace's id, as cloudflare.list_kv_namespaces gives it");
export const versionId = spelled(canonicalUuid, "a version's UUID, as cloudflare.list_worker_versions gives it");

export const bucketName = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^[a-z0-9][a-z0-9-]{1,61}[a-z0-9]$/, "expected an R2 bucket's name");

export const jurisdiction = z.enum(["eu", "us", "fedramp", "fedramp-high"]);

export const bindingName = z
  .string()
  .trim()
  .regex(/^[\w$.-]{1,255}$/, "expected a variable's name, such as API_URL");
