import { randomBytes } from "node:crypto";
import { expect, it } from "vitest";
import { createSecrets, MissingSecretError } from "../src/index.ts";

const random = () => randomBytes(20).toString("hex");
const secretsOf = (env, now = () => 0) => createSecrets(env, { now });

it.each(["%s", "%s\n", " %s\r\n", '"%s"', "'%s'\n", "\ufeff%s"])("reads a secret pasted as %j", (form) => {
  const value = random();
  expect(secretsOf({ GITHUB_TOKEN: form.replace("%s", value) }).requireSecret("GITHUB_TOKEN")).toBe(value);
});

it.each([[undefined], [""], [" \n"], [{ binding: true }]])("takes %j as unset, and names the secret", (value) => {
  const secrets = secretsOf({ GITHUB_TOKEN: value });
  expect(secrets.hasSecret("GITHUB_TOKEN")).toBe(false);
  expect(() => secrets.requireSecret("GITHUB_TOKEN")).toThrow(new MissingSecretError("GITHUB_TOKEN", "is not set"));
});

it("refuses a short secret without quoting it", () => {
  expect(() => secretsOf({ ADMIN_TOKEN: "hunter2" }).requireSecret("ADMIN_TOKEN", { minLength: 24 })).toThrow(
    /^the secret ADMIN_TOKEN is shorter than 24 characters$/,
  );
});

it("masks every secret before it is read, and an oddly named one once it is", () => {
  const env = {
    ADMIN_TOKEN: random(),
    AUDIT_KEY: random(),
    MCP_DOCS: random(),
    SLACK_WEBHOOK_URL: random(),
    ODD: random(),
    PLANE_URL: "https://plane.test",
  };
  const secrets = secretsOf(env);
  const visible = () =>
    Object.keys(env).filter((name) => secrets.redactor.redact(`got ${env[name]}`).includes(env[name]));

  expect(visible()).toEqual(["ODD", "PLANE_URL"]);
  secrets.requireSecret("ODD");
  expect(visible()).toEqual(["PLANE_URL"]);
});

it("does not hand out a secret as a setting", () => {
  expect(() => secretsOf({ CLOUDFLARE_API_TOKEN: random() }).setting("CLOUDFLARE_API_TOKEN")).toThrow("requireSecret");
  expect(secretsOf({ GITHUB_APP_ID: 12 }).setting("GITHUB_APP_ID")).toBe("12");
});

it("masks a minted token until well after it expires", () => {
  let now = 0;
  const secrets = secretsOf({}, () => now);
  const token = random();
  const maskedAt = (time) => {
    now = time;
    secrets.reportToken(random(), now + 1);
    return secrets.redactor.redact(token) !== token;
  };
  secrets.reportToken(token, 1000);

  expect([maskedAt(0), maskedAt(60_000), maskedAt(600_000)]).toEqual([true, true, false]);
});
