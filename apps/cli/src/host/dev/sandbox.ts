import { generateKeyPairSync } from "node:crypto";
import { createEmulator } from "emulate";
import { APP_PERMISSIONS } from "../github-app.ts";
import { LOOPBACK } from "../runtime.ts";
import { freePort } from "./port.ts";

export const OWNER = "acme";
/** The demo agent has grants on the first, and none on the second. */
export const REPOS = { granted: "site", other: "payroll" } as const;

const APP_ID = 1;

export interface Sandbox {
  /** What makes the Worker sign in to the sandbox as a GitHub App. */
  variables: Record<string, string>;
  stop(): Promise<void>;
}

/** An imitation of GitHub's API, in memory. It accepts any token, so it listens on loopback alone. */
export async function startSandbox(): Promise<Sandbox> {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  const pem = privateKey.export({ type: "pkcs1", format: "pem" }).toString();
  const port = await freePort(0);
  const url = `http://${LOOPBACK}:${port}`;
  const emulator = await createEmulator({
    service: "github",
    hostname: LOOPBACK,
    port,
    baseUrl: url,
    seed: {
      github: {
        orgs: [{ login: OWNER }],
        repos: Object.values(REPOS).map((name) => ({ owner: OWNER, name, auto_init: true })),
        apps: [
          {
            app_id: APP_ID,
            slug: "tool-plane-sandbox",
            name: "Tool Plane sandbox",
            private_key: pem,
            permissions: APP_PERMISSIONS,
            installations: [{ installation_id: 1, account: OWNER }],
          },
        ],
      },
    },
  });
  return {
    variables: {
      GITHUB_API_URL: url,
      GITHUB_APP_ID: String(APP_ID),
      GITHUB_APP_PRIVATE_KEY: pem,
    },
    stop: () => emulator.close(),
  };
}
