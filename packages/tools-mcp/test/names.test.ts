import { isToolName } from "@plane/registry";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { nameTools } from "../src/names.ts";

const named = async (offered, known = {}) =>
  Object.fromEntries(await nameTools("docs", offered, new Map(Object.entries(known))));

it.each([
  ["get_user", "docs.get_user"],
  ["getUser", "docs.get_user"],
  ["get-user", "docs.get_user"],
  ["API-getHTTPStatus", "docs.api_get_http_status"],
  ["files/read.v2", "docs.files_read_v2"],
  ["créer", "docs.creer"],
])("names %s %s", async (name, expected) => {
  expect(await named([name])).toEqual({ [name]: expected });
});

it("gives a contested name to the tool that spells it exactly, or else to none", async () => {
  const suffixed = expect.stringMatching(/^docs\.get_user_[0-9a-f]{8}$/);
  expect(await named(["getUser", "get_user"])).toEqual({ getUser: suffixed, get_user: "docs.get_user" });
  expect(await named(["getUser", "get-user"])).toEqual({ getUser: suffixed, "get-user": suffixed });
});

it("lets no newcomer take a name that another tool has", async () => {
  const names = await named(["get_user", "getUser"], { getUser: "docs.get_user" });
  expect(names.getUser).toBe("docs.get_user");
  expect(names.get_user).not.toBe("docs.get_user");
});

it("keeps names apart when one imitates another's suffix", async () => {
  const long = "a".repeat(100);
  const imitation = (await named([long]))[long].slice("docs.".length);
  expect(new Set(Object.values(await named([long, imitation]))).size).toBe(2);
});

it("gives any tools valid and distinct names, whatever their order", async () => {
  const name = fc.oneof(
    fc.string({ unit: fc.constantFrom("a", "B", "-", "_", "字"), minLength: 1, maxLength: 4 }),
    fc.string({ unit: "binary", minLength: 1, maxLength: 128, size: "max" }),
    fc.string({ minLength: 1, maxLength: 128, size: "max" }),
  );
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(name, { maxLength: 30, size: "max" }), async (offered) => {
      const names = await named(offered);
      expect(new Set(Object.values(names).filter(isToolName)).size).toBe(offered.length);
      expect(await named(offered.toReversed())).toEqual(names);
    }),
    { seed: 1, numRuns: 100 },
  );
});
