import { PlaneError } from "@plane/registry";
import { type Bytes, fromByteString, fromText, toByteString } from "../bytes.ts";

export interface Edit {
  find: string;
  replace: string;
}

const asBytes = (text: string): string => toByteString(fromText(text));
const withCrlf = (text: string): string => text.replace(/\r?\n/g, "\r\n");

/**
 * Applies each edit in turn to the one place where its text occurs. It works on bytes, so everything else stays as it
 * was, whatever the file's encoding. In a file whose lines all end in CRLF, an edit's line breaks are read as CRLF.
 */
export function applyEdits(original: Bytes, edits: readonly Edit[], where: { path: string; field: string }): Bytes {
  let file = toByteString(original);
  const usesCrlf = file.includes("\r\n") && !/(?<!\r)\n/.test(file);
  for (const [index, edit] of edits.entries()) {
    const find = asBytes(usesCrlf ? withCrlf(edit.find) : edit.find);
    const replace = asBytes(usesCrlf ? withCrlf(edit.replace) : edit.replace);
    const field = `${where.field}.edits[${index}].find`;
    const at = file.indexOf(find);
    if (at < 0)
      throw new PlaneError("UPSTREAM_CONFLICT", `${field} does not occur in ${where.path}`, {
        hint: "read the file again and copy the text exactly, with its indentation",
        field,
      });
    if (file.includes(find, at + 1))
      throw new PlaneError("INVALID_ARGUMENTS", `${field} occurs more than once in ${where.path}`, {
        hint: "include enough of the lines around it to make it unique",
        field,
      });
    file = file.slice(0, at) + replace + file.slice(at + find.length);
  }
  return fromByteString(file);
}
