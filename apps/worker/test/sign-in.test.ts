import { exportJWK, generateKeyPair, SignJWT, UnsecuredJWT } from "jose";
import { afterAll, describe, expect, it } from "vitest";
import { listen } from "./support/listen.ts";
import { startPlane } from "./support/plane.ts";

const [trusted, untrusted] = await Promise.all([generateKeyPair("RS256"), generateKeyPair("RS256")]);
const certs = JSON.stringify({ keys: [{ ...(await exportJWK(trusted.publicKey)), kid: "one", alg: "RS256" }] });
const access = await listen((request, response) =>
  response.writeHead(request.url === "/cdn-cgi/access/certs" ? 200 : 404).end(certs),
);
const plane = await startPlane({ env: { ACCESS_TEAM_DOMAIN: access.url, ACCESS_AUD: "audience" } });
afterAll(() => Promise.all([plane.stop(), access.close()]));

const me = (headers) => plane.request("GET", "/admin/me", { headers });

async function signIn(id) {
  const { token } = await plane.must("POST", "/admin/operators", { id, role: "admin" });
  const reply = await plane.request("POST", "/admin/session", { token });
  const setCookie = reply.headers.get("set-cookie");
  return { reply, setCookie, cookie: setCookie.split(";")[0] };
}

describe("a session", () => {
  it("is a cookie that scripts cannot read, stored only as a hash", async () => {
    const { reply, setCookie, cookie } = await signIn("ana");
    const session = cookie.split("=")[1];

    expect(setCookie).toMatch(/HttpOnly; SameSite=Strict/);
    expect((await me({ cookie })).data.id).toBe("ana");
    expect(JSON.stringify(reply.data) + (await plane.dump())).not.toContain(session);
    expect((await plane.request("GET", "/admin/me", { token: session })).status).toBe(401);
    expect(
      (await plane.request("POST", "/admin/session", { headers: { cookie, "x-plane-console": "1" } })).status,
    ).toBe(400);
  });

  it("is bound to the host over HTTPS", async () => {
    const response = await (await plane.miniflare.getWorker()).fetch("https://plane.test/admin/session", {
      method: "POST",
      headers: { authorization: `Bearer ${plane.adminToken}` },
    });
    expect(response.headers.get("set-cookie")).toMatch(/^__Host-plane-session=.*Secure/);
  });

  it.each([
    [
      "sign-out",
      (_id, cookie) => plane.request("DELETE", "/admin/session", { headers: { cookie, "x-plane-console": "1" } }),
    ],
    ["rotation", (id) => plane.must("POST", `/admin/operators/${id}/rotate`)],
    ["revocation", (id) => plane.must("DELETE", `/admin/operators/${id}`)],
    ["expiry", (id) => plane.db.prepare("UPDATE sessions SET expires_at = 1 WHERE operator_id = ?").bind(id).run()],
  ])("ends with %s", async (id, end) => {
    const { cookie } = await signIn(id);
    await end(id, cookie);
    expect((await me({ cookie })).status).toBe(401);
  });

  it("is recorded as ended only if there was one", async () => {
    const { cookie } = await signIn("di");
    for (const each of [cookie, cookie, "plane-session=none"])
      await plane.request("DELETE", "/admin/session", { token: plane.adminToken, headers: { cookie: each } });
    expect(await plane.audit({ operator: "root", tool_id: "admin.sign_out" })).toHaveLength(1);
  });

  it("changes nothing for another site", async () => {
    const { cookie } = await signIn("bo");
    const create = async (headers) =>
      (await plane.request("POST", "/admin/agents", { headers: { cookie, ...headers }, body: { id: "forged" } }))
        .status;

    expect([
      await create({}),
      await create({ origin: plane.url }),
      await create({ origin: "http://localhost:1", "x-plane-console": "1" }),
    ]).toEqual([403, 403, 403]);
    expect((await plane.admin("GET", "/admin/agents/forged")).status).toBe(404);
    expect(await create({ origin: plane.url, "x-plane-console": "1" })).toBe(201);
  });
});

describe("Cloudflare Access", async () => {
  await plane.must("POST", "/admin/operators", { id: "cy", role: "approver", email: "cy@example.com" });
  const claims = {
    email: "Cy@example.com",
    iss: access.url,
    aud: ["audience"],
    exp: Math.floor(Date.now() / 1000) + 3600,
  };
  const signed = (changes, key = trusted) =>
    new SignJWT({ ...claims, ...changes }).setProtectedHeader({ alg: "RS256", kid: "one" }).sign(key.privateKey);

  it("signs in the operator whose email it vouches for, and guards changes like a session", async () => {
    const headers = { "cf-access-jwt-assertion": await signed() };
    expect((await me(headers)).data).toMatchObject({ id: "cy", role: "approver" });
    expect((await me({ ...headers, cookie: "plane-session=stale" })).data.id).toBe("cy");
    expect((await plane.request("POST", "/admin/stop", { headers })).status).toBe(403);
    expect((await plane.must("GET", "/admin/stops")).items).toEqual([]);
  });

  it.each([
    ["another key", () => signed({}, untrusted)],
    ["another audience", () => signed({ aud: ["other"] })],
    ["another issuer", () => signed({ iss: "http://localhost:1" })],
    ["a past expiry", () => signed({ exp: 1 })],
    ["no expiry", () => signed({ exp: undefined })],
    ["an unknown email", () => signed({ email: "stranger@example.com" })],
    ["no email", () => signed({ email: undefined })],
    ["no signature", () => new UnsecuredJWT(claims).encode()],
    ["no shape", () => "not.a.jwt"],
  ])("refuses an assertion with %s", async (_name, assertion) => {
    expect(
      (
        await me({
          "cf-access-jwt-assertion": await assertion(),
          "cf-access-authenticated-user-email": "cy@example.com",
        })
      ).status,
    ).toBe(401);
  });
});
