import { ConnectionError } from "@plane/client";
import { type Environment, isRecord, MAX_BODY_BYTES, type ManualPreview, parseJson } from "@plane/protocol";
import { agentClient, operatorClient } from "../connection.ts";
import { EXIT, usageError } from "../errors.ts";
import { nameOf, readText } from "../files.ts";
import { splitPair } from "../input.ts";
import { type JsonOption, note, oneLine, print, printJson, show } from "../output.ts";
import { callAsAgent, dataOf, exitAsDecided, printDecision } from "./agent-call.ts";
import { printNotes, printSections, printTargets } from "./preview.ts";

interface CallOptions extends JsonOption {
  args?: string;
  argsFile?: string;
  file?: string[];
  dryRun?: boolean;
  wait?: boolean;
  environment?: Environment;
  idempotencyKey?: string;
  user?: string;
  manual?: boolean;
  fingerprint?: string;
}

const MAX_MEGABYTES = MAX_BODY_BYTES / 2 ** 20;

export async function callTool(tool: string, pairs: string[], options: CallOptions): Promise<void> {
  const args = await readArguments(pairs, options);
  if (options.manual) return runByHand(tool, args, options);

  const agent = agentClient(options.user);
  if (options.dryRun) {
    const answer = dataOf(await agent.dryRun(tool, args));
    exitAsDecided(answer);
    return show(options, answer, printDecision);
  }
  const { wait, environment, idempotencyKey } = options;
  try {
    printJson(await callAsAgent(agent, tool, args, { wait, environment, idempotencyKey }));
  } catch (error) {
    if (error instanceof ConnectionError && error.idempotencyKey)
      note(`To learn the outcome without running it twice, repeat it with --idempotency-key ${error.idempotencyKey}`);
    throw error;
  }
}

/** Values stay text here. The plane reads each as the tool's schema declares it, so `title=42` is never a number. */
async function readArguments(pairs: readonly string[], { args, argsFile, file = [] }: CallOptions): Promise<object> {
  const files = file.map((pair) => splitPair(pair, "--file name=file"));
  if ([argsFile, ...files.map(([, path]) => path)].filter((path) => path === "-").length > 1)
    throw usageError("standard input can be read only once");

  const base =
    argsFile === undefined
      ? parseJson(args ?? "{}", "--args")
      : parseJson(await readText(argsFile, MAX_MEGABYTES), nameOf(argsFile));
  if (!isRecord(base)) throw usageError("the arguments must be a JSON object");

  const given = pairs.map((pair) => splitPair(pair, "each argument as name=value"));
  for (const [name, path] of files) given.push([name, await readText(path, MAX_MEGABYTES)]);
  for (const [name, value] of given) {
    if (Object.hasOwn(base, name))
      throw usageError(`the argument ${name} is given twice`, `give a list as JSON: ${name}='["a", "b"]'`);
    base[name] = value;
  }
  return base;
}

async function runByHand(name: string, args: object, options: CallOptions): Promise<void> {
  const { fingerprint } = options;
  const result = await operatorClient().runTool({ params: { name }, body: { arguments: args, fingerprint } });
  if (fingerprint !== undefined) return printJson(result);

  process.exitCode = EXIT.held;
  show(options, result as ManualPreview, (preview) => {
    print(oneLine(preview.summary), "bold");
    printTargets(preview.targets);
    printNotes(preview.notes);
    printSections(preview.preview.sections);
    note(`\nNothing ran. To run this, repeat the command by ${preview.expires_at} with:`);
    note(`  --fingerprint ${preview.fingerprint}`);
  });
}
