import { createSecrets } from "@plane/secrets";
import { expect, it } from "vitest";
import { providerHost } from "../src/host.ts";
import { randomSecret } from "./support/plane.ts";

it("gives a provider its own secrets and settings, what the plane is, and nothing else", () => {
  const env = {
    GITHUB_TOKEN: randomSecret(),
    ADMIN_TOKEN: randomSecret(),
    PLANE_SIGNING_KEY: randomSecret(),
    PLANE_REPO: "none",
    ACCESS_AUD: "aud",
  };
  const host = providerHost(createSecrets(env, { now: Date.now }), "GITHUB_");

  expect([host.requireSecret("GITHUB_TOKEN"), host.setting("PLANE_REPO")]).toEqual([env.GITHUB_TOKEN, "none"]);
  for (const read of [host.requireSecret, host.hasSecret, host.setting]) {
    for (const name of ["ADMIN_TOKEN", "PLANE_SIGNING_KEY", "ACCESS_AUD"]) expect(() => read(name)).toThrow(name);
  }
  expect(() => host.requireSecret("GITHUB_APP_PRIVATE_KEY")).toThrow(
    expect.objectContaining({ code: "SECRET_NOT_CONFIGURED" }),
  );
});
