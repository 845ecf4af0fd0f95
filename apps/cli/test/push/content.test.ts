import { chmodSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startSession } from "../support/session.ts";
import { BRANCH, checkOut } from "./checkout.ts";

const session = await startSession();
const { cli } = session;

it("makes on GitHub the very tree that git would commit, and leaves the checkout alone", async () => {
  const files = {
    "run.sh": "run\n",
    "was.sh": { mode: "100755", content: "was\n" },
    link: { mode: "120000", content: "a.txt" },
  };
  const { repo, root, git, write, options } = await checkOut(session, { files });
  write("committed.txt", "committed\n");
  git("add", "--all");
  git("commit", "--message", "Add a file");
  write("staged.txt", "staged\n");
  git("add", "staged.txt");
  write("a.txt", "one\r\ntwo\r\nno newline");
  write("bom.txt", "\ufeffhello\r\n");
  write("latin1.txt", Buffer.from("café", "latin1"));
  write("bytes.bin", Buffer.from(Array.from({ length: 512 }, (_, at) => at % 256)));
  write("empty", "");
  write("new.sh", "new\n");
  for (const name of [" lead and trail ", "-rf", ":magic", "q\"uo'te*?[a]", "100% #1.txt", "e\u0301/日本語 😀.md"])
    write(name, name);
  for (const [name, mode] of Object.entries({ "run.sh": 0o755, "new.sh": 0o755, "was.sh": 0o644 }))
    chmodSync(join(root, name), mode);
  renameSync(join(root, "docs/b.md"), join(root, "docs/c.md"));
  rmSync(join(root, "link"));
  const state = () => [git("status", "--porcelain"), git("rev-parse", "HEAD")];
  const before = state();

  const { sha } = await cli.json("push", options("docs"));

  expect(state()).toEqual(before);
  git("add", "--all");
  const commit = await repo.api("GET", `/git/commits/${await repo.head(BRANCH)}`);
  expect(commit).toMatchObject({
    sha,
    tree: { sha: git("write-tree") },
    message: expect.stringMatching(/^Add a file\n/),
  });
});

it("never sends an ignored file, even one that git was made to track", async () => {
  const { git, write, push, texts } = await checkOut(session, { files: { ".gitignore": ".env*\n" } });
  write(".git/info/exclude", "notes.txt\n");
  for (const name of [".env", ".env.forced", "notes.txt", "sent.txt"]) write(name, name);
  git("add", "--force", ".env.forced");
  expect(await push("-m", "m")).toMatchObject({ code: 0, output: expect.stringContaining("ignored: .env.forced") });
  expect(Object.keys(await texts()).sort()).toEqual([".gitignore", "README.md", "a.txt", "docs/b.md", "sent.txt"]);
});

it("sends only the paths that are named, and the rest later", async () => {
  const { write, options, texts } = await checkOut(session);
  write("a.txt", "later\n");
  write("docs/b.md", "now\n");
  const mistyped = await cli.run("push", "-m", "m", "b.md", "c.md", options("docs"));
  expect(mistyped).toMatchObject({ code: 2, output: expect.stringContaining("c.md") });
  expect(await cli.must("push", "--dry-run", "-m", "m", ":!a.txt", ":!none", options())).not.toContain("a.txt");
  await cli.must("push", "-m", "m", "b.md", options("docs"));
  expect(await texts()).toMatchObject({ "a.txt": "a\n", "docs/b.md": "now\n" });
  expect((await cli.json("push", "-m", "m", options())).files).toEqual([{ path: "a.txt", status: "changed" }]);
});

it("takes the name of a file that was deleted", async () => {
  const { git, push, texts } = await checkOut(session);
  git("rm", "a.txt");
  expect(await push("-m", "m", "a.txt")).toMatchObject({ code: 0 });
  expect(await texts()).not.toHaveProperty(["a.txt"]);
});

const refusing = await checkOut(session);
it.each([
  ["link is a symbolic link", ({ root }) => symlinkSync("a.txt", join(root, "link"))],
  [
    "inner is a submodule",
    ({ git }) => {
      git("init", "inner");
      git("-C", "inner", "commit", "--allow-empty", "--message", "m");
    },
  ],
  ["a.txt is kept in Git LFS", ({ write }) => write(".gitattributes", "*.txt filter=lfs\n")],
  [
    "docs changes between file and folder",
    ({ root, write }) => {
      rmSync(join(root, "docs"), { recursive: true });
      write("docs", "a file");
    },
  ],
  ["is not UTF-8", ({ root }) => writeFileSync(Buffer.concat([Buffer.from(`${root}/`), Buffer.of(0xe9)]), "")],
  ["two␊lines: files[1].path: a path has no control", ({ write }) => write("two\nlines", "")],
  ["the largest is big.bin", ({ write }) => write("big.bin", Buffer.alloc(6 * 2 ** 20))],
])("refuses, and commits nothing: %s", async (message, arrange) => {
  const { repo, git, write, push } = refusing;
  git("clean", "-ffd");
  git("reset", "--hard");
  write("a.txt", "changed\n");
  arrange(refusing);
  expect(await push("-m", "m")).toMatchObject({ code: 1, output: expect.stringContaining(message) });
  expect(await repo.head(BRANCH)).toBe(git("rev-parse", "HEAD"));
});
