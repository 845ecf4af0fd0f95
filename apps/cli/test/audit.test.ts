import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { seedHistory } from "./support/history.ts";
import { CONTROL, HOSTILE, startSession, until } from "./support/session.ts";

const { plane, cli } = await startSession();
const FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "＝1", "a;=1", 'a\n"=1', 'say "hi", twice', HOSTILE];
await seedHistory(plane.db, 2300, (at) => (at < FORMULAS.length ? { agent_id: "odd", user_id: FORMULAS[at] } : {}));
await plane.db.prepare("UPDATE audit SET resource = user_id WHERE agent_id = 'odd'").run();
await plane.cron();
await seedHistory(plane.db, 3);

const exported = await cli.must("audit", "export");
const lines = exported.trimEnd().split("\n");
const rows = lines.map((line) => JSON.parse(line));
const checkpointAt = (seq) => `${seq}:${rows[seq - 1].seal}`;
const sealed = rows.filter(({ seal }) => seal).length;

describe("listing", () => {
  it("filters, keeps each row on one line, and says when there is more", async () => {
    const { stdout, output } = await cli.run("audit", "--agent", "odd", "--since", "1h", "--limit", "10");
    expect(stdout.trimEnd().split("\n")).toHaveLength(11);
    expect(output).not.toMatch(CONTROL);
    expect(output).toContain("There are more");
    expect(await cli.json("audit", "--limit", "1500")).toHaveLength(1500);
    expect(await cli.must("audit", "show", "20")).toContain("target: acme/site in development  branch=main");
  });
});

describe("export", () => {
  it("has every row, oldest first, exactly as the plane holds it", async () => {
    expect(rows.map(({ seq }) => seq)).toEqual(Array.from({ length: sealed + 3 }, (_, at) => at + 1));
    expect(rows.filter(({ agent_id }) => agent_id === "odd").map(({ user_id }) => user_id)).toEqual(FORMULAS);
    expect(exported).not.toMatch(CONTROL);
  });

  it("writes CSV in which no cell is a formula, whatever the separator", async () => {
    await cli.must("audit", "export", "--agent", "odd", "--out", "odd.csv");
    const text = readFileSync(join(cli.folder, "odd.csv"), "utf8");
    const cells = parse(text, { columns: true, bom: true }).map(({ user_id }) => user_id);
    expect(cells.slice(0, 4)).toEqual(["'=1+1", "'+1", "'-1", "'@SUM(A1)"]);
    expect(cells.at(-2)).toBe('say "hi", twice');
    expect(text.split(/[,;\t\n]/).filter((cell) => /^[ "]*[=+\-@＝]/.test(cell))).toEqual([]);
  });

  it("leaves no file behind when it fails", async () => {
    expect(await cli.run("audit", "export", "--out", "failed.jsonl", { env: { ADMIN_TOKEN: "wrong" } })).toMatchObject({
      code: 1,
    });
    expect(readdirSync(cli.folder).filter((name) => name.startsWith("failed"))).toEqual([]);
  });

  it("ends quietly when its reader goes away", async () => {
    const running = cli.start("audit", "export");
    running.child.stdout.once("data", () => running.child.stdout.destroy());
    expect(await running.ended).toMatchObject({ code: 0, stderr: "" });
  });
});

describe("verify", () => {
  const verify = (input, ...flags) => cli.json("audit", "verify", "-", ...flags, { input: input.join("\n") });
  const first = lines.slice(0, 60);
  const intact = { intact: true, broken: null, sealed, unsealed: 3, stalled: false, checkpoint: checkpointAt(sealed) };

  it("passes the live rows, and an export however it and the key were saved", async () => {
    expect(await cli.json("audit", "verify")).toEqual(intact);
    const saved = cli.write("saved.jsonl", `\ufeff${lines.join("\r\n")}\r\n\r\n`);
    expect(
      await cli.json("audit", "verify", saved, { env: { PLANE_URL: "", AUDIT_KEY: `"${plane.env.AUDIT_KEY}"\r` } }),
    ).toEqual(intact);
  });

  it.each([
    ["changed", 31, first.with(30, first[30].replace('"allow"', '"deny"'))],
    ["changed", 31, first.with(30, first[30].replace("{", '{"note":"added",'))],
    ["removed", 31, first.toSpliced(30, 1)],
    ["inserted", 5, first.toSpliced(30, 0, first[4])],
    ["cut", 61, first],
  ])("finds a row that was %s", async (kind, seq, input) => {
    expect(await verify(input, "--checkpoint", checkpointAt(100))).toMatchObject({
      intact: false,
      broken: { kind, seq },
    });
  });

  it("fails an export that proves nothing, or whose seals stop over an hour before its rows do", async () => {
    const stripped = rows.slice(0, 60).map((row) => JSON.stringify({ ...row, seal: null }));
    expect(await verify(stripped)).toMatchObject({ intact: false, sealed: 0 });
    expect(await verify(first, "--from", checkpointAt(100))).toMatchObject({ intact: false });
    for (const timestamp of ["2099-01-01T00:00:00.000Z", "never"]) {
      const input = [...first.slice(0, 58), JSON.stringify({ ...rows[58], seal: null, timestamp }), stripped[59]];
      expect(await cli.run("audit", "verify", "-", { input: input.join("\n") })).toMatchObject({ code: 1 });
    }
  });

  it("checks a later export from a checkpoint", async () => {
    const input = await cli.must("audit", "export", "--after", "2200");
    expect(await verify([input], "--from", checkpointAt(2200))).toMatchObject({ intact: true, sealed: sealed - 2200 });
  });

  it.each([
    ["seq,id\r\n1,a\r\n", "a CSV export cannot be verified"],
    [`${lines[0]}\n${lines[1].slice(0, 50)}`, "line 2 of standard input is not valid JSON"],
    [lines[0].replace("{", '{"decision":"deny",'), "line 1 of standard input gives a field twice"],
    [first.join("\r"), "ended by CR alone"],
    ["", "holds no rows"],
    [Buffer.from(`\ufeff${lines[0]}`, "utf16le"), "is not UTF-8"],
  ])("names what is wrong with a file that is no export (%#)", async (input, text) => {
    expect(await cli.run("audit", "verify", "-", { input })).toMatchObject({
      code: 1,
      output: expect.stringContaining(text),
    });
  });

  it.each(["2020-01-01T00:00:00.000Z", "2099-01-01T00:00:00.000Z", "x"])("fails on unsealed rows of %s", async (at) => {
    await plane.db.prepare("UPDATE audit SET timestamp = ? WHERE seal IS NULL").bind(at).run();
    const { code, stdout } = await cli.run("audit", "verify", "--from", checkpointAt(sealed));
    expect({ code, stdout }).toEqual({ code: 1, stdout: expect.stringContaining("sealing has stopped") });
  });

  it("fails on a row changed in the database", async () => {
    await plane.db.prepare("UPDATE audit SET timestamp = '2020-01-01T00:00:00.000Z' WHERE seal IS NULL").run();
    await plane.db.prepare("UPDATE audit SET agent_id = 'other' WHERE seq = 1500").run();
    expect(await cli.run("audit", "verify")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Broken: row 1500"),
    });
  });
});

it("follows new rows, each once, until its reader goes away", async () => {
  await seedHistory(plane.db, 2, () => ({ agent_id: "late" }));
  const running = cli.start("audit", "--follow", "--json", "--agent", "late", "--limit", "1");
  const seen = () => running.stdout.match(/(?<="seq":)\d+/g) ?? [];
  await until(() => expect(seen()).toHaveLength(1));
  await seedHistory(plane.db, 4, (at) => (at % 2 ? { agent_id: "late", timestamp: "2020-01-01T00:00:00.000Z" } : {}));
  await until(() => expect(seen().map((seq) => seq - seen()[0])).toEqual([0, 2, 4]));

  running.child.stdout.destroy();
  await seedHistory(plane.db, 1, () => ({ agent_id: "late" }));
  expect((await running.ended).code).toBe(0);
});
