import { generateKeyPairSync, randomBytes } from "node:crypto";
import { text } from "node:stream/consumers";
import { createEmulator } from "emulate";
import { listen } from "../../support/listen.ts";
import { departure } from "./openapi.ts";

const WRITE = ["contents", "workflows", "pull_requests", "issues", "actions", "checks", "statuses"];

/**
 * The emulator, behind a front that records each request, checks it against GitHub's description, and lets a test
 * answer in its place where it departs from GitHub.
 */
export async function startGithub() {
  const ownerToken = randomBytes(16).toString("hex");
  const key = generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs1", format: "pem" });
  const permissions = { metadata: "read", ...Object.fromEntries(WRITE.map((area) => [area, "write"])) };
  const app = { app_id: 42, slug: "plane", name: "Plane", private_key: key, permissions };
  const emulator = await createEmulator({
    service: "github",
    port: 0,
    seed: {
      tokens: { [ownerToken]: { login: "acme" } },
      github: {
        users: [{ login: "acme" }],
        apps: [{ ...app, installations: [{ installation_id: 7, account: "acme" }] }],
      },
    },
  });

  const minted = new Map();
  const github = {
    env: { GITHUB_APP_ID: "42", GITHUB_APP_PRIVATE_KEY: key },
    ownerToken,
    /** Each is `{ line, query, body, token, scope }`. `scope` is what its installation token was minted for. */
    requests: [],
    departures: [],
    fakes: [],
    /** `answer(request, emulated)` gives JSON or a `Response`. The latest fake whose pattern matches the line answers. */
    fake: (pattern, answer) => github.fakes.unshift({ pattern, answer }),
    /** The emulator as the repository's owner uses it. */
    async api(method, path, body) {
      const headers = { authorization: `Bearer ${ownerToken}`, "content-type": "application/json" };
      const response = await fetch(emulator.url + path, { method, headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
      return response.json();
    },
  };

  async function answer(incoming) {
    const { method, headers } = incoming;
    const url = new URL(incoming.url, emulator.url);
    const sent = (await text(incoming)) || undefined;
    const body = sent && JSON.parse(sent);
    const token = headers.authorization?.replace("Bearer ", "");
    const line = `${method} ${decodeURIComponent(url.pathname)}`;
    const request = { line, query: Object.fromEntries(url.searchParams), body, token, scope: minted.get(token) };
    // The description covers only the REST API.
    const problem = line !== "POST /graphql" && departure({ method, url, body, headers });
    if (problem) github.departures.push(`${line}: ${problem}`);
    const signsIn = /\/(?:installation|access_tokens)$/.test(line);
    if (!signsIn) github.requests.push(request);

    const emulated = () => fetch(url, { method, body: sent, headers: { authorization: headers.authorization } });
    const given = await (github.fakes.find(({ pattern }) => pattern.test(line))?.answer(request, emulated) ??
      emulated());
    const response = given instanceof Response ? given : Response.json(given);
    if (signsIn && body && response.ok) minted.set((await response.clone().json()).token, body);
    return response;
  }

  const front = await listen(async (incoming, outgoing) => {
    const response = await answer(incoming).catch((error) => {
      github.departures.push(`the fake failed: ${error.stack}`);
      return new Response(null, { status: 500 });
    });
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  });
  github.env.GITHUB_API_URL = front.url;
  return Object.assign(github, { minted, stop: () => Promise.all([front.close(), emulator.close()]) });
}

/** A fake that changes the emulator's own answer. */
export const changed = (change) => async (request, emulated) => change(await (await emulated()).json(), request);

/** A fake that serves a list in pages, as GitHub does. */
export const paged =
  (all, wrap = (items) => items) =>
  ({ query: { page = 1, per_page = 30 } }) =>
    Response.json(wrap(all.slice((page - 1) * per_page, page * per_page)), {
      headers: page * per_page < all.length ? { link: '<next>; rel="next"' } : {},
    });

export const PULL = /^GET .*\/pulls\/\d+$/;
