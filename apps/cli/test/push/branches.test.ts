import { expect, it } from "vitest";
import { startSession, until } from "../support/session.ts";
import { BRANCH, checkOut } from "./checkout.ts";

const session = await startSession();
const { cli, plane } = session;
const MOVED = { code: 1, output: expect.stringContaining("run git fetch origin") };
const DONE = { code: 0 };

it("overwrites nothing that the checkout has not merged, fetched or not", async () => {
  const { repo, git, fetch, write, push, texts } = await checkOut(session);
  const theirs = await repo.push(BRANCH, { "docs/b.md": "theirs\n" });
  write("a.txt", "mine\n");
  expect(await push("-m", "m")).toMatchObject(MOVED);
  await fetch();
  expect(await push("-m", "m")).toMatchObject(MOVED);
  expect(await push("-m", "m", "--base", theirs)).toMatchObject({ code: 2 });
  expect(await repo.head(BRANCH)).toBe(theirs);

  git("merge", `origin/${BRANCH}`);
  expect(await push("-m", "m")).toMatchObject(DONE);
  expect(await texts()).toMatchObject({ "a.txt": "mine\n", "docs/b.md": "theirs\n" });
});

it("pushes again and again without a fetch, until someone else does", async () => {
  const { repo, git, fetch, write, push, texts } = await checkOut(session);
  write("a.txt", "first\n");
  expect(await push()).toMatchObject({ code: 2, output: expect.stringContaining("needs a message") });
  git("commit", "--all", "--message", "First");
  await push();
  expect(await push()).toMatchObject({ code: 0, stdout: "Nothing to push.\n" });

  write("a.txt", "a\n");
  write("c.txt", "second\n");
  git("add", "--all");
  git("commit", "--message", "Second");
  expect(await push()).toMatchObject(DONE);
  expect(await texts()).toMatchObject({ "a.txt": "a\n", "c.txt": "second\n" });
  expect((await repo.api("GET", `/git/commits/${await repo.head(BRANCH)}`)).message).toMatch(/^Second\n\nPlane-Agent/);

  await repo.push(BRANCH, { "d.txt": "theirs\n" });
  write("a.txt", "third\n");
  git("commit", "--all", "--message", "Third");
  expect(await push()).toMatchObject(MOVED);
  await fetch();
  git("merge", `origin/${BRANCH}`);
  expect(await push()).toMatchObject(DONE);
  expect(await texts()).toMatchObject({ "a.txt": "third\n", "d.txt": "theirs\n" });
});

it("does not undo one local branch's push from another", async () => {
  const { git, write, push } = await checkOut(session);
  write("a.txt", "first\n");
  git("commit", "--all", "--message", "First");
  await push();
  git("checkout", "-b", "other", "HEAD~");
  write("c.txt", "other\n");
  expect(await push("-m", "m", "--branch", BRANCH)).toMatchObject(MOVED);
});

it("starts a branch where the checkout left the default one, never pushing to that", async () => {
  const { repo, write, push, texts } = await checkOut(session, { branched: false });
  const main = await repo.push("main", { "later.txt": "later\n" });
  write("a.txt", "mine\n");
  expect(await push("-m", "m")).toMatchObject({ code: 1, output: expect.stringContaining("--create") });
  expect(await push("-m", "m", "--create")).toMatchObject(DONE);
  write("c.txt", "more\n");
  expect(await push("-m", "m", "--create")).toMatchObject(DONE);
  expect(await texts()).not.toHaveProperty(["later.txt"]);
  expect(await repo.head("main")).toBe(main);
});

it("refuses a checkout with unresolved conflicts", async () => {
  const { repo, git, fetch, write, push } = await checkOut(session);
  await repo.push(BRANCH, { "a.txt": "theirs\n" });
  await fetch();
  write("a.txt", "mine\n");
  git("commit", "--all", "--message", "Mine");
  expect(() => git("merge", `origin/${BRANCH}`)).toThrow();
  expect(await push()).toMatchObject({ code: 1, output: expect.stringContaining("unresolved conflicts") });
});

it("joins one request for approval however often it is run, and can wait for it", async () => {
  const { agent, write, push, options, texts } = await checkOut(session, { effect: "require_approval" });
  write("a.txt", "held\n");
  expect(await push("-m", "m", "--dry-run")).toMatchObject({ code: 3 });
  expect(await push("-m", "m")).toMatchObject({ code: 3 });
  const waiting = cli.start("push", "-m", "m", "--wait", options());
  await until(() => expect(waiting.output).toContain("Waiting for approval"));
  expect(await texts()).toMatchObject({ "a.txt": "a\n" });

  const { items } = await plane.must("GET", `/admin/approvals?agent_id=${agent.id}`);
  expect(items).toHaveLength(1);
  await plane.approve(items[0].id);
  expect(await waiting.ended).toMatchObject(DONE);
  expect(await texts()).toMatchObject({ "a.txt": "held\n" });
});
