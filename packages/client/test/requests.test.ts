import { expect, it } from "vitest";
import { createOperatorClient } from "../src/index.ts";
import { done, scripted } from "./support.ts";

const fine = [() => done()];

it.each([
  [" https://plane.example/ \n", "https://plane.example/v1/policy"],
  ["HTTPS://Plane.Example:8443/behind/a/path/?x=1#y", "https://plane.example:8443/behind/a/path/v1/policy"],
])("reads the address %j and a token as they are pasted", async (url, expected) => {
  const { agent, sent } = scripted(fine, { url, token: " t\r\n" });
  await agent.getPolicy();
  expect(sent).toMatchObject([{ url: expected, headers: { authorization: "Bearer t" } }]);
});

it.each([
  [{ url: undefined }, "address"],
  [{ url: "plane.example" }, "address"],
  [{ url: "localhost:8787" }, "address"],
  [{ token: undefined }, "token"],
  [{ token: " " }, "token"],
  [{ token: "a\nb" }, "token"],
])("refuses %j at once", (options, cause) => {
  expect(() => scripted(fine, options)).toThrow(cause);
});

it("keeps parameters as text in the path and the query", async () => {
  const { operator, sent } = scripted(fine);
  await operator.listGrants({ params: { id: "../a?b#c" }, query: { cursor: "x&limit=1", limit: undefined } });
  expect(sent[0].url).toBe("https://plane.example/admin/agents/..%2Fa%3Fb%23c/grants?cursor=x%26limit%3D1");
});

it("sends nothing that would reach another route, or go without a key", async () => {
  const { agent, operator, sent } = scripted(fine);
  for (const id of ["", ".", ".."])
    await expect(operator.revokeAgent({ params: { id } })).rejects.toThrow("id cannot be");
  for (const idempotencyKey of ["", " "])
    await expect(agent.call("a.b", {}, { idempotencyKey })).rejects.toThrow("blank");
  expect(sent).toEqual([]);
});

it("sends extra headers, which cannot replace the token", async () => {
  const { agent, sent } = scripted(fine, {
    headers: { "CF-Access-Client-Id": "c", Authorization: "other" },
    userId: "a\nb",
  });
  await agent.getPolicy();
  expect(sent[0].headers).toEqual({ "cf-access-client-id": "c", authorization: "Bearer t", "x-conan-user": "a%0Ab" });
});

it("marks the requests of an operator who signs in by cookie", async () => {
  const fetch = async (_url, { headers }) => done(headers);
  expect(await createOperatorClient({ url: "https://plane.example", fetch }).whoAmI()).toEqual({
    "x-plane-console": "1",
  });
});
