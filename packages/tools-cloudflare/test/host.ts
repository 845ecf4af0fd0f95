import { createRegistry, errFromThrow } from "@plane/registry";
import { cloudflareTools } from "../src/index.ts";
import { FakeCloudflare } from "./fake/index.ts";

/** The provider on a fake that is called directly. `undefined` in `overrides` removes a setting. */
export function provider(overrides = {}) {
  const fake = new FakeCloudflare();
  const env = {
    CLOUDFLARE_API_TOKEN: fake.token,
    CLOUDFLARE_ACCOUNT_ID: fake.accountId,
    CLOUDFLARE_API_URL: "http://127.0.0.1/client/v4",
    PLANE_WORKER_NAME: "tool-plane",
    PLANE_D1_ID: crypto.randomUUID(),
    PLANE_URL: "https://plane.example.com",
    ...overrides,
  };
  const host = {
    fetch: (input, init) => fake.fetch(new Request(input, init)),
    now: () => Date.UTC(2027, 0, 1),
    setting: (name) => env[name],
    hasSecret: (name) => env[name] !== undefined,
    requireSecret: (name) => env[name],
    reportToken: () => {},
  };
  const registry = createRegistry(cloudflareTools(host), host);
  const parse = (name, given) => registry.get(`cloudflare.${name}`).parameters.parse(given);

  /** For tools that are a handler and nothing more. Whole calls are tested through the Worker. */
  async function handle(name, given = {}, signal = new AbortController().signal) {
    try {
      return await registry.get(`cloudflare.${name}`).entry.handler(parse(name, given), { signal });
    } catch (thrown) {
      return errFromThrow(thrown);
    }
  }
  return { fake, env, host, registry, parse, handle };
}
