// Times every GitHub tool through the built Worker, on a small and a large repository.
// GitHub's answers are recorded once and replayed from memory, so the time is the plane's and not the emulator's.
// A call that needs approval is timed whole: the preview, the approval and the run.
import { fakeActions } from "../test/github/support/actions.ts";
import { startGithub } from "../test/github/support/github.ts";
import { createRepository } from "../test/github/support/repository.ts";
import { startPlane } from "../test/support/plane.ts";
import { median } from "./support/load.ts";

const RUNS = 7;
const SIZES = {
  small: { files: 1, items: 1, bigLines: 20, textLines: 2 },
  large: { files: 200, items: 100, bigLines: 60_000, textLines: 1000 },
};

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const code = (lines, word = "total") =>
  times(lines, (line) => `export const ${word}${line} = compute(items[${line}], options);\n`).join("");

/** The arguments of each tool, and what they need in the repository. */
async function prepareCalls(github, { files, items, bigLines, textLines }) {
  const sources = (word) => Object.fromEntries(times(files, (index) => [`src/file-${index}.ts`, code(30, word)]));
  const repo = await createRepository(github, {
    ...sources("total"),
    "big.ts": code(bigLines),
    ".github/workflows/ci.yml": "on: push",
  });
  const body = code(textLines);
  const { number, head } = await repo.pull("fix", sources("sum"), { body });
  const issue = await repo.api("POST", "/issues", { title: "Bug", body });
  const comment = await repo.api("POST", `/pulls/${number}/comments`, { body: "Why?", path: "big.ts", line: 1 });
  const actions = await fakeActions(github, repo);
  const id = actions.addRun({
    head_branch: "fix",
    log: code(bigLines).replace(/^/gm, "2027-01-01T09:00:00.1234567Z "),
  });
  for (let index = 0; index < items; index++) {
    await repo.pull(`topic-${index}`);
    await repo.push(`topic-0`, { count: String(index) });
    await repo.api("POST", "/issues", { title: `Bug ${index}` });
    await repo.api("POST", "/releases", { tag_name: `v0.${index}` });
    for (const path of [`/issues/${issue.number}/comments`, `/pulls/${number}/comments`, `/pulls/${number}/reviews`])
      await repo.api("POST", path, { body: code(5), event: "COMMENT" });
    await repo.api("POST", "/check-runs", { name: `job ${index}`, head_sha: head.sha });
    actions.addRun({ head_branch: "fix" });
  }
  await repo.branch("work");
  github.fake(/^POST .*\/replies$/, () => ({ id: 1 }));

  const limit = 100;
  const written = Object.entries(sources("mean")).map(([path, content]) => ({ path, content }));
  const calls = {
    get_repository: {},
    get_tree: { recursive: true },
    get_file: { path: "big.ts" },
    search_code: { query: "compute", limit },
    list_branches: { limit },
    list_commits: { ref: "topic-0", limit },
    get_commit: { ref: "fix" },
    compare: { base: "main", head: "fix" },
    create_branch: { branch: "new" },
    commit_files: { branch: "work", message: "Write", files: written },
    "commit_files (edit)": {
      branch: "new",
      message: "Edit",
      files: [{ path: "big.ts", edits: [{ find: "total7 ", replace: "seven " }] }],
    },
    create_pull_request: { title: "Fix", head: "new", body },
    list_pull_requests: { limit },
    get_pull_request: { number },
    list_pull_request_files: { number, limit },
    get_pull_request_diff: { number },
    get_pull_request_checks: { number, limit },
    update_pull_request: { number, body },
    list_reviews: { number, limit },
    list_review_comments: { number, limit },
    reply_to_review_comment: { number, comment_id: comment.id, body },
    review_pull_request: { number, body },
    approve_pull_request: { number },
    merge_pull_request: { number },
    delete_branch: { branch: "topic-0" },
    list_issues: { limit },
    get_issue: { number: issue.number },
    create_issue: { title: "Bug", body },
    update_issue: { number: issue.number, body },
    list_comments: { number: issue.number, limit },
    add_comment: { number: issue.number, body },
    list_workflow_runs: { limit },
    list_jobs: { run_id: id },
    get_job_log: { job_id: id },
    rerun_workflow: { run_id: id },
    dispatch_workflow: { workflow: "ci.yml" },
    list_releases: { limit },
    create_release: { tag: "v1", body },
  };
  return { repo, calls, stop: actions.stop };
}

/** Until `forget`, a request that was seen before gets the same answer. */
function replay(github) {
  const answers = new Map();
  const fakes = [...github.fakes];
  github.fake(/^(?!.*access_tokens)/, async (request, emulated) => {
    const name = `${request.line} ${JSON.stringify(request.query)}`;
    if (!answers.has(name)) {
      const given = await (fakes.find(({ pattern }) => pattern.test(request.line))?.answer(request, emulated) ??
        emulated());
      const response = given instanceof Response ? given : Response.json(given);
      answers.set(name, [response.body && (await response.arrayBuffer()), response]);
    }
    return new Response(...answers.get(name));
  });
  return { forget: () => answers.clear() };
}

const github = await startGithub();
const plane = await startPlane({ env: github.env });
const table = {};
try {
  await plane.unlimited();
  for (const [size, amounts] of Object.entries(SIZES)) {
    github.fakes.length = 0;
    const { repo, calls, stop } = await prepareCalls(github, amounts);
    const toolOf = (label) => `github.${label.split(" ")[0]}`;
    const agent = await plane.agent({ grants: [{ tool: [...new Set(Object.keys(calls).map(toolOf))] }] });
    const { forget } = replay(github);
    for (const [label, args] of Object.entries(calls)) {
      forget();
      const durationsMs = [];
      for (let run = 0; run <= RUNS; run++) {
        github.requests.length = 0;
        const start = performance.now();
        const reply = await agent.callApproved(toolOf(label), { ...repo.at, ...args });
        if (!reply.ok) throw new Error(`${label}: ${JSON.stringify(reply.error)}`);
        if (run > 0) durationsMs.push(performance.now() - start);
      }
      const medianMs = Math.round(median(durationsMs));
      table[label] = { ...table[label], [`${size} ms`]: medianMs, [`${size} requests`]: github.requests.length };
    }
    await stop();
  }
  console.table(table);
} finally {
  await Promise.all([plane.stop(), github.stop()]);
}
