import { err, type Failure, isLoopback, type ProviderHost } from "@plane/registry";
import * as z from "zod";

export const API_TOKEN = "CLOUDFLARE_API_TOKEN";

export interface Account {
  apiUrl: string;
  id: string;
}

const apiUrl = z
  .url({ protocol: /^https?$/ })
  .transform((text) => new URL(text))
  .refine((url) => url.protocol === "https:" || isLoopback(url.hostname))
  .transform((url) => url.origin + url.pathname.replace(/\/$/, ""))
  .default("https://api.cloudflare.com/client/v4");

export function readAccount(host: ProviderHost): Account | Failure {
  const id = readSetting(host, "CLOUDFLARE_ACCOUNT_ID", z.string().regex(/^[\w-]+$/), "the id of a Cloudflare account");
  if (typeof id !== "string") return id;
  const url = readSetting(host, "CLOUDFLARE_API_URL", apiUrl, "an https address, or an http one on loopback");
  return typeof url === "string" ? { id, apiUrl: url } : url;
}

/** The setting's value, or the failure that says what to put there. */
export function readSetting(
  host: ProviderHost,
  name: string,
  schema: z.ZodType<string>,
  meaning: string,
): string | Failure {
  const given = host.setting(name);
  return (
    schema.safeParse(given).data ??
    err("SECRET_NOT_CONFIGURED", `the setting ${name} ${given === undefined ? "is not set" : "is not usable"}`, {
      hint: `an operator can set ${name}, among the Worker's variables, to ${meaning}`,
      setting: name,
    })
  );
}

export function isFailure<Value extends object>(value: Value | Failure): value is Failure {
  return "error" in value;
}
