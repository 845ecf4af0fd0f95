import { Validator } from "@cfworker/json-schema";
import { invalidField, isRecord, MAX_CALL_VALUES, parseWith, quotable } from "@plane/protocol";
import * as z from "zod";
import type { JsonSchema, ToolEntry } from "./entry.ts";
import { readLeniently } from "./lenient.ts";

export interface Parameters {
  /** What agents are shown. */
  schema: JsonSchema;
  /** Returns the one value that is decided on, shown, fingerprinted and run. Throws `INVALID_ARGUMENTS`. */
  parse(given: unknown): Record<string, unknown>;
}

/** At worst every value is tried against all of a schema, and a remote server chooses how large a plain one is. */
const MAX_WORK = 50_000_000;

export function compileParameters(parameters: ToolEntry["parameters"]): Parameters {
  const schema = parameters instanceof z.ZodType ? publish(parameters) : parameters;
  const validate =
    parameters instanceof z.ZodType
      ? (value: unknown): unknown => parseWith(parameters, value, "INVALID_ARGUMENTS")
      : schemaValidator(parameters);
  const affordable = parameters instanceof z.ZodType ? Infinity : Math.floor(MAX_WORK / JSON.stringify(schema).length);
  const maxValues = Math.min(MAX_CALL_VALUES, affordable);
  return {
    schema,
    parse(given) {
      let values = 0;
      const read = readLeniently(given ?? {}, schema, () => {
        if (++values > maxValues)
          throw invalidField("TOO_LARGE", ["arguments"], `this tool takes at most ${maxValues} values in one call`);
      });
      if (!isRecord(read)) throw invalidField("INVALID_ARGUMENTS", ["arguments"], "expected an object");
      return validate(read) as Record<string, unknown>;
    },
  };
}

function publish(parameters: z.ZodType): JsonSchema {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(parameters, {
    io: "input",
    reused: "inline",
    cycles: "throw",
    // The bounds of a safe integer still hold; spelling them out would only spend a model's context.
    override: ({ jsonSchema }) => {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return schema;
}

function schemaValidator(schema: JsonSchema): (value: unknown) => unknown {
  // The validator annotates the schema that it is given.
  const validator = new Validator(structuredClone(schema), "2020-12");
  return (value) => {
    const { errors } = validator.validate(value);
    if (errors.length === 0) return value;
    // Errors run from the root inwards, and the deepest says what is wrong.
    const cause = errors.reduce((a, b) => (b.instanceLocation.length > a.instanceLocation.length ? b : a));
    const path = cause.instanceLocation
      .split("/")
      .slice(1)
      .map((part) => (/^\d+$/.test(part) ? Number(part) : decodeURI(part).replaceAll("~1", "/").replaceAll("~0", "~")));
    throw invalidField("INVALID_ARGUMENTS", path, quotable(cause.error, 1000));
  };
}
