// Tells what a generator made from what a person wrote, where the text around a value does not settle it.

const SEPARATORS = /[_./+=~-]+/;
const LONGEST_NAME = 48;
const DIGITS = /\d+/g;
const WORD = /^(?:[A-Z]{0,16}|[A-Z]{0,5}[a-z]{1,20}(?:[A-Z]{1,5}[a-z]{2,20})*[A-Z]{0,5})$/;

/** One word or camel-case name, with at most one short number in it: `token`, `base64Encoded`, `RFC6750`. */
function isName(part: string): boolean {
  if (part.length > LONGEST_NAME) return false;
  const [number = "", another] = part.match(DIGITS) ?? [];
  return another === undefined && number.length <= 4 && WORD.test(part.replace(number, ""));
}

/** Whether this reads as prose, a path or an identifier: `YOUR_API_TOKEN`, `process.env.apiKey`, `/usr/bin/env`. */
export function isWords(text: string): boolean {
  return text.split(SEPARATORS).every(isName);
}

const VARIABLE = /^(?:\$[A-Za-z_][A-Za-z_]*\d?$|\$\d$|%(?:[sdvq]|\w+%)$|%(?:7B|3C|24%7B)|:[a-z_]+$|@\w+@$)|\$$/i;
const FILLER = /^(?:x+|[*.…_#-]+|pass(?:wd|word)?|pwd?|token|true|false|null|none|undefined|redacted|x-oauth-basic)$/i;
const DESCRIPTION = /^(?:[A-Z]+(?:[_-][A-Z]+)+|(?:[Yy]our|YOUR|[Ii]nsert|[Rr]eplace)[A-Za-z_-]+)$/;

/** Whether this only marks the place of a credential: `$TOKEN`, `%s`, `****`, `password`, `YOUR_TOKEN`. */
export function isPlaceholder(text: string): boolean {
  return text.length <= LONGEST_NAME && (VARIABLE.test(text) || FILLER.test(text) || DESCRIPTION.test(text));
}

const INERT = /^[\w%+/=.~-]+$/;

/** Whether a reviewer loses nothing by not seeing this: no character that a shell or program acts on, and no name. */
export function isKeyShaped(text: string): boolean {
  return INERT.test(text) && !(isWords(text) && (SEPARATORS.test(text) || !/\d/.test(text)));
}

const MEMBER = /^[a-z]{3,20}(?:[A-Z][a-z]{1,20})*$/;

/** Drops a sentence's full stop, or `.members` of an expression, from the end of a token that may hold dots. */
export function withoutDottedTail(token: string): string {
  let end = token.length;
  for (let dot = token.lastIndexOf("."); dot > 0; dot = token.lastIndexOf(".", dot - 1)) {
    if (dot + 1 < end && (end - dot > LONGEST_NAME || !MEMBER.test(token.slice(dot + 1, end)))) break;
    end = dot;
  }
  return token.slice(0, end);
}

const BASE64 = /^[A-Za-z0-9+/]*$/;
const LOGIN = /^[ -9;-~]*:[ -~\x80-\xff]*$/;

/** Whether this is `user:password` in base64. Only the start is decoded, which is enough to tell. */
export function isEncodedLogin(text: string): boolean {
  const digits = text.slice(0, 1024).replace(/==?$/, "");
  return digits.length % 4 !== 1 && BASE64.test(digits) && LOGIN.test(atob(digits)) && !/^[A-Z]?[a-z]+$/.test(text);
}
