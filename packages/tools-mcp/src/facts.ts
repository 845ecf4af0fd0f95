import { isRecord, type ToolTarget } from "@plane/registry";

/** What is not a plain value, or is left to the server's default, is unknown: it triggers every restriction. */
export function factsOf(names: readonly string[], args: unknown): NonNullable<ToolTarget["facts"]> {
  return Object.fromEntries(
    names.map((name) => {
      const values = [isRecord(args) && Object.hasOwn(args, name) ? args[name] : undefined].flat();
      const plain = values.every((value) => ["string", "number", "boolean"].includes(typeof value));
      // To many servers an empty list means "all of them".
      return [name, plain && values.length > 0 ? values.map(String) : null];
    }),
  );
}
