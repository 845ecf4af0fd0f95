import { expect, it } from "vitest";
import { maskHunks, maskKeyLines } from "../src/git/fragments.ts";
import { appKeys } from "./host.ts";

const { privateKey, publicKey } = appKeys();
const pem = privateKey.export({ type: "pkcs1", format: "pem" }).trim();
const lines = pem.split("\n");
const body = lines.slice(1, -1);
const leaked = (text) =>
  body.filter((line) => line.length >= 12 && [line.slice(0, 12), line.slice(-12)].some((end) => text.includes(end)));

it.each([
  ["as it is", (line) => line],
  ["indented in YAML", (line) => `    ${line}\r`],
  ["as joined strings", (line) => `  "${line}\\n" +`],
  ["in a comment", (line) => `# ${line}`],
  ["in a comment with slashes", (line) => `// ${line}`],
])("masks a hunk that starts at any line of a key written %s", (_how, write) => {
  for (let start = 2; start < lines.length; start++) {
    const shown = lines.slice(start, start + 5).map((line, index) => " -+"[index % 3] + write(line));
    // Git repeats an earlier line in a hunk's header.
    const masked = maskHunks([`@@ -9,4 +9,4 @@ ${write(lines[Math.max(1, start - 3)])}`, ...shown].join("\n"));
    expect(leaked(masked)).toEqual([]);
    expect(masked.split("\n")).toHaveLength(shown.length + 1);
  }
});

it("does not take the + that starts a key's line for a diff's marker", () => {
  expect(maskKeyLines(`text\n+${body[1].slice(1)}\n more`)).toBe("text\n[plane-redacted:private-key]\n more");
});

it("leaves code, digests and public blocks alone", () => {
  const publicLines = publicKey
    .export({ type: "spki", format: "pem" })
    .split("\n")
    .map((line) => `+${line}`);
  const hunk = [
    "@@ -1 +1 @@",
    "+return",
    `+${"ab12".repeat(16)}`,
    `-  integrity sha512-${"aB3d".repeat(21)}aa==`,
    ...publicLines,
  ].join("\n");
  expect(maskHunks(hunk)).toBe(hunk);
});

it("lets no command hide behind a line that it masks", () => {
  const masked = maskHunks(`+# ${body[1]}\n+reboot\n+Shutdown\n+# -----END OF FILE`);
  expect(masked).toBe("+# [plane-redacted:private-key]\n+reboot\n+Shutdown\n+# -----END OF FILE");
});
