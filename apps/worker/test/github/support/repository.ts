let made = 0;

/** A new private repository, with the means to act on it as its owner. With no `files` it is empty. */
export async function createRepository(github, files, name = `site-${++made}`) {
  const { id } = await github.api("POST", "/user/repos", { name, private: true, auto_init: Boolean(files) });
  const api = (method, path, body) => github.api(method, `/repos/acme/${name}${path}`, body);
  const head = async (branch = "main") => (await api("GET", `/git/ref/heads/${branch}`)).object.sha;

  /** A file is its content, `null` to delete it, or `{ mode, content }`. */
  async function push(branch, changes) {
    const parent = await api("GET", `/git/commits/${await head(branch)}`);
    const items = Object.entries(changes).map(async ([path, file]) => {
      const { mode = "100644", content = file } = file ?? {};
      const item = { path, mode, type: "blob" };
      if (typeof content === "string") return { ...item, content };
      const blob =
        content && (await api("POST", "/git/blobs", { content: content.toString("base64"), encoding: "base64" }));
      return { ...item, sha: blob?.sha ?? null };
    });
    const tree = await api("POST", "/git/trees", { base_tree: parent.tree.sha, tree: await Promise.all(items) });
    const { sha } = await api("POST", "/git/commits", {
      message: "Change files",
      tree: tree.sha,
      parents: [parent.sha],
    });
    await api("PATCH", `/git/refs/heads/${branch}`, { sha });
    return sha;
  }

  async function branch(branchName, changes) {
    await api("POST", "/git/refs", { ref: `refs/heads/${branchName}`, sha: await head() });
    return changes ? push(branchName, changes) : head();
  }

  async function pull(branchName, changes, fields) {
    await branch(branchName, changes);
    return api("POST", "/pulls", { title: `Merge ${branchName}`, head: branchName, base: "main", ...fields });
  }

  /** Every file on a branch, as `{ mode, bytes }` by path. */
  async function read(branchName) {
    const { tree } = await api("GET", `/git/trees/${await head(branchName)}?recursive=1`);
    const blobs = tree.filter(({ type }) => type === "blob");
    const entries = blobs.map(async ({ path, mode, sha }) => {
      return [path, { mode, bytes: Buffer.from((await api("GET", `/git/blobs/${sha}`)).content, "base64") }];
    });
    return Object.fromEntries(await Promise.all(entries));
  }

  const protect = (branchName) => api("PUT", `/branches/${branchName}/protection`, {});

  if (files) await push("main", files);
  return { id, name, at: { owner: "acme", repo: name }, api, head, push, branch, pull, read, protect };
}
