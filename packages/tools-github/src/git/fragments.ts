const MASK = "[plane-redacted:private-key]";
const MIN_SECRET_PART = 12;

/** A line that holds base64 and nothing else but a diff's marker or header, indentation, a comment sign or quoting. */
const BASE64_LINE =
  /^((?:@@ [-+\d, ]{1,60} @@|[-+ ])?[\s"'`#*>]{0,80})([A-Za-z0-9+/]{2,76}={0,2})((?:\\[rn]|[\s"'`,;+\\]){0,20})$/;

/** PEM wraps at 64 characters, OpenSSH at 70 and MIME at 76. Both cases rule out a hexadecimal digest. */
const isFullLine = (run: string): boolean => run.length >= 60 && /[a-z]/.test(run) && /[A-Z]/.test(run);

/**
 * The gateway knows a private key by its BEGIN line, but a hunk, a search fragment or the end of a log may start below
 * it. This masks the lines that could be a key's body, unless the text shows that they belong to something public.
 */
export function maskKeyLines(text: string): string {
  let inPublicBlock = false;
  let afterFullLine = false;
  const lines = text.split("\n");
  const masked = lines.map((line, index) => {
    if (line.startsWith("@@") || line.includes("-----END ")) inPublicBlock = false;
    if (line.includes("-----BEGIN ")) inPublicBlock = !line.includes("PRIVATE KEY");
    const [, lead, run = "", trail] = BASE64_LINE.exec(line) ?? [];
    const isLastLine = run !== "" && (afterFullLine || /-----END [A-Z ]{0,30}PRIVATE KEY/.test(lines[index + 1] ?? ""));
    afterFullLine = isFullLine(run) && !line.startsWith("@@");
    return !inPublicBlock && (isFullLine(run) || isLastLine) ? `${lead}${MASK}${trail}` : line;
  });
  return masked.join("\n");
}

/** A search fragment may also start or end in the middle of a token, which masking would then not recognise. */
export function maskFragment(fragment: string): string {
  const words = maskKeyLines(fragment).split(/([^\w+/=.~-]+)/);
  const couldBeCut = (word: string, index: number): boolean =>
    (index === 0 || index === words.length - 1) && word.length >= MIN_SECRET_PART;
  return words.map((word, index) => (couldBeCut(word, index) ? "…" : word)).join("");
}
