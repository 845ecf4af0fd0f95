import { afterEach, describe, expect, it, vi } from "vitest";
import { readRequest } from "../../src/host/deploy/options.ts";
import { makePlan, requireCurrent } from "../../src/host/deploy/plan.ts";
import { WranglerError } from "../../src/host/deploy/wrangler.ts";

const TABLES = ["_cf_KV", "d1_migrations", "state", "rules", "audit"];
const KEY = "k".repeat(32);
const secret = (name) => ({ name, type: "secret_text" });
const PLANE = [
  { name: "DB", type: "d1", database_id: "uuid" },
  { name: "PLANE_WORKER_NAME", type: "plain_text", text: "tool-plane" },
];

/** Wrangler's answers about an account with one migrated database. Starting the real one for each would take minutes. */
function wranglerFor({ bindings, version = "v1", tables = TABLES, sealed = 0 }) {
  const rows = (results) => [{ results }];
  const answers = {
    whoami: { accounts: [{ id: "a", name: "Acme" }] },
    "deployments status": { versions: [{ version_id: version }] },
    "versions view": { resources: { bindings } },
    "d1 list": [{ name: "tool-plane", uuid: "uuid" }],
    "time-travel": { bookmark: "bookmark" },
    "FROM sqlite_master": rows(tables.map((name) => ({ name }))),
    "FROM d1_migrations": rows([{ name: "0001_schema.sql" }]),
    "FROM state": rows([{ sealed_seq: sealed }]),
  };
  return {
    write() {},
    async json(...args) {
      if (args[0] === "deployments" && !bindings) throw new WranglerError(args, "[code: 10007]");
      return Object.entries(answers).find(([words]) => args.join(" ").includes(words))[1];
    },
  };
}

const plan = async (account, options = {}) =>
  makePlan(wranglerFor(account), readRequest({ account: "Acme", ...options }), { mayAsk: false, checkTools: false });

afterEach(() => vi.unstubAllEnvs());

describe("a Worker with no AUDIT_KEY", () => {
  it.each([undefined, PLANE])("gets no new one unasked, if its database has sealed rows (%#)", async (bindings) => {
    vi.stubEnv("AUDIT_KEY", KEY);
    const sealed = { bindings, sealed: 12 };
    const both = { newSecrets: ["ADMIN_TOKEN", "AUDIT_KEY"], givenSecrets: {} };

    await expect(plan(sealed)).rejects.toThrow("12 audit rows sealed with an AUDIT_KEY that tool-plane does not have");
    expect(await plan(sealed, { newAuditKey: true })).toEqual(expect.objectContaining(both));
    expect(await plan({ bindings })).toEqual(expect.objectContaining(both));
    expect(await plan(sealed, { keepAuditKey: true })).toMatchObject({
      newSecrets: ["ADMIN_TOKEN"],
      givenSecrets: { AUDIT_KEY: KEY },
    });
  });

  it.each([
    ["", "needs AUDIT_KEY"],
    ["short", "shorter than 24"],
  ])("cannot keep the key %j", (key, message) => {
    vi.stubEnv("AUDIT_KEY", key);
    expect(() => readRequest({ keepAuditKey: true })).toThrow(message);
  });
});

it.each([{ keepAuditKey: true }, { newAuditKey: true }])(
  "never replaces a Worker's AUDIT_KEY, given %j",
  async (options) => {
    vi.stubEnv("AUDIT_KEY", KEY);
    const { newSecrets, givenSecrets } = await plan({ bindings: [...PLANE, secret("AUDIT_KEY")], sealed: 12 }, options);
    expect({ newSecrets, givenSecrets }).toEqual({ newSecrets: ["ADMIN_TOKEN"], givenSecrets: {} });
  },
);

it("does not take another project's database for a plane's because a migration has the same name", async () => {
  await expect(plan({ tables: ["d1_migrations", "orders"] })).rejects.toThrow("is not a plane's");
});

it("does not take a PLANE_URL that it cannot read for none", async () => {
  const account = { bindings: [...PLANE, secret("PLANE_URL")] };
  await expect(plan(account)).rejects.toThrow("PLANE_URL of tool-plane is a secret");
  expect(await plan(account, { url: "https://plane.example.com" })).toMatchObject({ url: "https://plane.example.com" });
});

it.each([undefined, PLANE])("does not carry out a plan over a deploy that was made since (%#)", async (bindings) => {
  const made = await plan({ bindings });
  await requireCurrent(wranglerFor({ bindings }), made);
  await expect(requireCurrent(wranglerFor({ bindings: PLANE, version: "v2" }), made)).rejects.toThrow("has changed");
});
