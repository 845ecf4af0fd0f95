import { clip, isRecord, MAX_VALUES, makeVisible } from "@plane/protocol";
import stripJsonComments from "strip-json-comments";
import {
  Composer,
  type CST,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type ParsedNode,
  Parser,
  type YAMLMap,
} from "yaml";
import type { Path, Position } from "./problems.ts";

export interface Source {
  value: unknown;
  /** Where the value at this path was written, or as much of the path as exists. */
  locate(path: Path): Position;
}

/** The text is not one YAML or JSON document. */
export class SyntaxFault extends Error {
  readonly position: Position;

  constructor(message: string, position: Position) {
    super(message);
    this.position = position;
  }
}

type Refuse = (offset: number, message: string) => never;
/** For each object or list, where each of its fields or items starts. */
type Offsets = WeakMap<object, Map<PropertyKey, number>>;

const MAX_NESTING = 32;
/** A value takes a few tokens: itself, and the punctuation and space around it. */
const MAX_TOKENS = 6 * MAX_VALUES;
/** A long text is shared by its aliases too, so it counts as one value for each this many characters. */
const TEXT_PER_VALUE = 64;
const TOO_MANY = `more than ${MAX_VALUES} values, counting each use of an anchor`;
const QUOTE_STARS = 'a pattern that starts with * needs quotes, as in "*"';

/** JSON is read as the YAML that it is, so both have the same positions and checks. Throws a `SyntaxFault`. */
export function parseSource(given: string, { json }: { json: boolean }): Source {
  const text = (json ? stripJsonComments(given) : given).replace(/\r\n?/g, "\n");
  const lines = new LineCounter();
  lines.addNewLine(0);
  const positionAt = (offset: number): Position => {
    const { line, col } = lines.linePos(offset);
    return { line, column: col };
  };
  const refuse: Refuse = (offset, message) => {
    throw new SyntaxFault(message, positionAt(offset));
  };

  // The library's own check for repeated keys compares every pair, so `toValue` makes it instead.
  const composer = new Composer({ schema: "core", resolveKnownTags: false, uniqueKeys: false, stringKeys: true });
  let root: ParsedNode | undefined;
  let documents = 0;
  for (const { contents, errors, warnings, range } of composer.compose(tokens(text, lines, refuse), true)) {
    const error = errors[0] ?? warnings[0];
    if (error) refuse(error.pos[0], causeAt(text, error.pos[0]) ?? clip(error.message, 200));
    const empty = !contents || (isScalar(contents) && contents.value === null);
    // A stray `---` before or after the rules makes an empty document, which does no harm.
    if ((root && !empty) || ++documents > 3)
      refuse(contents?.range[0] ?? range[0], "a second document starts here, and a file holds one");
    if (!empty) root = contents;
  }
  const offsets: Offsets = new WeakMap();
  const value = root && toValue(root, offsets, refuse);

  function locate(path: Path): Position {
    let offset = root?.range[0] ?? 0;
    let at = value;
    for (const key of path) {
      const found = offsets.get(at as object)?.get(key);
      if (found === undefined) break;
      offset = found;
      at = (at as Record<PropertyKey, unknown>)[key];
    }
    return positionAt(offset);
  }
  return { value, locate };
}

/** The usual causes of a syntax error, which the parser's own words do not name. */
function causeAt(text: string, offset: number): string | undefined {
  if (text[offset] === "*") return QUOTE_STARS;
  // The parser may take the first fence for text, and stumble only lines later.
  if (/^```/m.test(text)) return "remove the ``` lines around the rules";
  const [line = ""] = text.slice(text.lastIndexOf("\n", offset) + 1).split("\n", 1);
  return makeVisible(line) === line ? undefined : "this line has an invisible character, such as a no-break space";
}

/** Refuses too deep or too much as it is met, before the whole tree is built. */
function* tokens(text: string, lines: LineCounter, refuse: Refuse): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === "error") refuse(token.offset, causeAt(text, token.offset) ?? token.message);
      yield token;
    }
    if (parser.stack.length > MAX_NESTING) refuse(parser.offset, `nested deeper than ${MAX_NESTING}`);
    if (++count > MAX_TOKENS) refuse(parser.offset, TOO_MANY);
  }
  yield* parser.end();
}

/** An alias shares its anchor's value but counts as a copy, so the total bounds the work of whatever reads the result. */
function toValue(root: ParsedNode, offsets: Offsets, refuse: Refuse): unknown {
  const anchors = new Map<string, { value: unknown; size: number }>();
  let total = 0;

  function count(node: ParsedNode, size: number): void {
    total += size;
    if (total > MAX_VALUES) refuse(startOf(node), TOO_MANY);
  }

  function read(node: ParsedNode | null): unknown {
    if (node === null) return null;
    if (isAlias(node)) {
      const anchor = anchors.get(node.source);
      if (!anchor) refuse(node.range[0], `no anchor &${clip(node.source)} ends before this; ${QUOTE_STARS}`);
      count(node, anchor.size);
      return anchor.value;
    }
    const before = total;
    const value = isMap(node) ? readMap(node) : isSeq(node) ? readList(node.items as ParsedNode[]) : node.value;
    count(node, 1 + (typeof value === "string" ? Math.floor(value.length / TEXT_PER_VALUE) : 0));
    if (node.anchor) anchors.set(node.anchor, { value, size: total - before });
    return value;
  }

  function readList(items: readonly ParsedNode[]): unknown[] {
    const list = items.map(read);
    offsets.set(list, new Map(items.map((item, index) => [index, startOf(item)])));
    return list;
  }

  function readMap({ items }: YAMLMap.Parsed): object {
    const record: Record<string, unknown> = {};
    const starts = new Map<PropertyKey, number>();
    const merged: object[] = [];
    for (const pair of items) {
      const name = String(read(pair.key));
      const start = startOf(pair.key);
      // An object would swallow this name, and a rule that loses a condition is wider than it was written.
      if (name === "__proto__") refuse(start, "__proto__ cannot be a name");
      if (starts.has(name)) refuse(start, `${clip(name)} is given twice`);
      starts.set(name, start);
      const value = read(pair.value);
      if (name !== "<<") record[name] = value;
      else for (const each of [value].flat()) merged.push(isRecord(each) ? each : refuse(start, "<< merges only maps"));
    }
    for (const source of merged) {
      for (const [name, value] of Object.entries(source)) {
        if (starts.has(name)) continue;
        record[name] = value;
        starts.set(name, offsets.get(source)?.get(name) ?? 0);
      }
    }
    offsets.set(record, starts);
    return record;
  }

  return read(root);
}

/** A bare pair in a list, as in `[a: 1]`, is a map that may have no range of its own. */
function startOf(node: ParsedNode): number {
  return node.range?.[0] ?? 0;
}
