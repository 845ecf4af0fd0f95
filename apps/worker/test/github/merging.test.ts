import { describe, expect, it } from "vitest";
import { changed, PULL, paged } from "./support/github.ts";
import { DENIED, startWorld } from "./support/world.ts";

const { github, agentOn, withPull } = await startWorld();

describe("a merge", () => {
  it("is previewed with its diff and checks, and sent for that commit alone", async () => {
    const { repo, agent, args, pull } = await withPull();
    await repo.api("POST", "/check-runs", {
      name: "tests",
      head_sha: pull.head.sha,
      status: "completed",
      conclusion: "failure",
    });
    const request = await agent.held("merge_pull_request", args);
    expect(request.facts).toEqual({ branch: ["main"], path: ["docs/a.md"], release: ["default-branch"], self: [] });
    expect(request.text).toMatch(/failure: tests\n.*-old\n\+new/s);
    await request.approve();

    const { data, written } = await agent.call("merge_pull_request", args);
    expect(written).toMatchObject([
      { body: { sha: pull.head.sha, commit_message: expect.stringContaining(`Plane-Agent: ${agent.id}`) } },
    ]);
    expect(written[0].scope.permissions).toEqual({ metadata: "read", contents: "write" });
    expect(data).toMatchObject({ merged: true, sha: await repo.head() });
    expect(await agent.call("merge_pull_request", args)).toMatchObject({ code: "UPSTREAM_CONFLICT", written: [] });
  });

  it("needs a new approval after a push, or a change of base", async () => {
    const { repo, agent, args, pull } = await withPull();
    await repo.branch("a");
    await repo.branch("b");
    await repo.api("PATCH", `/pulls/${pull.number}`, { base: "a" });
    await (await agent.held("merge_pull_request", args)).approve();

    const sha = await repo.push("agent/fix", { "docs/a.md": "slipped in\n" });
    github.fake(
      PULL,
      changed((found) => ({ ...found, head: { ...found.head, sha } })),
    );
    const second = await agent.held("merge_pull_request", args);
    expect(second.text).toContain("+slipped in");
    await second.approve();

    await repo.api("PATCH", `/pulls/${pull.number}`, { base: "b" });
    expect(await agent.held("merge_pull_request", args)).toMatchObject({
      environment: "development",
      facts: { branch: ["b"] },
    });
  });

  it("needs a new approval if its message, its method or its diff would no longer be what was shown", async () => {
    const { repo, agent, args, pull } = await withPull();
    const anotherMergeBase = changed((found) => ({ ...found, merge_base_commit: { sha: pull.head.sha } }));
    await (await agent.held("merge_pull_request", args)).approve();
    for (const change of [
      () => agent.must("update_pull_request", { ...args, title: "Fix [skip ci]" }),
      () => repo.api("PATCH", "", { allow_merge_commit: false }),
      () => github.fake(/\/compare\//, anotherMergeBase),
    ]) {
      await change();
      await (await agent.held("merge_pull_request", args)).approve();
    }
  });

  it("is not sent if the base changes during the call, and says so if GitHub finds the head moved", async () => {
    const { agent, args } = await withPull();
    await (await agent.held("merge_pull_request", args)).approve();
    let reads = 0;
    github.fake(
      PULL,
      changed((pull) => (++reads === 2 ? { ...pull, base: { ...pull.base, ref: "live" } } : pull)),
    );
    expect(await agent.call("merge_pull_request", args)).toMatchObject({ code: "UPSTREAM_CONFLICT", written: [] });

    await (await agent.held("merge_pull_request", args)).approve();
    github.fake(/\/merge$/, () => Response.json({ message: "Head branch was modified." }, { status: 409 }));
    expect(await agent.call("merge_pull_request", args)).toMatchObject({ code: "UPSTREAM_CONFLICT", written: [{}] });
  });

  it("squashes where the repository allows no merge commit", async () => {
    const { repo, agent, args } = await withPull();
    await repo.api("PATCH", "", { allow_merge_commit: false });
    const request = await agent.held("merge_pull_request", args);
    expect(request.summary).toContain("squash");
    await request.approve();
    const { ok, written } = await agent.call("merge_pull_request", args);
    expect({ ok, written }).toMatchObject({ ok: true, written: [{ body: { merge_method: "squash" } }] });
    expect(request.sections).toContainEqual(
      expect.objectContaining({ title: "Message", text: written[0].body.commit_message }),
    );
  });

  it("shows a change that GitHub gives no patch for, and checks that it could not read", async () => {
    const { agent, args } = await withPull();
    github.fake(
      /\/compare\//,
      changed((found) => ({ ...found, files: found.files.map((file) => ({ ...file, patch: undefined })) })),
    );
    github.fake(/\/check-runs$/, () => Response.json({}, { status: 403 }));
    expect((await agent.held("merge_pull_request", args)).text).toMatch(
      /Overall: unknown\nunknown: check runs.*-old\n\+new/s,
    );
  });

  it("is decided on every path: a rename's old one, those past the 300th, and those that GitHub does not list", async () => {
    const { repo, agent, args } = await withPull();
    const docsOnly = await agentOn(repo, [{ tool: "github.merge_pull_request", when: { path: ["docs/*"] } }]);
    const docs = Array.from({ length: 300 }, (_, index) => ({
      filename: `docs/${index}`,
      status: "added",
      patch: "+x",
    }));
    function serve(files, changed_files = files.length) {
      github.fake(
        /\/compare\//,
        changed((comparison) => ({ ...comparison, files: files.slice(0, 300) })),
      );
      github.fake(/\/files$/, paged(files));
      github.fake(
        PULL,
        changed((pull) => ({ ...pull, changed_files })),
      );
    }

    serve([{ ...docs[0], previous_filename: "src/main.ts" }]);
    expect(await docsOnly.call("merge_pull_request", args)).toMatchObject(DENIED);
    serve([...docs, { ...docs[0], filename: "src/main.ts" }]);
    expect(await docsOnly.call("merge_pull_request", args)).toMatchObject(DENIED);
    serve(docs);
    await docsOnly.held("merge_pull_request", args);
    serve(docs, 3001);
    expect(await docsOnly.call("merge_pull_request", args)).toMatchObject(DENIED);
    expect(await agent.held("merge_pull_request", args)).toMatchObject({
      facts: { path: null, release: ["default-branch", "workflow-file"] },
      text: expect.stringContaining("NOT ALL SHOWN"),
    });
  });
});
