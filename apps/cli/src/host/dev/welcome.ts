import { print, printFields } from "../../output.ts";
import { printCommands, shellWord } from "../shell.ts";
import { AGENT_TOKEN_FILE, type Demo } from "./demo.ts";
import { OWNER, REPOS } from "./sandbox.ts";
import type { State } from "./state.ts";
import { ADMIN_TOKEN_FILE } from "./variables.ts";

export interface Welcome {
  url: string;
  state: State;
  /** Left out with `--live`. */
  demo: Demo | undefined;
  /** The names of the variables taken from the environment. */
  taken: string[];
}

/** Says what is running and what to paste. Every indented line is a command, and no line holds a secret. */
export function printWelcome({ url, state, demo, taken }: Welcome): void {
  print(`\nTool Plane is running at ${url}`, "bold");
  if (demo)
    print("SANDBOX: GitHub is imitated on this machine and forgets on restart. Nothing real is reached.", "green");
  else print("LIVE: calls reach real services with the credentials in your environment.", "yellow");
  print();
  printFields({
    Console: `${url}/console (sign in with ADMIN_TOKEN)`,
    MCP: `${url}/mcp`,
    State: state.path("."),
    Agent: demo && `${demo.agent}, with grants on ${OWNER}/${REPOS.granted}`,
    "From the environment": taken.join(", "),
  });

  const fromFile = (name: string, file: string): string => `export ${name}="$(cat ${shellWord(state.path(file))})"`;
  const ownToken = taken.includes("ADMIN_TOKEN");
  printCommands(`In another terminal${ownToken ? " that has your ADMIN_TOKEN" : ""}:`, [
    `export PATH=${shellWord(state.path("bin"))}:"$PATH"`,
    `export PLANE_URL=${url}`,
    ...(ownToken ? [] : [fromFile("ADMIN_TOKEN", ADMIN_TOKEN_FILE)]),
    ...(demo ? [fromFile("PLANE_AGENT_TOKEN", AGENT_TOKEN_FILE)] : []),
  ]);
  if (demo) printTour(demo);
  print("\nPress Ctrl-C to stop.\n");
}

function printTour({ agent, stopped }: Demo): void {
  const call = (tool: string, args: string, repo: string = REPOS.granted): string =>
    `plane call github.${tool} owner=${OWNER} repo=${repo} ${args}`;
  const merge = call("merge_pull_request", "number=1");
  const files = shellWord(JSON.stringify([{ path: "hello.md", content: "Hello" }]));

  if (stopped) printCommands("An emergency stop from an earlier run is in force. Lift it first:", ["plane resume"]);
  printCommands("1. Allowed: the agent opens a pull request, without holding a GitHub credential.", [
    call("create_branch", "branch=agent/hello"),
    call("commit_files", `branch=agent/hello message=Hello files=${files}`),
    call("create_pull_request", "head=agent/hello title=Hello"),
  ]);
  printCommands("2. Denied: it has no grant on this repository.", [call("get_file", "path=README.md", REPOS.other)]);
  printCommands("3. Held: merging into main is production, so a person must approve.", [merge]);
  printCommands("4. You read the request and approve it, here or in the console. The same call then runs, once.", [
    `id=$(plane approvals list --agent ${agent} | awk 'NR == 2 { print $1 }')`,
    'plane approvals show "$id"',
    'plane approvals approve --yes "$id"',
    merge,
  ]);
  printCommands("5. The audit has every step.", ["plane audit list --limit 10"]);
}
