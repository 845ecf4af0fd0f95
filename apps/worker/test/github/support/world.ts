import { afterAll, afterEach, expect } from "vitest";
import { startPlane } from "../../support/plane.ts";
import { startGithub } from "./github.ts";
import { createRepository } from "./repository.ts";

/** One Worker and one GitHub for a test file. Each test fails if it sent a request that GitHub's description does not allow. */
export async function startWorld() {
  const github = await startGithub();
  const plane = await startPlane({ env: { ...github.env, PLANE_REPO: "acme/plane" } });
  await plane.unlimited();
  const tools = (await plane.must("GET", "/admin/tools")).items
    .map(({ name }) => name)
    .filter((name) => name.startsWith("github."));

  afterEach(() => {
    github.fakes.length = 0;
    expect(github.departures.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([plane.stop(), github.stop()]));

  /** An agent whose calls go to one repository. With no `grants` it may use every tool there. */
  async function agentOn(repo, grants = [{ tool: tools }], on = plane) {
    const agent = await on.agent({ grants: grants.map((grant) => ({ resource: `acme/${repo.name}`, ...grant })) });

    /** The reply, with the requests that it caused in `sent`, and those that were not reads in `written`. */
    async function call(tool, args) {
      const before = github.requests.length;
      const reply = await agent.call(`github.${tool}`, { ...repo.at, ...args });
      const sent = github.requests.slice(before);
      return { ...reply, code: reply.error?.code, sent, written: sent.filter(({ line }) => !line.startsWith("GET")) };
    }

    async function must(tool, args) {
      const reply = await call(tool, args);
      expect(reply.error).toBeUndefined();
      return reply.data;
    }

    /** Expects the call to be held, and gives the request as its approver sees it. */
    async function held(tool, args) {
      const reply = await call(tool, args);
      expect(reply).toMatchObject({ error: { code: "APPROVAL_REQUIRED" }, written: [] });
      const request = await on.review(reply.error.approval.id);
      return { ...request, facts: request.targets[0].facts, approve: () => on.approve(request.id) };
    }

    /** Every page's data, by following the cursor. */
    async function pages(tool, args) {
      const all = [await must(tool, args)];
      while (all.at(-1).cursor) all.push(await must(tool, { ...args, cursor: all.at(-1).cursor }));
      return all;
    }
    return { id: agent.id, call, must, held, pages };
  }

  async function setUp(files, grants) {
    const repo = await createRepository(github, files);
    return { repo, agent: await agentOn(repo, grants) };
  }

  /** A repository with a pull request that changes docs/a.md. `args` names it. */
  async function withPull() {
    const world = await setUp({ "docs/a.md": "old\n", "src/main.ts": "main\n" });
    const pull = await world.repo.pull("agent/fix", { "docs/a.md": "new\n" });
    return { ...world, pull, args: { number: pull.number } };
  }
  return { github, plane, agentOn, setUp, withPull };
}

export const DENIED = { code: "PERMISSION_DENIED", written: [] };
