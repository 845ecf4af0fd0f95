import type { AgentClient } from "@plane/client";
import { PlaneError } from "@plane/protocol";
import { agentClient } from "../connection.ts";
import { usageError } from "../errors.ts";
import { callAsAgent, dataOf, exitAsDecided, printDecision } from "../operate/agent-call.ts";
import { count, type JsonOption, note, oneLine, print, show } from "../output.ts";
import { type FileChange, findChanges } from "./changes.ts";
import {
  type Baseline,
  baselineOf,
  type Checkout,
  type CheckoutOptions,
  forgetPush,
  localMessages,
  openCheckout,
  recordPush,
} from "./checkout.ts";
import { IN_PARTS, toRequests } from "./contents.ts";

interface PushOptions extends CheckoutOptions, JsonOption {
  message?: string;
  create?: boolean;
  wait?: boolean;
  dryRun?: boolean;
  user?: string;
}

const COMMIT = "github.commit_files";

export async function push(paths: string[], options: PushOptions): Promise<void> {
  const agent = agentClient(options.user);
  const checkout = openCheckout(options);
  const { owner, repo, branch, base } = checkout;
  const baseline = options.base === undefined ? baselineOf(checkout) : { head: base, files: base };
  const { files, ignored, tree } = findChanges(checkout.root, baseline.files, paths);
  const about = { repository: `${owner}/${repo}`, branch, files: files.map(({ path, status }) => ({ path, status })) };

  for (const path of ignored) note(`Not sent, since it is ignored: ${oneLine(path)}`);
  if (files.length === 0) return show(options, { ...about, changed: false }, () => print("Nothing to push."));
  const message = options.message ?? localMessages(baseline);
  if (!message.trim()) throw usageError("the commit needs a message", "give one with --message");
  // With `expected_head`, the commit is made only on top of exactly what these changes were measured from.
  const args = { owner, repo, branch, message, files: toRequests(files), expected_head: baseline.head };

  if (options.create && !options.dryRun && (await createBranch(agent, checkout, options)) && baseline.head !== base) {
    // The branch that the last push went to has been deleted, and the new one has none of it.
    forgetPush(checkout);
    return push(paths, { ...options, create: false });
  }

  if (!options.json) for (const { status, path } of files) print(`${status.padEnd(8)} ${oneLine(path)}`);
  try {
    if (options.dryRun) {
      const answer = dataOf(await agent.dryRun(COMMIT, args));
      exitAsDecided(answer);
      return show(options, { ...about, ...answer }, printDecision);
    }
    const made = await callAsAgent<{ sha: string; changed: boolean }>(agent, COMMIT, args, { wait: options.wait });
    show(options, { ...about, ...made }, () =>
      print(`Pushed ${count(files.length, "file")} to ${branch} of ${about.repository} as ${made.sha}.`),
    );
    recordPush(checkout, tree, made.sha);
  } catch (error) {
    throw error instanceof PlaneError ? inGitTerms(error, files, baseline, options) : error;
  }
}

/** False if it exists already. Wherever it then stands, `expected_head` protects it. */
async function createBranch(agent: AgentClient, checkout: Checkout, { wait }: PushOptions): Promise<boolean> {
  const { owner, repo, branch, base: from } = checkout;
  try {
    await callAsAgent(agent, "github.create_branch", { owner, repo, branch, from }, { wait });
    return true;
  } catch (error) {
    if (error instanceof PlaneError && error.code === "UPSTREAM_CONFLICT") return false;
    throw error;
  }
}

/** The plane speaks of the call's arguments, which the user of this command never saw. */
function inGitTerms(
  { code, message, details }: PlaneError,
  files: readonly FileChange[],
  { head }: Baseline,
  { remote, create }: PushOptions,
): PlaneError {
  const reworded = (text: string, hint = details.hint): PlaneError => new PlaneError(code, text, { ...details, hint });
  if (code === "UPSTREAM_CONFLICT" && details.field === "expected_head")
    return reworded(
      `the branch no longer stands at ${head}, where this checkout last saw it`,
      `nothing was changed: run git fetch ${remote}, merge or rebase, and push again`,
    );
  if (code === "UPSTREAM_NOT_FOUND" && !create && !details.field?.startsWith("files"))
    return reworded(message, "if the branch is new, add --create; otherwise check the repository's name");
  if (code === "TOO_LARGE") return reworded(message, IN_PARTS);
  const file = files[Number(/^files\[(\d+)\]/.exec(details.field ?? "")?.[1])];
  return reworded(file ? `${oneLine(file.path)}: ${message}` : message);
}
