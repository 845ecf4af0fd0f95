import { type CallContext, embeddedText, PlaneError } from "@plane/registry";
import { type Bytes, fromByteString, fromText, toByteString, toText } from "../bytes.ts";
import { type MaskedText, maskedText, replaceAt, unmasked } from "./masked-text.ts";

export interface Edit {
  find: string;
  replace: string;
}

export interface Edited {
  bytes: Bytes;
  /** Both versions with the old secrets masked, if there are any. No edit can hide there, since none reaches a mask. */
  masked?: { before: string; after: string };
}

interface Where {
  path: string;
  field: string;
}

const asBytes = (text: string): string => toByteString(fromText(text));
const withCrlf = (text: string): string => text.replace(/\r?\n/g, "\r\n");

/**
 * Applies each edit in turn to the one place where its text occurs, and keeps every other byte, whatever the file's
 * encoding. The edits see the file as an agent reads it, so a right guess at a secret fails just as a wrong one does.
 */
export function applyEdits(
  original: Bytes,
  edits: readonly Edit[],
  where: Where,
  masking: CallContext["masking"],
): Edited {
  const text = toText(original);
  if (text === undefined) {
    if (masking.wouldChange(embeddedText(original)))
      throw new PlaneError("MASKED_CONTENT", `${where.path} is binary and holds a credential, so it cannot be edited`, {
        hint: "replace it with content, or delete it",
        field: `${where.field}.edits`,
      });
    const inBytes = edits.map(({ find, replace }) => ({ find: asBytes(find), replace: asBytes(replace) }));
    return { bytes: fromByteString(editAll({ shown: toByteString(original), fixed: [] }, inBytes, where).shown) };
  }

  const before = masking.redact(text);
  const edited = editAll(maskedText(text, before), edits, where);
  if (before === text) return { bytes: fromText(edited.shown) };
  const result = unmasked(edited);
  // A private key is known by lines some way from it, and a file with a NUL is no longer masked as text.
  if (result.includes("\0") || masking.redact(result) !== masking.redact(edited.shown))
    throw wouldUnmask(`${where.field}.edits`, where.path);
  return { bytes: fromText(result), masked: { before, after: edited.shown } };
}

/** In a file whose lines all end in CRLF, an edit's line breaks are read as CRLF. */
function editAll(original: MaskedText, edits: readonly Edit[], where: Where): MaskedText {
  const usesCrlf = original.shown.includes("\r\n") && !/(?<!\r)\n/.test(original.shown);
  return edits.reduce((file, edit, index) => {
    const find = usesCrlf ? withCrlf(edit.find) : edit.find;
    const field = `${where.field}.edits[${index}].find`;
    const at = file.shown.indexOf(find);
    if (at < 0)
      throw new PlaneError("UPSTREAM_CONFLICT", `${field} does not occur in ${where.path}`, {
        hint: "read the file again and copy the text exactly, with its indentation",
        field,
      });
    if (file.shown.includes(find, at + 1))
      throw new PlaneError("INVALID_ARGUMENTS", `${field} occurs more than once in ${where.path}`, {
        hint: "include enough of the lines around it to make it unique",
        field,
      });
    const edited = replaceAt(file, at, find, usesCrlf ? withCrlf(edit.replace) : edit.replace);
    if (!edited) throw wouldUnmask(`${where.field}.edits[${index}]`, where.path);
    return edited;
  }, original);
}

function wouldUnmask(field: string, path: string): PlaneError {
  return new PlaneError(
    "MASKED_CONTENT",
    `${field} would change a secret in ${path}, or the text that keeps it masked`,
    {
      hint: "leave each line that holds a mask as it is; to remove the secret, give the file's whole content without it",
      field,
    },
  );
}
