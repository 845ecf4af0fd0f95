import { err, type Failure, isLoopback, type ProviderHost, secretNotConfigured } from "@plane/registry";

export const APP_KEY = "GITHUB_APP_PRIVATE_KEY";
export const PERSONAL_TOKEN = "GITHUB_TOKEN";

export interface Settings {
  apiUrl: string;
  /** Unset when the plane signs in with `GITHUB_TOKEN`. */
  appId: string | undefined;
  secret: string;
  /** Why no tool can work, if so. */
  problem: Failure | undefined;
}

/** Half an App is a problem to report: falling back to the token would quietly widen every call's rights. */
export function readSettings(host: ProviderHost): Settings {
  const apiUrl = (host.setting("GITHUB_API_URL") ?? "https://api.github.com").replace(/\/$/, "");
  const appId = host.setting("GITHUB_APP_ID");
  const usesToken = !appId && !host.hasSecret(APP_KEY) && host.hasSecret(PERSONAL_TOKEN);
  return {
    apiUrl,
    appId,
    secret: usesToken ? PERSONAL_TOKEN : APP_KEY,
    problem: (usesToken ? undefined : appProblem(host, appId)) ?? addressProblem(apiUrl),
  };
}

export function badSetting(name: string, problem: string, value: string): Failure {
  return err("SECRET_NOT_CONFIGURED", `the setting ${name} ${problem}`, {
    hint: `an operator can set ${name} to ${value}`,
    setting: name,
  });
}

export function isEncryptedOrLocal(url: URL): boolean {
  return url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url.hostname));
}

function appProblem(host: ProviderHost, appId: string | undefined): Failure | undefined {
  if (!host.hasSecret(APP_KEY))
    return secretNotConfigured(APP_KEY, appId ? "is not set" : `is not set, and neither is ${PERSONAL_TOKEN}`);
  if (appId && /^[\w.]+$/.test(appId)) return undefined;
  return badSetting("GITHUB_APP_ID", appId ? "is not an id" : "is not set", "the App ID on the App's settings page");
}

function addressProblem(apiUrl: string): Failure | undefined {
  const url = URL.parse(apiUrl);
  if (url && isEncryptedOrLocal(url) && !url.username && !url.search && !url.hash) return undefined;
  return badSetting("GITHUB_API_URL", "is not a plain https address", "one such as https://api.github.com");
}
