import { expect, it } from "vitest";
import { departure } from "./support/openapi.ts";

const headers = { "user-agent": "test", "x-github-api-version": "2022-11-28" };
const check = (method, path, body) =>
  departure({ method, url: new URL(`http://127.0.0.1/repos/a/b${path}`), body, headers });

it("the check against GitHub's description passes a right request, and notices each kind of wrong one", () => {
  expect(check("POST", "/pulls", { head: "a", base: "b" })).toBeUndefined();
  expect(check("POST", "/pulls", { head: "a" })).toContain("base");
  expect(check("POST", "/pulls", { head: "a", base: "b", branch: "c" })).toContain("branch");
  expect(check("POST", "/pulls")).toContain("missing");
  expect(check("GET", "/pulls?state=merged")).toContain("enum");
  expect(check("GET", "/pulls/seven")).toContain("integer");
  expect(check("GET", "/pull-requests")).toBe("no such route");
});
