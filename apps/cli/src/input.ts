import { createInterface } from "node:readline/promises";
import { CliError, usageError } from "./errors.ts";
import { groupBy } from "./group-by.ts";
import type { JsonOption } from "./output.ts";

/** Splits `name=value` at the first `=`. The message never quotes the text, which may be a secret. */
export function splitPair(pair: string, form: string): [name: string, value: string] {
  const at = pair.indexOf("=");
  if (at < 1) throw usageError(`expected ${form}`);
  const name = pair.slice(0, at);
  // An object would swallow this name, and a rule that loses a condition is wider than it was written.
  if (name === "__proto__") throw usageError("__proto__ cannot be a name");
  return [name, pair.slice(at + 1)];
}

/** `["path=a", "path=b"]` as `{ path: ["a", "b"] }`. */
export function groupPairs(pairs: readonly string[], form: string): Record<string, string[]> {
  const groups = groupBy(
    pairs.map((pair) => splitPair(pair, form)),
    ([name]) => name,
  );
  return Object.fromEntries([...groups].map(([name, given]) => [name, given.map(([, value]) => value)]));
}

/** Returns only if a person says yes. `otherwise` tells a script how to go ahead without one. */
export async function requireConsent(question: string, otherwise: string, { json }: JsonOption = {}): Promise<void> {
  if (json) throw usageError("nothing was changed, since --json shows nothing to agree to", otherwise);
  if (!process.stdin.isTTY) throw usageError("nothing was changed, since there is no terminal to ask in", otherwise);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  // Ctrl+C and Ctrl+D reject the question, and both mean no.
  const answer = await terminal.question(`${question} [y/N] `).catch(() => "");
  terminal.close();
  if (!/^y(es)?$/i.test(answer.trim())) throw new CliError("nothing was changed");
}
