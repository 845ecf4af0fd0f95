import { print } from "../output.ts";

/** A word that a POSIX shell reads back as exactly this text. */
export function shellWord(text: string): string {
  return /^[\w@%+:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

/** A sentence, and under it commands to paste. */
export function printCommands(title: string, commands: readonly string[]): void {
  print(`\n${title}`);
  for (const command of commands) print(`  ${command}`, "cyan");
}
