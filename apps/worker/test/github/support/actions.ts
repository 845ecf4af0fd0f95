import { listen } from "../../support/listen.ts";
import { paged } from "./github.ts";

/** The emulator has no workflows and does not redirect to its logs, so this stands in for Actions. */
export async function fakeActions(github, repo) {
  const runs = [];
  const logs = [];
  const downloads = [];
  const storage = await listen((request, response) => {
    downloads.push(request.headers);
    const log = logs[Number.parseInt(request.url.slice(1), 10) - 1];
    response.writeHead(log === undefined ? 404 : 200).end(log);
  });
  const route = (method, rest) => new RegExp(`^${method} /repos/acme/${repo.name}/actions/${rest}$`);
  const idOf = ({ line }) => Number(/\/actions\/\w+\/(\d+)/.exec(line)[1]);
  const steps = [
    { name: "Install", conclusion: "success" },
    { name: "Test", conclusion: "failure" },
  ];
  const job = (id) => ({ id, run_id: id, name: "test", status: "completed", conclusion: "failure", steps });

  github.fake(
    route("GET", "(workflows/[^/]+/)?runs"),
    paged(runs, (workflow_runs) => ({ workflow_runs })),
  );
  github.fake(route("GET", "runs/\\d+"), (request) => runs[idOf(request) - 1]);
  github.fake(route("GET", "runs/\\d+/jobs"), (request) => ({ jobs: [job(idOf(request))] }));
  github.fake(route("GET", "jobs/\\d+"), (request) => job(idOf(request)));
  github.fake(route("GET", "jobs/\\d+/logs"), (request) =>
    Response.redirect(`${storage.url}/${idOf(request)}?sig=signed-link`),
  );
  github.fake(route("POST", "runs/\\d+/rerun(-failed-jobs)?"), () => new Response(null, { status: 201 }));
  github.fake(route("GET", "workflows/[^/]+"), ({ line }) => ({ path: `.github/workflows/${line.split("/").at(-1)}` }));
  github.fake(route("POST", "workflows/[^/]+/dispatches"), () => ({ workflow_run_id: 99 }));

  return {
    downloads,
    stop: storage.close,
    /** Adds a failed run with one job, and gives the id that they share. */
    addRun({ log, ...fields }) {
      const repository = { id: repo.id, owner: { login: "acme" } };
      const defaults = { path: ".github/workflows/ci.yml", event: "push", status: "completed", conclusion: "failure" };
      const run = { id: runs.length + 1, ...defaults, repository, head_repository: repository, ...fields };
      runs.push(run);
      logs.push(log);
      return run.id;
    },
  };
}
