import { invalidField, isRecord, parseJson, unknownField } from "@plane/protocol";
import type { JsonSchema } from "./entry.ts";

type Path = readonly (string | number)[];

const DECIMAL = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;

/**
 * Reads arguments as models send them, led by the schema: text becomes the number, boolean, array or object that was
 * declared, and `null` for an optional field means absent. What cannot be read so is left for validation to refuse.
 * Throws on an unknown field or an infinite number. The input is never changed. `count` is called for every value, and may throw.
 */
export function readLeniently(value: unknown, schema: unknown, count: () => void, path: Path = []): unknown {
  count();
  // JSON reads 1e999 as infinity and writes that as null, so the upstream would get a value that was never checked.
  if (typeof value === "number" && !Number.isFinite(value))
    throw invalidField("INVALID_ARGUMENTS", path, "the number is too large");
  const shapes = alternatives(schema);
  const read = typeof value === "string" ? fromText(value, shapes) : value;
  if (typeof read !== "object" || read === null) return read;

  // Where a value has several possible shapes, there is no telling which should lead.
  const [shape, other] = shapes.filter((each) => admits(each, Array.isArray(read) ? "array" : "object"));
  if (!shape || other || (Array.isArray(read) && shape.prefixItems)) {
    for (const inner of Object.values(read)) readLeniently(inner, undefined, count, path);
    return read;
  }
  if (!Array.isArray(read)) return readFields(read, shape, count, path);
  return read.map((item, index) => readLeniently(item, shape.items, count, [...path, index]));
}

function readFields(fields: object, shape: JsonSchema, count: () => void, path: Path): Record<string, unknown> {
  const { properties, required, additionalProperties, patternProperties, allOf } = shape;
  const declared = isRecord(properties) ? properties : {};
  const open = additionalProperties ?? (patternProperties || allOf || !properties);
  const read: [string, unknown][] = [];
  for (const [name, field] of Object.entries(fields)) {
    if (!Object.hasOwn(declared, name)) {
      if (!open && !patternProperties) throw unknownField("INVALID_ARGUMENTS", path, name, Object.keys(declared));
      read.push([name, readLeniently(field, additionalProperties, count, [...path, name])]);
    } else if (field !== null || (Array.isArray(required) && required.includes(name)) || declaresNull(declared[name])) {
      read.push([name, readLeniently(field, declared[name], count, [...path, name])]);
    }
  }
  return Object.fromEntries(read);
}

function fromText(text: string, shapes: JsonSchema[]): unknown {
  const declared = (type: string): boolean => shapes.some((shape) => admits(shape, type));
  if (declared("string")) return text;

  const trimmed = text.trim();
  if ((declared("number") || declared("integer")) && DECIMAL.test(trimmed)) {
    const number = Number(trimmed);
    return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : text;
  }
  if (declared("boolean") && /^(?:true|false)$/i.test(trimmed)) return trimmed.length === "true".length;
  if ((declared("array") && trimmed.startsWith("[")) || (declared("object") && trimmed.startsWith("{"))) {
    try {
      return parseJson(trimmed);
    } catch {
      return text;
    }
  }
  return text;
}

function alternatives(schema: unknown): JsonSchema[] {
  if (!isRecord(schema)) return [];
  const branches = schema.type === undefined && (schema.anyOf ?? schema.oneOf);
  return Array.isArray(branches)
    ? branches.flatMap((branch) => (branch === true ? {} : alternatives(branch)))
    : [schema];
}

function names(shape: JsonSchema, type: string): boolean {
  return Array.isArray(shape.type) ? shape.type.includes(type) : shape.type === type;
}

/** A shape with no `type` admits every one. */
function admits(shape: JsonSchema, type: string): boolean {
  return shape.type === undefined || names(shape, type);
}

function declaresNull(schema: unknown): boolean {
  return alternatives(schema).some((shape) => names(shape, "null"));
}
