import { jwtVerify } from "jose";
import { describe, expect, it } from "vitest";
import { createGithub } from "../src/api/client.ts";
import { readSettings } from "../src/api/settings.ts";
import { checkGithub } from "../src/index.ts";
import { appKeys, failureOf, newToken, registryOf, START, testHost } from "./host.ts";

const { privateKey, publicKey } = appKeys();
const APP = { GITHUB_APP_ID: "42", GITHUB_APP_PRIVATE_KEY: privateKey.export({ type: "pkcs1", format: "pem" }) };
const MINUTE_MS = 60_000;

function app(respond = (_request) => undefined) {
  const host = testHost(APP, (request) => {
    const special = respond(request);
    if (special) return special;
    if (request.line.endsWith("/installation")) return Response.json({ id: 7, permissions: { contents: "write" } });
    if (!request.line.endsWith("/access_tokens")) return Response.json({});
    return Response.json({ token: newToken(), expires_at: new Date(host.time + 60 * MINUTE_MS).toISOString() });
  });
  const github = createGithub(host, readSettings(host));
  return {
    host,
    open: (repo = "site", permissions = { contents: "write" }) =>
      github.open({ owner: "acme", repo }, new AbortController(), permissions),
    minted: () => host.requests.filter(({ line }) => line.endsWith("/access_tokens")).map(({ body }) => body),
  };
}

describe("an App", () => {
  it("signs a backdated JWT that lasts at most ten minutes, and reports every credential for masking", async () => {
    const { host, open } = app();
    await open().describe();
    const { payload } = await jwtVerify(host.requests[0].token, publicKey, { currentDate: new Date(START) });
    expect(payload).toEqual({ iss: "42", iat: START / 1000 - 60, exp: START / 1000 + 540 });
    expect(host.reported).toEqual([host.requests[0].token, host.requests[2].token]);
  });

  it("narrows each token to one repository, and mints one that can write only for a write", async () => {
    const { open, minted } = app();
    await open("docs").describe();
    const client = open();
    await Promise.all([client.describe(), client.describe()]);
    await client.write("POST /git/refs", {});
    expect(minted()).toEqual([
      { repositories: ["docs"], permissions: { metadata: "read", contents: "read" } },
      { repositories: ["site"], permissions: { metadata: "read", contents: "read" } },
      { repositories: ["site"], permissions: { metadata: "read", contents: "write" } },
    ]);
  });

  it("keeps a token until five minutes before it expires", async () => {
    const { host, open, minted } = app();
    for (const [minutes, count] of [
      [0, 1],
      [54, 1],
      [56, 2],
    ]) {
      host.time = START + minutes * MINUTE_MS;
      await open().describe();
      expect(minted()).toHaveLength(count);
    }
  });

  it("replaces a token that GitHub no longer accepts, but does not resend a write", async () => {
    const revoked = new Set();
    const { host, open } = app(({ token }) => revoked.has(token) && Response.json({}, { status: 401 }));
    await open().describe();
    await open().write("POST /git/refs", {});
    for (const token of host.reported.slice(1)) revoked.add(token);

    await expect(open().describe()).resolves.toEqual({});
    expect(await failureOf(open().write("POST /git/refs", {}))).toMatchObject({ code: "UPSTREAM_FORBIDDEN" });
    expect(host.requests.filter(({ line }) => line.endsWith("/git/refs"))).toHaveLength(2);
    await expect(open().write("POST /git/refs", {})).resolves.toEqual({});
  });

  it("names a permission that the installation lacks", async () => {
    const error = await failureOf(
      app().open("site", { contents: "write", workflows: "write" }).write("POST /git/refs", {}),
    );
    expect(error).toMatchObject({ code: "UPSTREAM_FORBIDDEN", message: expect.stringMatching(/workflows: write$/) });
  });

  it("says where it is not installed", async () => {
    const error = await failureOf(
      app(() => Response.json({}, { status: 404 }))
        .open()
        .describe(),
    );
    expect(error).toMatchObject({ code: "UPSTREAM_NOT_FOUND", message: expect.stringContaining("not installed") });
  });

  it("does not call a write's outcome unknown when only the sign-in failed", async () => {
    const { open } = app(({ line }) => line.endsWith("/access_tokens") && new Response("", { status: 502 }));
    expect(await failureOf(open().write("POST /git/refs", {}))).toMatchObject({ code: "UPSTREAM_ERROR" });
  });
});

describe("settings", () => {
  const GITHUB_TOKEN = newToken();

  it.each([
    [{}, "GITHUB_APP_PRIVATE_KEY", "not-configured"],
    [{ GITHUB_APP_ID: "42", GITHUB_TOKEN }, "GITHUB_APP_PRIVATE_KEY", "failed"],
    [{ ...APP, GITHUB_APP_ID: undefined, GITHUB_TOKEN }, "GITHUB_APP_ID", "failed"],
    [{ GITHUB_TOKEN, GITHUB_API_URL: "api.example" }, "GITHUB_API_URL", "failed"],
    [{ GITHUB_TOKEN, GITHUB_API_URL: "http://github.example" }, "GITHUB_API_URL", "failed"],
  ])("that cannot work make every tool name the cause (%#)", async (variables, setting, status) => {
    const host = testHost(variables);
    const causes = registryOf(host).tools.map(({ unavailable }) => unavailable?.error.setting);
    expect(new Set(causes)).toEqual(new Set([setting]));
    expect(await checkGithub(host)).toMatchObject({ status, detail: expect.stringContaining(setting) });
    expect(host.requests).toEqual([]);
  });

  it("send GITHUB_TOKEN as it is, without the line break that a paste leaves", async () => {
    const host = testHost({ GITHUB_TOKEN: `${GITHUB_TOKEN}\n` });
    expect(await checkGithub(host)).toMatchObject({ status: "ok" });
    expect(host.requests).toMatchObject([{ token: GITHUB_TOKEN }]);
  });

  it.each([
    [{ GITHUB_TOKEN: `"${GITHUB_TOKEN}"` }, Response.json({}), "failed", "no quotes"],
    [{ GITHUB_TOKEN }, Response.json({ message: "Bad credentials" }, { status: 401 }), "failed", "Bad credentials"],
    [APP, Response.json([]), "failed", "not installed"],
    [APP, Response.json([{ account: { login: "acme" } }]), "ok", "installed on acme"],
  ])("are checked against GitHub (%#)", async (variables, response, status, detail) => {
    const check = await checkGithub(testHost(variables, () => response));
    expect(check).toEqual({ name: "github", status, detail: expect.stringContaining(detail) });
  });
});
