import { isRecord, type JsonSchema } from "@plane/registry";

/** Why a tool cannot be offered. It completes "the tool was left out because ...". */
export class Unusable extends Error {}

const MAX_DEPTH = 20;
/** Counted after references are written out, since a few of them can stand for billions of nodes. */
const MAX_NODES = 2000;
export const MAX_DEFINITION_LENGTH = 64_000;
export const TOO_LONG = `its definition is longer than ${MAX_DEFINITION_LENGTH} characters`;

const TYPES: readonly unknown[] = ["string", "number", "integer", "boolean", "null", "array", "object"];
const isText = (value: unknown): value is string => typeof value === "string";
const isCount = (value: unknown): boolean => Number.isSafeInteger(value) && Number(value) >= 0;

/** The keywords that are copied, each if its value is of the right kind. Every one takes linear time to check. */
const COPIED: Record<string, (value: unknown) => boolean> = {
  type: (value) => [value].flat().length > 0 && [value].flat().every((type) => TYPES.includes(type)),
  title: isText,
  description: isText,
  default: (value) => value !== undefined,
  const: (value) => value !== undefined,
  enum: (value) => Array.isArray(value) && value.length > 0,
  required: (value) => Array.isArray(value) && value.every(isText),
  minimum: Number.isFinite,
  maximum: Number.isFinite,
  exclusiveMinimum: Number.isFinite,
  exclusiveMaximum: Number.isFinite,
  minLength: isCount,
  maxLength: isCount,
  minItems: isCount,
  maxItems: isCount,
};

/** Checking these would run a regular expression that a stranger chose on an agent's text. They become advice. */
const ADVISED = ["pattern", "format"];

/** A node's own keywords, their length as JSON, and what its `$ref` leads to. */
interface Reading {
  own: JsonSchema;
  length: number;
  target: unknown;
}

interface Walk {
  root: unknown;
  nodes: number;
  length: number;
  /** The schemas that are being written out, outermost first. */
  within: unknown[];
  /** A node is read once, however many references lead to it. */
  read: Map<JsonSchema, Reading>;
  countNode: () => void;
}

/**
 * A schema that every client takes and that is safe to validate with: a plain object at the root, no `$ref`, no
 * regular expression, and `items` on every array. What cannot be kept is dropped, and left to the server to enforce.
 * `countNode` is called for each node that is written out, and may throw.
 */
export function publishSchema(given: unknown, countNode = (): void => {}): JsonSchema {
  const schema = convert(given ?? {}, { root: given, nodes: 0, length: 0, within: [], read: new Map(), countNode });
  if (![schema.type ?? "object"].flat().includes("object")) throw new Unusable("its arguments are not an object");

  // A union at the root becomes one object with the fields of every branch.
  const shapes = branchesOf(schema);
  const fields = Map.groupBy(
    shapes.flatMap((shape) => Object.entries(propertiesOf(shape))),
    ([name]) => name,
  );
  const open = shapes.find((shape) => shape.additionalProperties)?.additionalProperties;
  return {
    type: "object",
    properties: Object.fromEntries([...fields].map(([name, forms]) => [name, either(forms.map(([, form]) => form))])),
    ...(schema.required !== undefined && { required: schema.required }),
    ...(open !== undefined && { additionalProperties: open }),
  };
}

export function propertiesOf(schema: JsonSchema): Record<string, JsonSchema> {
  return isRecord(schema.properties) ? (schema.properties as Record<string, JsonSchema>) : {};
}

function branchesOf(schema: JsonSchema): JsonSchema[] {
  return [schema, ...((schema.anyOf ?? []) as JsonSchema[]).flatMap(branchesOf)];
}

function either(forms: JsonSchema[]): JsonSchema {
  const distinct = [...new Map(forms.map((form) => [JSON.stringify(form), form])).values()];
  return distinct.length === 1 && distinct[0] ? distinct[0] : { anyOf: distinct };
}

function convert(node: unknown, walk: Walk): JsonSchema {
  walk.countNode();
  if (++walk.nodes > MAX_NODES) throw new Unusable(`its schema has more than ${MAX_NODES} parts`);
  if (walk.within.length > MAX_DEPTH) throw new Unusable(`its schema is nested deeper than ${MAX_DEPTH}`);
  // Where a schema comes round to itself, anything is let through.
  if (!isRecord(node) || walk.within.includes(node)) return {};

  const { own, length, target } = readOnce(node, walk);
  walk.length += length;
  if (walk.length > MAX_DEFINITION_LENGTH) throw new Unusable(TOO_LONG);

  walk.within.push(node);
  const parts = [target ?? [], node.allOf ?? []].flat().map((part) => convert(part, walk));
  const schema = merge([...parts, { ...own, ...children(node, walk) }]);
  walk.within.pop();

  if ([schema.type].flat().includes("array")) schema.items ??= {};
  return schema;
}

function readOnce(node: JsonSchema, { read, root }: Walk): Reading {
  const known = read.get(node);
  if (known) return known;
  const own = copied(node);
  const reading = {
    own,
    length: JSON.stringify(own).length,
    target: isText(node.$ref) ? referredTo(node.$ref, root) : undefined,
  };
  read.set(node, reading);
  return reading;
}

function copied(node: JsonSchema): JsonSchema {
  const schema = Object.fromEntries(
    Object.entries(COPIED).flatMap(([keyword, fits]) => (fits(node[keyword]) ? [[keyword, node[keyword]]] : [])),
  );
  const advice = ADVISED.flatMap((keyword) => (isText(node[keyword]) ? `(${keyword}: ${node[keyword]})` : []));
  if (advice.length > 0) schema.description = [schema.description ?? [], ...advice].flat().join(" ");
  if (node.nullable === true && schema.type) schema.type = [...new Set([schema.type, "null"].flat())];
  return schema;
}

function children(node: JsonSchema, walk: Walk): JsonSchema {
  const schema: JsonSchema = {};
  if (isRecord(node.properties)) {
    // In order of name, so that a server which shuffles them has changed nothing.
    const names = Object.keys(node.properties).sort();
    walk.length += names.join("").length;
    if (!names.every((name) => name.isWellFormed())) throw new Unusable("an argument's name is not valid Unicode");
    schema.properties = Object.fromEntries(names.map((name) => [name, convert(propertiesOf(node)[name], walk)]));
  }
  const more = node.patternProperties ? true : node.additionalProperties;
  if (more !== undefined) schema.additionalProperties = isRecord(more) ? convert(more, walk) : more !== false;
  // A tuple's `items` describes only what follows it.
  if (isRecord(node.items) && !node.prefixItems) schema.items = convert(node.items, walk);
  // With keywords dropped, a value may fit several branches of a `oneOf`.
  const branches = node.anyOf ?? node.oneOf;
  if (Array.isArray(branches) && branches.length > 0) schema.anyOf = branches.map((branch) => convert(branch, walk));
  return schema;
}

/** Later parts win, except that fields add up. */
function merge(parts: JsonSchema[]): JsonSchema {
  const schema: JsonSchema = Object.assign({}, ...parts);
  if (schema.properties)
    schema.properties = Object.fromEntries(parts.flatMap((part) => Object.entries(propertiesOf(part))));
  if (schema.required) schema.required = [...new Set(parts.flatMap((part) => part.required ?? []))].sort();
  return schema;
}

/** Only a pointer into the same schema is followed. Nothing is ever fetched. */
function referredTo(reference: string, root: unknown): unknown {
  if (reference !== "#" && !reference.startsWith("#/")) return undefined;
  let node = root;
  for (const part of reference.split("/").slice(1)) {
    const name = part.replaceAll("~1", "/").replaceAll("~0", "~");
    if (typeof node !== "object" || node === null || !Object.hasOwn(node, name)) return undefined;
    node = (node as JsonSchema)[name];
  }
  return node;
}
