import { expect, it } from "vitest";
import { createGithub } from "../src/api/client.ts";
import { readSettings } from "../src/api/settings.ts";
import { API, failureOf, newToken, START, testHost } from "./host.ts";

function against(respond, signal = new AbortController().signal) {
  const host = testHost({ GITHUB_TOKEN: newToken() }, respond);
  const client = createGithub(host, readSettings(host)).open({ owner: "acme", repo: "site" }, { signal }, {});
  return { client, requests: host.requests };
}

const duplicate = {
  message: "Validation Failed",
  errors: [{ message: "A pull request already exists for acme:fix." }],
};
const spent = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(START / 1000 + 90) };

it.each([
  [301, {}, { location: "/repositories/1" }, { code: "RESOURCE_MOVED" }, "new name"],
  [307, {}, { location: "/repositories/1" }, { code: "RESOURCE_MOVED" }, "new name"],
  [401, { message: "Bad credentials" }, {}, { code: "UPSTREAM_FORBIDDEN", setting: "GITHUB_TOKEN" }, "plane doctor"],
  [403, {}, { "retry-after": "17" }, { code: "UPSTREAM_THROTTLED", retry_after: 17 }, "17 seconds"],
  [403, {}, spent, { code: "UPSTREAM_THROTTLED", retry_after: 90 }, "90 seconds"],
  [403, { message: "You have exceeded a secondary rate limit" }, {}, { code: "UPSTREAM_THROTTLED" }, "60 seconds"],
  [429, {}, {}, { code: "UPSTREAM_THROTTLED", retry_after: 60 }, "60 seconds"],
  [403, {}, { "x-accepted-github-permissions": "issues=write" }, { code: "UPSTREAM_FORBIDDEN" }, "issues=write"],
  [404, { message: "Not Found" }, {}, { code: "UPSTREAM_NOT_FOUND" }, "check the names"],
  [405, { message: "Pull Request is not mergeable" }, {}, { code: "UPSTREAM_REJECTED" }, "what blocks it"],
  [409, { message: "Head branch was modified." }, {}, { code: "UPSTREAM_CONFLICT" }, "read it again"],
  [422, duplicate, {}, { code: "UPSTREAM_CONFLICT" }, "github.list_pull_requests"],
  [422, { message: "Update is not a fast forward" }, {}, { code: "UPSTREAM_CONFLICT" }, "read the files again"],
  [
    422,
    { errors: [{ field: "base", code: "invalid" }] },
    {},
    { message: expect.stringContaining("base invalid") },
    "change",
  ],
  [422, { errors: ["No commits between main and fast-forward"] }, {}, { code: "UPSTREAM_REJECTED" }, "fail again"],
  [422, { errors: ["Head sha can't be blank"] }, {}, { code: "UPSTREAM_REJECTED" }, "fail again"],
  [502, {}, {}, { code: "OUTCOME_UNKNOWN" }, "read the current state"],
])("sends a write once, and explains a %i (%j %j)", async (status, body, headers, expected, nextStep) => {
  const { client, requests } = against(() => Response.json(body, { status, headers }));
  const error = await failureOf(client.write("POST /pulls", {}));
  expect(error).toMatchObject({ ...expected, hint: expect.stringContaining(nextStep) });
  expect(requests).toMatchObject([{ init: { redirect: "manual" } }]);
});

it.each([
  ["no answer", () => Promise.reject(new TypeError("connection lost"))],
  ["half an answer", () => new Response('{"number":', { status: 201 })],
])("after %s, only a visible write has an unknown outcome", async (_name, respond) => {
  const { client, requests } = against(respond);
  expect(await failureOf(client.write("POST /pulls", {}))).toMatchObject({ code: "OUTCOME_UNKNOWN" });
  expect(await failureOf(client.stage("POST /git/trees", {}))).toMatchObject({ code: "UPSTREAM_ERROR" });
  expect(requests).toHaveLength(2);
});

it.each([200, 204])("takes an empty %i for no answer, except to a write", async (status) => {
  const { client, requests } = against(() => new Response(null, { status }));
  expect(await failureOf(client.describe())).toMatchObject({ code: "UPSTREAM_ERROR" });
  expect(requests).toHaveLength(3);
  expect(await failureOf(client.stage("POST /git/trees", {}))).toMatchObject({ code: "UPSTREAM_ERROR" });
  await client.write("DELETE /git/refs/{ref}", { ref: "heads/old" });
  expect(requests).toHaveLength(5);
});

it("retries a read until it succeeds, three tries at most", async () => {
  const statuses = [503, 200, 500, 502, 503, 200];
  const { client, requests } = against(() => Response.json({ id: 1 }, { status: statuses.shift() }));
  expect(await client.describe()).toEqual({ id: 1 });
  expect(await failureOf(client.describe())).toMatchObject({ code: "UPSTREAM_ERROR" });
  expect(requests).toHaveLength(5);
});

it("does not retry a read that is throttled, or past its deadline", async () => {
  for (const { client, requests } of [
    against(() => Response.json({}, { status: 429 })),
    against(() => Response.json({}, { status: 503 }), AbortSignal.abort()),
  ]) {
    await failureOf(client.describe());
    expect(requests).toHaveLength(1);
  }
});

it("sends and reads text exactly, also where it looks like a big number", async () => {
  const body = '123n "9007199254740993n" 9007199254740993';
  const { client } = against((request) => Response.json(request.body));
  expect(await client.write("POST /issues", { title: "123n", body })).toEqual({ title: "123n", body });
});

it("finds GraphQL on an Enterprise Server", async () => {
  const host = testHost({ GITHUB_TOKEN: newToken(), GITHUB_API_URL: `${API}/api/v3` }, () =>
    Response.json({ data: {} }),
  );
  await createGithub(host, readSettings(host))
    .open({ owner: "acme", repo: "site" }, {}, {})
    .mutate("query", { id: "1" });
  expect(host.requests).toMatchObject([
    { line: "POST /api/graphql", body: { query: "query", variables: { id: "1" } } },
  ]);
});
