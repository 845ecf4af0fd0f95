// Tells what a generator made from what a person wrote, where the text around a value does not settle it.

import { pattern } from "./pattern.ts";

const SEPARATORS = /[_./+=~-]+/;
const LONGEST_NAME = 48;
const LONGEST_PHRASE = 256;
const DIGITS = /\d+/g;
const HUMP = /[A-Z]{0,4}(?:[A-Z][a-z]{2,20}|A[nst]|B[ey]|D[bo]|I[dfnps]|[JT]s|My|No|O[fknr]|To|Up)/;
const WORD = pattern`^(?:[A-Z]{0,16}|[A-Z]{0,5}[a-z]{1,20}${HUMP}*[A-Z]{0,5})$`;

/** One word or camel-case name, with at most one short number in it: `token`, `base64Encoded`, `RFC6750`. */
function isName(part: string): boolean {
  if (part.length > LONGEST_NAME) return false;
  const [number = "", another] = part.match(DIGITS) ?? [];
  return another === undefined && number.length <= 4 && WORD.test(part.replace(number, ""));
}

const PIECE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g;
const isMixedCase = (text: string): boolean => /[a-z]/.test(text) && /[A-Z]/.test(text);
const count = (text: string, piece: RegExp): number => text.match(piece)?.length ?? 0;

/** Random text now and then passes for names, but it has fewer vowels, and changes case far more often. */
function isGarbled(text: string): boolean {
  if (text.length < 16) return false;
  const isChoppy = isMixedCase(text) && count(text, PIECE) * 3.4 > text.length;
  return isChoppy || count(text, /[aeiouy]/gi) * 4 < count(text, /[a-z]/gi);
}

/** Whether this reads as prose, a path or an identifier: `YOUR_API_TOKEN`, `process.env.apiKey`, `/usr/bin/env`. */
export function isWords(text: string): boolean {
  return text.length <= LONGEST_PHRASE && text.split(SEPARATORS).every(isName) && !isGarbled(text);
}

/** Whether one dotted part of a token came from a generator: it is too long to guess, and reads as nothing. */
export function isGenerated(part: string): boolean {
  return part.length >= 8 && !isWords(part);
}

/** Whether this is several words in one case, as when a token's prefix starts a name: `sk-fading-circle-spinner`. */
export function isPhrase(text: string): boolean {
  return SEPARATORS.test(text) && !isMixedCase(text) && isWords(text);
}

const VARIABLE = /^(?:\$[A-Z_\d]*|\$[A-Za-z_.]+|%[sdvq]?|%[A-Z_]+%|%(?:7B|3C|24%7B).*|[:@][a-z_]+|@\w+@|__\w+__|\?)$/;
const FILLER = /^(?:x+|[*.…_#-]+|pass(?:wd|word)?|pwd?|token|true|false|null|none|undefined|redacted|x-oauth-basic)$/i;
const DESCRIPTION = /^(?:[A-Z]+(?:[_-][A-Z]+)+|(?:[Yy]our|YOUR|[Ii]nsert|[Rr]eplace)[A-Za-z_-]+)$/;

/** Whether this only marks the place of a credential: `$TOKEN`, `%s`, `****`, `password`, `YOUR_TOKEN`. */
export function isPlaceholder(text: string): boolean {
  return text.length <= LONGEST_NAME && (VARIABLE.test(text) || FILLER.test(text) || DESCRIPTION.test(text));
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

const INERT = /^[\w%+/=.~-]+$/;

/**
 * The start of a credential that a reviewer loses nothing by not seeing: "" if it has a character that a shell or
 * program acts on, or reads as a name.
 */
export function keyShapedPart(credential: string): string {
  const text = withoutDottedTail(credential);
  const isReadable = isWords(text) && (SEPARATORS.test(text) || !/\d/.test(text));
  return INERT.test(text) && !isReadable ? text : "";
}

const BASE64 = /^[A-Za-z0-9+/]*$/;
const LOGIN = /^[ -9;-~]*:[ -~\x80-\xff]*$/;

/** Whether this is `user:password` in base64. Only the start is decoded, which is enough to tell. */
export function isEncodedLogin(text: string): boolean {
  const digits = text.slice(0, 1024).replace(/==?$/, "");
  return digits.length % 4 !== 1 && BASE64.test(digits) && LOGIN.test(atob(digits)) && !/^[A-Z]?[a-z]+$/.test(text);
}
