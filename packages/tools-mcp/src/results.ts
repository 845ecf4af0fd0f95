import {
  type CallContext,
  err,
  isRecord,
  ok,
  parseJsonWithin,
  type ToolResult,
  type ValueBudget,
} from "@plane/registry";
import type { Message } from "./answers.ts";
import { quotedFieldBlanker } from "./quoted-fields.ts";

/** In all the JSON that a result's texts hold. A text past it stays a text. */
const MAX_TEXT_VALUES = 400_000;

export interface Reading {
  masking: CallContext["masking"];
  /** Blanks fields by name, as the gateway does for a result but cannot for a message. */
  blank(value: unknown): unknown;
}

/** Chosen fields of a tool's result, in a form that masking can see all of. */
export function toResult(result: Message, { masking, blank }: Reading): ToolResult {
  const blocks = Array.isArray(result.content) ? result.content.filter(isRecord) : [];
  const structured = result.structuredContent;
  const repeated = JSON.stringify(structured);
  const budget = { maxValues: MAX_TEXT_VALUES, usedValues: 0 };
  const content = blocks
    .map((block) => readBlock(block, masking, budget))
    // Servers repeat a structured result as text, for older clients.
    .filter((block) => block.type !== "json" || JSON.stringify(block.json) !== repeated);
  const blankQuoted = quotedFieldBlanker(blank);
  if (result.isError !== true) return ok(blankQuoted({ content, ...(structured !== undefined && { structured }) }));

  const said = [...content.map((block) => block.text ?? block.json), structured]
    .filter((part) => part !== undefined)
    .map(blankQuoted)
    .map((part) => (typeof part === "string" ? part : JSON.stringify(blank(part))));
  return err("UPSTREAM_REJECTED", `the tool reported an error: ${said.join("\n") || "it gave no reason"}`, {
    hint: "the server does not say whether it changed anything first: check before repeating a write",
  });
}

function readBlock(block: Message, masking: Reading["masking"], budget: ValueBudget): Message {
  const { uri, name, description, mimeType, text, data, blob } = isRecord(block.resource) ? block.resource : block;
  const body = typeof text === "string" ? readText(text, budget) : readBytes(data ?? blob, masking);
  const type = block.type === "text" && "json" in body ? "json" : block.type;
  const labels = Object.entries({ type, uri, name, description, mime_type: mimeType });
  return { ...Object.fromEntries(labels.filter(([, label]) => typeof label === "string")), ...body };
}

/** JSON in a text is handed on parsed, so that its fields are blanked by name like any others. */
function readText(text: string, budget: ValueBudget): Message {
  if (!/^\s*[[{]/.test(text)) return { text };
  try {
    const json = parseJsonWithin(text.trim(), "a text", budget);
    return { json: /\d{16}/.test(text) ? JSON.parse(text.trim(), keepDigits) : json };
  } catch {
    return { text };
  }
}

/** An id too large for a number stays exact, as a string. */
function keepDigits(_name: string, value: unknown, context?: { source?: string }): unknown {
  return Number.isInteger(value) && !Number.isSafeInteger(value) ? (context?.source ?? value) : value;
}

/** A mask cannot be put inside an image or an archive, so bytes that hold a secret are not passed on. */
function readBytes(base64: unknown, masking: Reading["masking"]): Message {
  if (typeof base64 !== "string") return {};
  try {
    return masking.wouldChange(atob(base64)) ? { withheld: "it holds a secret" } : { base64 };
  } catch {
    return { withheld: "it is not valid base64" };
  }
}
