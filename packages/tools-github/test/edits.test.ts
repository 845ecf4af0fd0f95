import { fromBase64, toBase64 } from "@plane/registry";
import { describe, expect, it } from "vitest";
import { blobId, toText } from "../src/bytes.ts";
import { fileRequests } from "../src/git/changes.ts";
import { signed } from "../src/git/commit.ts";
import { applyEdits } from "../src/git/edits.ts";
import { maskedText, unmasked } from "../src/git/masked-text.ts";

const where = { path: "a.txt", field: "files[0]" };
const edit = (file, ...pairs) =>
  Buffer.from(
    applyEdits(
      Buffer.from(file),
      pairs.map(([find, replace]) => ({ find, replace })),
      where,
      { redact: (text) => text, wouldChange: () => false },
    ).bytes,
  );

describe("edits", () => {
  it("apply in order, and take the replacement literally", () => {
    expect(edit("one é two", ["one", "$& $1"], ["$1 é", "ü"]).toString()).toBe("$& ü two");
  });

  it("keep every other byte: a byte order mark, Latin-1, mixed line ends, no last line break", () => {
    const around = (middle) => Buffer.from([0xef, 0xbb, 0xbf, 0xe9, 13, 10, ...Buffer.from(middle), 10, 0xff, 0]);
    expect(edit(around("old"), ["old", "new"])).toEqual(around("new"));
  });

  it("follow a file's CRLF line ends", () => {
    expect(edit("a\r\nb\r\nc\r\n", ["a\nb", "a\nx\nb"], ["c\r\n", "d\r\n"]).toString()).toBe("a\r\nx\r\nb\r\nd\r\n");
  });

  it.each([
    ["missing", "UPSTREAM_CONFLICT"],
    ["aa", "INVALID_ARGUMENTS"],
  ])("refuse to guess where %s is", (find, code) => {
    expect(() => edit("x aaa", ["x", "y"], [find, ""])).toThrow(
      expect.objectContaining({ code, details: expect.objectContaining({ field: "files[0].edits[1].find" }) }),
    );
  });
});

it.each([
  ["a\r\nk=<one>\r\nb", ["k=<one>"]],
  ['"a","<one>","b","<two>","c"', ['"<one>","b","<two>"']],
  ["a\n<one\n\ntwo> x\nb", ["<one\n\ntwo> x"]],
  ['<one\ntwo>","b","<three>', ["<one", 'two>","b","<three>']],
  ["<one>\n<two>", ["<one>", "<two>"]],
  ["<one\rtwo>", ["<one\rtwo>"]],
  ["[plane-redacted:secret]\n<one>", ["<one>"]],
])("fixes the passages around the secrets in %j, and gives the text back whole", (text, passages) => {
  const shown = text.replace(/<[^>]*>/g, (secret) => `[plane-redacted:secret]${secret.replace(/[^\r\n]/g, "")}`);
  const file = maskedText(text, shown);
  expect(file.fixed.map(({ real }) => real)).toEqual(passages);
  expect(unmasked(file)).toBe(text);
});

it.each([
  [[{ path: "a" }], [0]],
  [[{ path: "a", content: "", delete: true }], [0]],
  [[{ path: "a", content: "", edits: [{ find: "a", replace: "" }] }], [0]],
  [[{ path: "a", content: "not base64!", encoding: "base64" }], [0, "content"]],
  [[{ path: "a", content: "\uD83D" }], [0, "content"]],
  [
    [
      { path: "a", content: "" },
      { path: "a", delete: true },
    ],
    [1, "path"],
  ],
  [
    [
      { path: "a/b", content: "" },
      { path: "a", content: "" },
    ],
    [1, "path"],
  ],
])("refuses the files %j, naming the field", (files, path) => {
  expect(fileRequests.safeParse(files).error.issues).toMatchObject([{ path }]);
});

it.each([
  ["fix: a", "fix: a\n\nPlane-Agent: bot"],
  ["Fix\n\nWhy.\n", "Fix\n\nWhy.\n\nPlane-Agent: bot"],
  ["Fix\n\nRefs: 12", "Fix\n\nRefs: 12\nPlane-Agent: bot"],
  ["Fix\r\n\r\nplane-agent : another", "Fix\n\nPlane-Agent: bot"],
])("signs the message %j with the caller alone", (message, expected) => {
  expect(signed(message, "bot")).toBe(expected);
});

it("converts bytes without loss, and hashes them as git does", async () => {
  const bytes = Uint8Array.from({ length: 20_000 }, (_, index) => index * 7);
  expect(toBase64(bytes)).toBe(Buffer.from(bytes).toString("base64"));
  expect(fromBase64(toBase64(bytes))).toEqual(bytes);
  expect([Buffer.from("\uFEFFé"), Buffer.from([0xe9]), Buffer.from("a\0")].map(toText)).toEqual([
    "\uFEFFé",
    undefined,
    undefined,
  ]);
  expect(await blobId(Buffer.from("hello\n"))).toBe("ce013625030ba8dba906f756967f9e9ca394464a");
});
