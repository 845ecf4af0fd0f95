import { afterAll, beforeEach, expect } from "vitest";
import { FakeCloudflare } from "../../../../packages/tools-cloudflare/test/fake/index.ts";
import { randomSecret, startPlane } from "../support/plane.ts";

export { failed } from "../../../../packages/tools-cloudflare/test/fake/index.ts";

export const HOSTNAME = "plane.example.com";
export const CODE = [{ name: "index.js", content: "export default { fetch: () => new Response('new') };\n" }];

export const unique = (prefix = "app") => `${prefix}-${randomSecret(4)}`;

/** The built Worker in workerd, for one file of tests, on a fake account that also holds the plane itself. */
export async function startAccount(env = {}) {
  const fake = new FakeCloudflare();
  const server = await fake.listen();
  const planeDatabase = fake.storage.addDatabase("tool-plane");
  fake.workers.put("tool-plane", {
    bindings: [
      { type: "d1", name: "DB", database_id: planeDatabase.uuid },
      { type: "plain_text", name: "PLANE_REPO", text: "acme/plane" },
      { type: "secret_text", name: "ADMIN_TOKEN", text: randomSecret() },
    ],
  });
  fake.workers.domains.set(HOSTNAME, "tool-plane");
  const plane = await startPlane({
    env: {
      CLOUDFLARE_API_URL: server.url,
      CLOUDFLARE_API_TOKEN: fake.token,
      CLOUDFLARE_ACCOUNT_ID: fake.accountId,
      PLANE_D1_ID: planeDatabase.uuid,
      PLANE_URL: `https://${HOSTNAME}`,
      ...env,
    },
  });
  await plane.unlimited();
  beforeEach(() => fake.reset());
  afterAll(async () => {
    await plane.stop();
    server.close();
  });

  /** An agent with every Cloudflare tool on `resource`. Tools are named without their prefix. */
  async function agent(resource = "*", grant = {}) {
    const made = await plane.agent({ grants: [{ tool: "cloudflare.*", resource, ...grant }] });
    const call = (tool, args, extra) => made.call(`cloudflare.${tool}`, args, extra);
    return {
      ...made,
      call,
      /** Calls, has it approved if need be, and gives the reply. */
      attempt: (tool, args) => made.callApproved(`cloudflare.${tool}`, args),
      /** The same, for a call that must succeed: gives its data. */
      async run(tool, args) {
        const reply = await made.callApproved(`cloudflare.${tool}`, args);
        expect(reply.error).toBeUndefined();
        return reply.data;
      },
      /** For a call that must be held: gives the request as its approver sees it. */
      async ask(tool, args) {
        const { error } = await call(tool, args);
        expect(error).toMatchObject({ code: "APPROVAL_REQUIRED" });
        return plane.review(error.approval.id);
      },
    };
  }

  /** Asserts the reply's error, and that the account has received no write in this test. */
  function expectRefused(reply, error) {
    expect(reply.error).toMatchObject(error);
    expect(fake.writes).toEqual([]);
  }

  return { fake, apiUrl: server.url, plane, planeDatabaseId: planeDatabase.uuid, agent, expectRefused };
}
