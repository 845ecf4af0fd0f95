import { randomBytes } from "node:crypto";
import { describe, expect, it } from "vitest";
import { changed } from "./support/github.ts";
import { startWorld } from "./support/world.ts";

const { github, setUp } = await startWorld();

const secret = randomBytes(18).toString("hex");
const keyLines = Array.from({ length: 3 }, () => `K9X${randomBytes(48).toString("base64").slice(3).toUpperCase()}`);
const marker = (edge) => `-----${edge} RSA PRIVATE KEY-----`;
const jwt = `eyJ${secret}.${secret}.${secret}`;
const FILES = {
  config: `debug=false\nauth=ghp_${secret}\nurl=postgres://app:${secret}@db/main\nport=80\n`,
  "one-line.json": `{"name":"é","token":"ghp_${secret}","port":80}`,
  "key.pem": ["# ours", marker("BEGIN"), "Proc-Type: 4,ENCRYPTED", "", ...keyLines, marker("END"), ""].join("\r\n"),
  "pretty.json": `\uFEFF{\r\n  "note": "[plane-redacted:jwt] é",\r\n  "jwt": "${jwt}"\r\n}`,
  "joined.js": [marker("BEGIN"), ...keyLines, marker("END")].map((line, at) => `add("${line}", ${at});\n`).join(""),
  "two-keys": ["# first", ""].map((line) => [marker("BEGIN"), ...keyLines, marker("END"), line].join("\n")).join("\n"),
  "latin-1": Buffer.from(`caf\xe9\nghp_${secret}\n`, "latin1"),
};
const { repo, agent } = await setUp(FILES);
await repo.branch("work");

const edit = (path, ...pairs) =>
  agent.call("commit_files", {
    branch: "work",
    message: "Edit",
    files: [{ path, edits: pairs.map(([find, replace]) => ({ find, replace })) }],
  });

describe("an edit", () => {
  it.each([
    ["config", `auth=ghp_${secret[0]}`, "auth=ghp_z"],
    ["config", `${secret.at(-1)}@db`, "z@db"],
    ["config", secret.slice(3, 12), "zzzzzzzzz"],
    ["key.pem", keyLines[1].slice(0, 9), "zzzzzzzzz"],
    ["latin-1", `ghp_${secret[0]}`, "ghp_z"],
  ])("of %s gets the same answer for a right guess and a wrong one (%#)", async (path, ...guesses) => {
    const answers = [];
    for (const guess of guesses) {
      const { error, written, sent } = await edit(path, [guess, guess]);
      answers.push({ error, written, requests: sent.length });
    }
    expect(answers[0]).toEqual(answers[1]);
    expect(answers[0]).toMatchObject({ error: { field: expect.stringContaining("edits") }, written: [] });
  });

  it.each([
    ["takes away what announces a secret", "config", "postgres://app:", "app "],
    ["takes away what follows one", "config", "@db", " db"],
    ["matches part of a mask", "config", "github-token]", ""],
    ["joins the line before", "config", "false\n", "false"],
    ["joins the line after", "config", "\nport", "port"],
    ["joins the field after", "one-line.json", '","port"', '""port"'],
    ["comes between the lines of a key", "joined.js", ", 2);\n", ", 2);\n//\n"],
    ["changes a field inside a key", "joined.js", " 2)", " 3)"],
    ["joins the field before", "one-line.json", '"é",', '"é"'],
    ["makes the file binary", "config", "false", "\0"],
    ["parts a key from its first line", "key.pem", "ENCRYPTED", "x ".repeat(200)],
  ])("is refused if it %s", async (_what, path, find, replace) => {
    expect(await edit(path, [find, replace])).toMatchObject({ code: "MASKED_CONTENT", written: [] });
  });

  it("beside a secret keeps it byte for byte, and masked", async () => {
    const changes = {
      config: [
        ["false\nauth=", "true\nadded=1\nauth="],
        ["@db/main\nport=80", "@db/main\nport=443"],
        ["\nurl=", "\nbetween=two secrets\nurl="],
      ],
      "one-line.json": [
        ["é", "ü"],
        [":80", ":443"],
      ],
      "pretty.json": [
        ['"\r\n}', '",\r\n  "added": 1\r\n}'],
        [" é", " ü"],
      ],
      "two-keys": [["# first", "# second"]],
      "key.pem": [["# ours", "# theirs"]],
    };
    for (const [path, pairs] of Object.entries(changes)) {
      expect((await edit(path, ...pairs)).error).toBeUndefined();
      const expected = pairs.reduce((text, pair) => text.replace(...pair), FILES[path]);
      expect(String((await repo.read("work"))[path].bytes)).toBe(expected);
      const read = await agent.must("get_file", { path, ref: "work" });
      expect([secret, ...keyLines].filter((hidden) => read.content.includes(hidden))).toEqual([]);
      expect(read).not.toHaveProperty("sha");
    }
  });

  it("shows its approver no secret on a line that it changes", async () => {
    const { agent } = await setUp({ a: '{"db":"postgres://app:swordfish@db","port":80}' });
    const files = [{ path: "a", edits: [{ find: ":80", replace: ":443" }] }];
    const { text } = await agent.held("commit_files", { branch: "main", message: "Edit", files });
    expect(text).toContain('+{"db":"postgres://app:[plane-redacted:url-password]@db","port":443}');
    expect(text).not.toContain("swordfish");
  });
});

describe("a search", () => {
  it("answers a right guess at a secret as it does a wrong one", async () => {
    const right = await agent.call("search_code", { query: secret.slice(4, 20), limit: 1 });
    expect(right.sent.filter(({ line }) => line.includes("/blobs/")).length).toBeGreaterThan(1);
    expect(right.data).toEqual({ items: [], cursor: null });
    expect(await agent.must("search_code", { query: "zzzzzzzz", limit: 1 })).toEqual(right.data);
  });

  it("shows nothing of a fragment that GitHub cut between a secret and what marks it", async () => {
    const { agent } = await setUp({ ".env": "DB=Host=db;Password=swordfish;Timeout=5" });
    const text_matches = [{ fragment: "word=swordfish;Timeout=5" }];
    github.fake(
      /\/search\/code/,
      changed((found) => ({ ...found, items: found.items.map((item) => ({ ...item, text_matches })) })),
    );
    expect((await agent.must("search_code", { query: "timeout" })).items).toEqual([
      {
        path: ".env",
        lines: [{ number: 1, text: "DB=Host=db;Password=[plane-redacted:connection-password];Timeout=5" }],
      },
    ]);
    expect((await agent.must("search_code", { query: "swordfish" })).items).toEqual([]);
  });
});
