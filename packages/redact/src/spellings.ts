// Every way in which a program that echoes a secret is likely to have written it.

const LINE_BREAK = /\r\n?|\n|(?:\\r)?\\n/;
const LINE_JOINS = ["\n", "\r\n", "\r", " ", "", "\\n", "\\r\\n"];
const ARMOUR = /^-----.*-----$/;
/** A line that is masked even when it stands alone. Shorter or spaced lines, such as `{`, occur in ordinary text. */
const DISTINCT_LINE = /^\S{16,}$/;
/** Below this, a piece of base64 turns up by chance inside unrelated base64. */
const SHORTEST_BASE64_PART = 8;

const hex = (character: string, digits: number): string => character.charCodeAt(0).toString(16).padStart(digits, "0");
const unicodeEscape = (character: string): string => `\\u${hex(character, 4)}`;
const jsonEscape = (text: string): string => JSON.stringify(text).slice(1, -1);

function inJson(value: string): string[] {
  const escaped = jsonEscape(value);
  const ascii = escaped.replace(/[\u0080-\uffff]/g, unicodeEscape);
  // As JavaScript writes it, once and twice; then as Python, PHP and Go do.
  return [escaped, jsonEscape(escaped), ascii, ascii.replaceAll("/", "\\/"), escaped.replace(/[<>&]/g, unicodeEscape)];
}

function inUrl(value: string): string[] {
  const component = encodeURIComponent(value.toWellFormed());
  const strict = component.replace(/[!'()*]/g, (character) => `%${hex(character, 2).toUpperCase()}`);
  const form = new URLSearchParams({ "": value }).toString().slice(1);
  return [component, strict, strict.replaceAll("%2F", "/"), form, encodeURI(value.toWellFormed())].flatMap((url) => [
    url,
    url.replace(/%[\dA-F]{2}/g, (escaped) => escaped.toLowerCase()),
  ]);
}

function inBase64(value: string): string[] {
  const bytes = Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte)).join("");
  // Inside a longer text the value starts at one of three offsets. The characters at its edges also carry bits of its
  // neighbours, so only those between them can be known.
  const parts = [0, 1, 2]
    .map((offset) => {
      const encoded = btoa("\0".repeat(offset) + bytes);
      return encoded.slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3));
    })
    .filter((part) => part.length >= SHORTEST_BASE64_PART);
  const whole = btoa(bytes);
  return [whole, whole.replaceAll("=", ""), ...parts].flatMap((encoded) => [
    encoded,
    encoded.replaceAll("+", "-").replaceAll("/", "_"),
    encodeURIComponent(encoded),
  ]);
}

function layouts(value: string): string[] {
  const lines = value
    .split(LINE_BREAK)
    .map((line) => line.trim())
    .filter((line) => line !== "");
  if (lines.length < 2) return [value, ...lines];
  const body = lines.filter((line) => !ARMOUR.test(line));
  return [
    value,
    ...LINE_JOINS.flatMap((join) => [value.split(LINE_BREAK).join(join), lines.join(join), body.join(join)]),
    ...body.filter((line) => DISTINCT_LINE.test(line)),
  ];
}

/** The texts to mask for one secret. White space around it, as left by a paste or `echo`, is not part of it. */
export function spellingsOf(value: string): string[] {
  const plain = [...new Set(layouts(value.trim()))];
  const spellings = new Set(plain.flatMap((text) => [text, ...inJson(text), ...inUrl(text), ...inBase64(text)]));
  spellings.delete("");
  return [...spellings];
}
