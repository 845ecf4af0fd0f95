import { describe, expect, it } from "vitest";
import { checkCloudflare } from "../src/index.ts";
import { answer, failed } from "./fake/index.ts";
import { provider } from "./host.ts";

describe("a setting that is missing or unusable", () => {
  it.each([
    ["CLOUDFLARE_API_TOKEN", undefined],
    ["CLOUDFLARE_ACCOUNT_ID", undefined],
    ["CLOUDFLARE_ACCOUNT_ID", "../user"],
    ["CLOUDFLARE_API_URL", "not an address"],
    ["CLOUDFLARE_API_URL", "http://api.example.com"],
  ])("%s = %s stops every tool", (setting, value) => {
    for (const tool of provider({ [setting]: value }).registry.tools)
      expect(tool.unavailable.error).toMatchObject({ code: "SECRET_NOT_CONFIGURED", setting });
  });

  it.each([
    ["PLANE_WORKER_NAME", undefined],
    ["PLANE_WORKER_NAME", '"tool-plane"'],
    ["PLANE_D1_ID", undefined],
    ["PLANE_D1_ID", "tool-plane-db"],
    ["PLANE_URL", undefined],
    ["PLANE_URL", "plane.example.com:443"],
  ])("%s = %s stops writes and data reads, and leaves metadata", (setting, value) => {
    for (const { entry, unavailable } of provider({ [setting]: value }).registry.tools) {
      if (entry.environment === "development") expect(unavailable).toBeUndefined();
      else
        expect(unavailable.error).toMatchObject({
          code: "SECRET_NOT_CONFIGURED",
          setting,
          hint: expect.stringContaining(setting),
        });
    }
  });

  it("names the token first", () => {
    const [tool] = provider({ CLOUDFLARE_API_TOKEN: undefined, CLOUDFLARE_ACCOUNT_ID: undefined }).registry.tools;
    expect(tool.unavailable.error.setting).toBe("CLOUDFLARE_API_TOKEN");
  });

  it("withholds variables while any Worker might be the plane", async () => {
    const { fake, handle } = provider({ PLANE_WORKER_NAME: undefined });
    fake.workers.put("app", { bindings: [{ type: "plain_text", name: "MODE", text: "fast" }] });
    expect((await handle("get_worker", { name: "app" })).data).toMatchObject({
      bindings: [{ name: "MODE" }],
      variables: null,
    });
  });
});

describe("checkCloudflare", () => {
  it("advises a separate account, and fails if the plane is wrong about its database", async () => {
    const { fake, env, host } = provider();
    const bind = (database_id) =>
      fake.workers.put("tool-plane", { bindings: [{ type: "d1", name: "DB", database_id }] });
    bind(env.PLANE_D1_ID);
    expect(await checkCloudflare(host)).toMatchObject({ status: "ok", detail: expect.stringContaining("separate") });
    bind(crypto.randomUUID());
    expect(await checkCloudflare(host)).toMatchObject({
      status: "failed",
      detail: expect.stringContaining("PLANE_D1_ID"),
    });
  });

  it("passes an account's token", async () => {
    expect(await checkCloudflare(provider().host)).toMatchObject({ name: "cloudflare", status: "ok" });
  });

  it.each([
    ["active", "ok"],
    ["expired", "failed"],
  ])("finds a user's token that is %s", async (status, outcome) => {
    const { fake, host } = provider();
    fake.interfere = (line) =>
      line === "GET /user/tokens/verify" ? answer({ status }) : failed(401, 1000, "Invalid API Token");
    expect((await checkCloudflare(host)).status).toBe(outcome);
  });

  it.each([
    [{ CLOUDFLARE_API_TOKEN: "wrong" }, "failed", /Authentication error/],
    [{ CLOUDFLARE_API_TOKEN: undefined }, "not-configured", /CLOUDFLARE_API_TOKEN/],
    [{ CLOUDFLARE_ACCOUNT_ID: undefined }, "failed", /CLOUDFLARE_ACCOUNT_ID/],
    [{ PLANE_URL: undefined }, "failed", /PLANE_URL/],
  ])("explains %j", async (settings, status, detail) => {
    expect(await checkCloudflare(provider(settings).host)).toMatchObject({
      status,
      detail: expect.stringMatching(detail),
    });
  });
});
