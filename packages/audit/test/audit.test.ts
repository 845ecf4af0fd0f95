import { randomBytes } from "node:crypto";
import { createRedactor } from "@plane/redact";
import { describe, expect, it } from "vitest";
import {
  argumentShape,
  auditEntry,
  createSealer,
  formatCheckpoint,
  parseCheckpoint,
  sealRows,
  verifyChain,
} from "../src/index.ts";

const secret = randomBytes(20).toString("hex");
const redactor = createRedactor({ values: [secret] });
const entry = (fields) =>
  auditEntry(
    {
      at: 0,
      kind: "call",
      tool_id: "demo.read",
      decision: "allow",
      decision_reason: "Allowed [agent-grant]",
      status: "success",
      ...fields,
    },
    redactor,
  );

describe("a row", () => {
  it("keeps the shape of arguments, and the values of identifiers alone", () => {
    const args = {
      owner: "acme",
      number: 7,
      files: [1, 2, 3],
      body: "x".repeat(5120),
      amount: 9,
      inputs: { a: 1 },
      repo: { not: "a name" },
    };
    expect(argumentShape(args, ["owner", "number", "repo"])).toEqual({
      owner: "acme",
      number: 7,
      files: "<array:3>",
      body: "<string:5120>",
      amount: "<number>",
      inputs: "<object:1>",
      repo: "<object:1>",
    });
  });

  it("stays small and masked whatever a caller sent", () => {
    const long = (length) => `${"x".repeat(length - 20)} ${secret} ${"y".repeat(100_000)}`;
    const fields = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`${at}${long(80)}`, 1]));
    const row = entry({
      tool_id: long(200),
      user_id: long(200),
      resource: long(500),
      decision_reason: `${long(2000)} [registry]`,
      arguments: argumentShape(fields, []),
      made: { id: secret },
    });

    expect(JSON.stringify(row).length).toBeLessThan(8000);
    expect(JSON.stringify(row)).not.toContain(secret.slice(0, 10));
    expect(row.decision_reason).toMatch(/\[registry\]$/);
  });

  it("keeps facts up to 4 KB, and calls larger ones unknown", () => {
    const facts = { path: Array.from({ length: 500 }, (_, at) => `docs/${at}.md`), branch: [secret], release: [] };
    expect(entry({ targets: [{ resource: "acme/site", environment: "development", facts }] }).targets[0].facts).toEqual(
      { path: null, branch: [expect.stringContaining("plane-redacted")], release: [] },
    );
  });
});

describe("the chain", async () => {
  const key = randomBytes(32).toString("hex");
  const unsealed = [1, 2, 3, 4, 5].map((seq) => ({ ...entry({ duration_ms: seq }), seq, seal: null }));
  const links = await sealRows(await createSealer(key), { seq: 0, seal: "" }, unsealed);
  const [a, b, c, d, e] = unsealed.map((row, at) => ({ ...row, ...links[at] }));

  it("holds whatever the order of a row's fields, and with a field that a later release adds", async () => {
    const reordered = Object.fromEntries(Object.entries(c).reverse());
    expect(await verifyChain([a, b, reordered, { ...d, added: null }, e], { key, checkpoint: links[2] })).toEqual({
      sealed: 5,
      unsealed: 0,
      head: links[4],
    });
  });

  it.each([
    ["changed", 3, [a, b, { ...c, status: "denied" }, d, e]],
    ["changed", 3, [a, b, { ...d, seq: 3 }, { ...e, seq: 4 }]],
    ["removed", 1, [b, c, d, e]],
    ["removed", 3, [a, b, d, c, e]],
    ["inserted", 2, [a, b, b, c, d, e]],
    ["cut", 4, [a, b, c]],
    ["cut", 5, [a, b, c, d, { ...e, seal: null }]],
    ["cut", 1, []],
  ])("finds a %s row at %i", async (kind, seq, rows) => {
    expect((await verifyChain(rows, { key, checkpoint: links[4] })).broken).toMatchObject({ kind, seq });
  });

  it("says that the key may be the cause when the very first seal fails", async () => {
    expect((await verifyChain([a, b], { key: "another" })).broken.message).toContain("key");
  });

  it("can be checked from a checkpoint onwards", async () => {
    const from = parseCheckpoint(` ${formatCheckpoint(links[2])}\n`);
    expect(await verifyChain([{ ...a, status: "denied" }, c, d, e], { key, from })).toEqual({
      sealed: 2,
      unsealed: 0,
      head: links[4],
    });
    expect(parseCheckpoint("3:short")).toBeUndefined();
  });
});
