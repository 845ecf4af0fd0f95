import { type Command, InvalidArgumentError } from "commander";
import { usageError } from "../errors.ts";

/** A command with a result, which scripts can have as JSON. */
export function command(parent: Command, usage: string, description: string, isDefault = false): Command {
  return parent.command(usage, { isDefault }).description(description).option("--json", "print JSON, for scripts");
}

/** Commands under one name. Where one of them is the default, a mistyped name must not become its argument. */
export function group(parent: Command, name: string, description: string): Command {
  return parent
    .command(name)
    .description(description)
    .hook("preSubcommand", async ({ args: [typed], commands }) => {
      const names = commands.map((each) => each.name());
      if (typed === undefined || typed.startsWith("-") || names.includes(typed)) return;
      const guess = (await import("@plane/policy")).nearest(typed, names);
      throw usageError(
        `unknown command: plane ${name} ${typed}`,
        guess ? `did you mean ${guess}?` : `the commands are ${names.join(", ")}`,
      );
    });
}

/** Gives actions that import their module only when they run. Each gets the command's arguments, then its options. */
export function lazily<Module>(
  load: () => Promise<Module>,
): (name: keyof Module) => (...args: unknown[]) => Promise<void> {
  return (name) =>
    async (...args) => {
      const action = (await load())[name] as (...args: unknown[]) => Promise<void>;
      await action(...args.slice(0, -1));
    };
}

/** An unset shell variable leaves an empty value, which must not pass for a filter or a scope that was left out. */
export function refuseEmptyValues(invoked: Command): void {
  const flag = invoked.options.find((option) => [invoked.getOptionValue(option.attributeName())].flat().includes(""));
  if (flag || invoked.args.includes("")) throw usageError(`${flag?.long ?? "an argument"} is empty`);
}

/** For a flag that may be repeated. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(value: string): number {
  if (!/^\d{1,15}$/.test(value.trim())) throw new InvalidArgumentError("Expected a whole number.");
  return Number(value);
}

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };
const MOMENT = /^(\d{4}-\d\d-(\d\d))(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/;

/** A time without a zone is refused: the plane's and the reader's may differ. A bare date is midnight in UTC. */
function moment(value: string, direction: 1 | -1): string {
  const [, amount, unit] = /^(\d{1,5}) ?([smhdw])$/.exec(value.trim()) ?? [];
  if (unit)
    return new Date(Date.now() + direction * Number(amount) * UNIT_MS[unit as keyof typeof UNIT_MS]).toISOString();
  const [text = "", date = "", day] = MOMENT.exec(value.trim().toUpperCase()) ?? [];
  // Date.parse rolls 30 February over into March, so the day is read back.
  if (Number.isNaN(Date.parse(text)) || new Date(date).getUTCDate() !== Number(day))
    throw new InvalidArgumentError(
      "Expected a span such as 90m, 12h or 30d, a date such as 2030-01-31, or a time with its zone such as 2030-01-31T09:00Z.",
    );
  return new Date(text).toISOString();
}

export const pastTime = (value: string): string => moment(value, -1);
export const futureTime = (value: string): string => moment(value, 1);

export const ENVIRONMENT_NAMES = ["development", "staging", "production"];
export const EFFECT_NAMES = ["allow", "require_approval", "deny"];
