// The same rules with no cues, passages or index: every format and spelling is tried on the whole text.

import { FORMATS } from "../src/formats.ts";
import { findPrivateKeys } from "../src/private-keys.ts";
import { spellingsOf } from "../src/spellings.ts";

const ENDS_IN_ESCAPE = /(?:\\[nrt]|%[\dA-Fa-f]{2}|\\u\w{4}|[[;]\d{1,3}m)$/;
const isAlphanumeric = (character = "") => /[A-Za-z0-9]/.test(character);

function formatSpans(text, { kind, lead, body, startsWord, announced, pick = (all) => all }) {
  const pattern = new RegExp(`(${lead.source})(${body.source})`, "y");
  const spans = [];
  for (let at = 0; at < text.length; at++) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match || (startsWord && isAlphanumeric(text[at - 1]) && !ENDS_IN_ESCAPE.test(text.slice(0, at)))) continue;
    const bodyStart = at + match[1].length;
    const { length } = pick(match[2]);
    if (length > 0) spans.push({ start: announced ? bodyStart : at, end: bodyStart + length, kind });
    at = bodyStart + (length || match[2].length) - 1;
  }
  return spans;
}

function spellingSpans(text, spelling) {
  const spans = [];
  for (let start = text.indexOf(spelling); start >= 0; start = text.indexOf(spelling, start + 1)) {
    const end = start + spelling.length;
    const joinedAt = (at) => isAlphanumeric(text[at - 1]) && isAlphanumeric(text[at]);
    const isWord = (!joinedAt(start) || /(?:\\[nrt]|%[\dA-F]{2})$/.test(text.slice(0, start))) && !joinedAt(end);
    if (spelling.length >= 8 || isWord) spans.push({ start, end, kind: "secret" });
  }
  return spans;
}

function maskOnce(text, spellings) {
  const spans = FORMATS.flatMap((format) => formatSpans(text, format));
  findPrivateKeys(text, spans);
  spans.push(...spellings.flatMap((spelling) => spellingSpans(text, spelling)));

  let masked = "";
  for (let at = 0; at < text.length; at++) {
    const covering = spans.filter(({ start, end }) => start <= at && at < end);
    if (covering.length > 0 && covering.every(({ start }) => start === at)) {
      masked += `[plane-redacted:${covering[0].kind}]`;
    }
    if (covering.length === 0 || "\r\n".includes(text[at])) masked += text[at];
  }
  return masked;
}

export function referenceRedactor(values) {
  const spellings = values.flatMap(spellingsOf);
  return function redact(text) {
    const masked = maskOnce(text, spellings);
    return masked === text ? text : redact(masked);
  };
}
