const MASK = "[plane-redacted:private-key]";

/** After a hunk's position git repeats an earlier line, cut at 80 characters, where masking may no longer know a secret. */
const HUNK_HEADER = /^@@ [-+\d, ]{1,60} @@/;

/** A line that holds base64 and nothing else but a diff's marker, indentation, a comment sign or quoting. */
const BASE64_LINE = /^([-+ ]?(?:[\s"'`#*>]|\/\/ ){0,80})([A-Za-z0-9+/]{2,76}={0,2})((?:\\[rn]|[\s"'`,;+\\]){0,20})$/;

/** PEM wraps at 64 characters, OpenSSH at 70 and MIME at 76. */
const FULL_LINE_LENGTHS = [64, 70, 76];

/** Both cases rule out a hexadecimal digest, and keep an ordinary word from hiding behind the mask. */
const looksEncoded = (run: string): boolean => run.length % 2 === 0 && /[a-z]/.test(run) && /[A-Z]/.test(run);

/**
 * The gateway knows a private key by its BEGIN line, but a hunk or the end of a log may start below it.
 * This masks the lines that could be a key's body, unless the text shows that they belong to something public.
 */
export function maskHunks(text: string): string {
  let inPublicBlock = false;
  let afterFullLine = false;
  const lines = text.split("\n").map((line) => HUNK_HEADER.exec(line)?.[0] ?? line);
  const masked = lines.map((line, index) => {
    if (line.startsWith("@@") || line.includes("-----END ")) inPublicBlock = false;
    if (line.includes("-----BEGIN ")) inPublicBlock = !line.includes("PRIVATE KEY");
    const [, lead, run = "", trail] = BASE64_LINE.exec(line) ?? [];
    const isFullLine = FULL_LINE_LENGTHS.includes(run.length) && looksEncoded(run);
    const next = lines[index + 1] ?? "@@";
    // A key's shorter last line comes before its END line, or at the end of a hunk.
    const nearsEnd = next.startsWith("@@") || index === lines.length - 2;
    const couldBeLast = /-----END [A-Z ]{0,30}PRIVATE/.test(next) || (afterFullLine && nearsEnd);
    afterFullLine = isFullLine;
    return !inPublicBlock && (isFullLine || (couldBeLast && looksEncoded(run))) ? `${lead}${MASK}${trail}` : line;
  });
  return masked.join("\n");
}

/** The same for text that is not a diff, where a leading + belongs to the base64. Each line is read as a context line. */
export function maskKeyLines(text: string): string {
  return maskHunks(` ${text.replaceAll("\n", "\n ")}`)
    .slice(1)
    .replaceAll("\n ", "\n");
}
