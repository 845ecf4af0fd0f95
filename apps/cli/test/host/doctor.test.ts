import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { diagnose } from "../../src/host/doctor/diagnose.ts";
import { scratchFolder } from "./support/command.ts";

const folder = scratchFolder();
for (const name of ["0001_a.sql", "0002_b.sql", "README.md"]) writeFileSync(join(folder, name), "");
const now = Date.parse("2030-01-01T00:00:00Z");

/** 1 GB, at 1,000 bytes a row and 10 MB a day. */
const usage = {
  size_bytes: 1e9,
  audit_rows: 1e6,
  audit_rows_last_day: 1e4,
  unsealed_rows: 5,
  first_row_at: "2029-01-01T00:00:00Z",
};

function check(name, { migrations = ["0001_a.sql", "0002_b.sql"], ...database }) {
  const status = { migrations, secrets: [], checks: [], database: { ...usage, ...database } };
  const found = diagnose(status, folder, now).checks.find((each) => each.name === name);
  return `${found.status}: ${found.detail}`;
}

describe("the diagnosis", () => {
  it.each([
    ["migrations", {}, /^ok: up to date at 0002_b.sql/],
    ["migrations", { migrations: ["0001_a.sql"] }, /^failed: not applied: 0002_b.sql; run plane deploy/],
    ["migrations", { migrations: ["0001_a.sql", "0002_b.sql", "0003_c.sql"] }, /^failed: the plane is newer.*0003_c/],
    ["cron", {}, /^ok: 5 audit rows not sealed/],
    ["cron", { unsealed_rows: 10_001 }, /^failed: .*over a day/],
    ["storage", {}, /^ok: 1.00 GB of 10 GB.*full in about 900 days, on 2032-06-19/],
    ["storage", { size_bytes: 9.8e9, audit_rows: 9.8e6 }, /^failed: .*full in about 20 days/],
    ["storage", { size_bytes: 10e9, audit_rows_last_day: 0 }, /^failed: .*full in about 0 days/],
    ["storage", { audit_rows_last_day: 0 }, /^ok: .*not full within 100 years/],
    ["storage", { audit_rows_last_day: 1e6, first_row_at: "2029-12-31T16:00:00Z" }, /full in about 3 days/],
    [
      "storage",
      { size_bytes: 2e5, audit_rows: 0, audit_rows_last_day: 0, first_row_at: null },
      /^ok: 0.2 MB.*not full/,
    ],
    ["storage", { size_bytes: 2e5, audit_rows: 3, audit_rows_last_day: 3 }, /^ok: .*not full/],
  ])("of %s given %j", (name, given, expected) => {
    expect(check(name, given)).toMatch(expected);
  });
});
