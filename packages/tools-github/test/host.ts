import { generateKeyPairSync, randomBytes } from "node:crypto";
import { createRegistry, PlaneError, secretNotConfigured } from "@plane/registry";
import { githubTools } from "../src/index.ts";

export const START = Date.parse("2027-01-01T09:00:00Z");
export const API = "http://127.0.0.1:9";

export const appKeys = () => generateKeyPairSync("rsa", { modulusLength: 2048 });
export const newToken = () => `ghs_${randomBytes(18).toString("hex")}`;

/** A host whose `fetch` is `respond`, so that no request leaves the process. */
export function testHost(variables, respond = (_request) => Response.json({})) {
  const all = { GITHUB_API_URL: API, ...variables };
  const host = {
    time: START,
    requests: [],
    reported: [],
    now: () => host.time,
    setting: (name) => all[name],
    hasSecret: (name) => all[name] !== undefined,
    requireSecret(name) {
      if (all[name] === undefined) throw PlaneError.from(secretNotConfigured(name));
      return all[name];
    },
    reportToken: (value) => host.reported.push(value),
    async fetch(url, init) {
      const request = {
        line: `${init.method} ${url.slice(API.length)}`,
        token: init.headers.authorization?.replace("Bearer ", ""),
        body: init.body && JSON.parse(init.body),
        init,
      };
      host.requests.push(request);
      return respond(request);
    },
  };
  return host;
}

export const registryOf = (host) => createRegistry(githubTools(host), host);

export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error("expected a failure")),
    (error) => error.failure.error,
  );
