import { json } from "node:stream/consumers";
import { listen } from "../../support/listen.ts";
import { randomSecret, startPlane } from "../../support/plane.ts";

export const SITE = { owner: "acme", repo: "site" };

/** A plane before as much of GitHub as these tests need: issues, comments and releases. */
export async function startWithGithub({ env, ...rest } = {}) {
  const github = { requests: [], writes: [], beforeAnswer: undefined };
  const upstream = await listen(async (request, response) => {
    const path = request.url.split("?")[0].replace(/^\/repos\/[^/]+\/[^/]+/, "");
    github.requests.push(`${request.method} ${path}`);
    const body = request.method === "GET" ? undefined : await json(request);
    if (body) github.writes.push(body);
    await github.beforeAnswer?.();
    const answer = answerTo(path, body);
    response.writeHead(answer ? 200 : 404, { "content-type": "application/json" });
    response.end(JSON.stringify(answer ?? { message: "Not Found" }));
  });
  const plane = await startPlane({
    env: { GITHUB_API_URL: upstream.url, GITHUB_TOKEN: randomSecret(), PLANE_LOCAL: "true", ...env },
    ...rest,
  });
  return {
    ...plane,
    github,
    forget: () => Object.assign(github, { requests: [], writes: [], beforeAnswer: undefined }),
    stop: () => plane.stop().finally(upstream.close),
  };
}

/** Issue 2 is a pull request, and issue 3 has a title too large for one reply. */
function answerTo(path, body) {
  const issue = { title: "Login fails", state: "open", labels: [], user: { login: "ada" }, body: "Since Monday." };
  const stamps = { comments: 0, created_at: "2030-01-01T00:00:00Z", updated_at: "2030-01-01T00:00:00Z" };
  return {
    "/issues/1": { ...issue, ...stamps, number: 1 },
    "/issues/2": { ...issue, ...stamps, number: 2, pull_request: {} },
    "/issues/3": { ...issue, ...stamps, number: 3, title: "long ".repeat(20_000) },
    "/issues": { ...issue, ...stamps, number: 4, ...body },
    "/issues/1/comments": { id: 7, html_url: "https://example.com/comments/7" },
    "/releases": [{ tag_name: "v1.0.0", name: "First" }],
  }[path];
}
