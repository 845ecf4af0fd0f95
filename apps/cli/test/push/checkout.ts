import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createRepository } from "../../../worker/test/github/support/repository.ts";
import { asAgent } from "../support/session.ts";

export const BRANCH = "agent/fix";

/** A repository on the emulated GitHub, a real clone of it on `BRANCH`, and an agent that may commit there. */
export async function checkOut({ github, plane, cli }, { files = {}, effect, branched = true } = {}) {
  const repo = await createRepository(github, { "a.txt": "a\n", "docs/b.md": "b\n", ...files });
  const agent = await plane.agent({ grants: [{ tool: ["github.commit_files", "github.create_branch"], effect }] });
  const root = mkdtempSync(join(cli.folder, "checkout "));
  const run = (args, input) =>
    execFileSync("git", args, { cwd: root, input, env: { PATH: process.env.PATH }, stdio: "pipe" })
      .toString()
      .trim();
  const git = (...args) => run(["-c", "user.name=Agent", "-c", "user.email=agent@example.com", ...args]);

  // The emulator speaks no git protocol, but its ids are git's own, so a fetch can rebuild its objects.
  const fetched = new Set();
  async function fetchCommit(sha) {
    if (fetched.has(sha)) return;
    fetched.add(sha);
    const commit = await repo.api("GET", `/git/commits/${sha}`);
    for (const parent of commit.parents) await fetchCommit(parent.sha);
    const lines = [
      `tree ${await fetchTree(commit.tree.sha)}`,
      ...commit.parents.map((parent) => `parent ${parent.sha}`),
    ];
    for (const role of ["author", "committer"]) {
      const { name, email, date } = commit[role];
      lines.push(`${role} ${name} <${email}> ${Math.floor(Date.parse(date) / 1000)} +0000`);
    }
    run(["hash-object", "-w", "-t", "commit", "--stdin"], `${lines.join("\n")}\n\n${commit.message.trimEnd()}\n`);
  }
  async function fetchTree(sha) {
    let listing = "";
    for (const item of (await repo.api("GET", `/git/trees/${sha}`)).tree) {
      if (item.type === "tree") await fetchTree(item.sha);
      else if (!fetched.has(item.sha)) {
        const { content } = await repo.api("GET", `/git/blobs/${item.sha}`);
        fetched.add(run(["hash-object", "-w", "--stdin"], Buffer.from(content, "base64")));
      }
      listing += `${item.mode} ${item.type} ${item.sha}\t${item.path}\0`;
    }
    return run(["mktree", "-z"], listing);
  }
  async function fetch(branch = BRANCH) {
    const sha = await repo.head(branch);
    await fetchCommit(sha);
    git("update-ref", `refs/remotes/origin/${branch}`, sha);
  }

  git("init", "--quiet");
  git("remote", "add", "origin", `git@github.com:acme/${repo.name}.git`);
  if (branched) await repo.branch(BRANCH);
  await fetch(branched ? BRANCH : "main");
  git("checkout", "--quiet", "-b", BRANCH, `origin/${branched ? BRANCH : "main"}`);

  function write(path, content) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  const options = (folder = ".") => asAgent(agent, { cwd: join(root, folder) });
  const texts = async () =>
    Object.fromEntries(Object.entries(await repo.read(BRANCH)).map(([path, { bytes }]) => [path, `${bytes}`]));
  return {
    repo,
    agent,
    root,
    git,
    fetch,
    write,
    options,
    texts,
    push: (...args) => cli.run("push", ...args, options()),
  };
}
