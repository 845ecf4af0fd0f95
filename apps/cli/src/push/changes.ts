import { isUtf8 } from "node:buffer";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { CliError, usageError } from "../errors.ts";
import { type GitOptions, git, gitBytes, gitMaybe } from "./git.ts";

export interface FileChange {
  path: string;
  status: "added" | "changed" | "deleted" | "mode";
  oldMode: string;
  /** Git's mode and the content's id: zeros for a deletion. */
  mode: string;
  blob: string;
}

export interface Changes {
  files: FileChange[];
  /** New files that git was made to track although they are ignored. They are not sent. */
  ignored: string[];
  /** The baseline's files with these changes. */
  tree: string;
}

const SYMLINK = "120000";
const SUBMODULE = "160000";
const DIFF = ["diff-index", "--cached", "--no-renames", "--ignore-submodules=none", "-z"];
const DIFF_ENTRY = /:(\d+) (\d+) (\w+) (\w+) (\w)\0([^\0]+)\0/g;
const DELETE_FIRST = "push the deletion first, and then what takes its place";

/**
 * What `git add --all` and `git commit` would change since the baseline. Git itself reads the files, into an index of
 * its own, so attributes and ignore rules hold and the checkout's index, HEAD and files stay as they are.
 */
export function findChanges(root: string, baseline: string, paths: readonly string[]): Changes {
  if (git(["ls-files", "--unmerged"], { cwd: root }))
    throw new CliError("the checkout has unresolved conflicts", { hint: "resolve them and run git add" });

  const folder = mkdtempSync(join(tmpdir(), "plane-push-"));
  try {
    const env = { GIT_INDEX_FILE: join(folder, "index") };
    const atRoot = { env, cwd: root };
    const index = git(["rev-parse", "--git-path", "index"]);
    // Git rereads files that are as new as the index, so the copy must not look newer.
    if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    git(["add", "--all"], atRoot);
    for (const path of paths) {
      // A mistyped name would otherwise leave its file behind, and the push would still succeed.
      if (gitMaybe(["ls-files", "--error-unmatch", `--with-tree=${baseline}`, "--", path], { env }) === undefined)
        throw usageError(`${path} matches no file, or only ignored ones`, "nothing was sent");
    }
    const found = parseDiff(gitBytes([...DIFF, baseline, "--", ...(paths.length > 0 ? paths : [":/"])], { env }));

    const ignorable = new Set(
      git(["ls-files", "--cached", "--ignored", "--exclude-standard", "-z"], atRoot).split("\0"),
    );
    const isIgnored = ({ status, path }: FileChange): boolean => status === "added" && ignorable.has(path);
    const files = found.filter((file) => !isIgnored(file));
    refuseUnsendable(files, atRoot);

    git(["read-tree", baseline], atRoot);
    const input = files.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}\0`).join("");
    git(["update-index", "-z", "--index-info"], { ...atRoot, input });
    return { files, ignored: found.filter(isIgnored).map(({ path }) => path), tree: git(["write-tree"], atRoot) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function parseDiff(raw: Buffer): FileChange[] {
  // Latin-1 keeps a name's bytes as they are until they have been checked.
  return [...raw.toString("latin1").matchAll(DIFF_ENTRY)].map(
    ([, oldMode = "", mode = "", oldBlob, blob = "", letter, name = ""]) => {
      const bytes = Buffer.from(name, "latin1");
      if (!isUtf8(bytes)) throw new CliError(`the name of ${bytes} is not UTF-8`, { hint: "rename it, or ignore it" });
      const status = letter === "A" ? "added" : letter === "D" ? "deleted" : blob === oldBlob ? "mode" : "changed";
      return { path: bytes.toString(), status, mode, blob, oldMode };
    },
  );
}

function refuseUnsendable(files: readonly FileChange[], options: GitOptions): void {
  const refuse = (path: string, what: string, hint = "to leave it out, use plane push ':!PATH'"): never => {
    throw new CliError(`${path} ${what}, which the plane cannot commit`, { hint: `nothing was sent; ${hint}` });
  };
  const paths = new Set(files.map(({ path }) => path));
  for (const { path, mode, oldMode, status } of files) {
    if (mode === SUBMODULE || oldMode === SUBMODULE) refuse(path, "is a submodule or another repository");
    if (mode === SYMLINK) refuse(path, "is a symbolic link");
    if (oldMode === SYMLINK && status !== "deleted") refuse(path, "replaces a symbolic link", DELETE_FIRST);
    for (let end = path.indexOf("/"); end !== -1; end = path.indexOf("/", end + 1)) {
      if (paths.has(path.slice(0, end))) refuse(path.slice(0, end), "changes between file and folder", DELETE_FIRST);
    }
  }

  // Only its pointer would arrive, with no content behind it.
  const input = files.flatMap(({ status, path }) => (status === "deleted" ? [] : [`${path}\0`])).join("");
  const filters = git(["check-attr", "-z", "--stdin", "filter"], { ...options, input });
  for (const [, path = "", filter] of filters.matchAll(/([^\0]+)\0filter\0([^\0]*)\0/g)) {
    if (filter === "lfs") refuse(path, "is kept in Git LFS");
  }
}
