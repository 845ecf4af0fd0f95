import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { afterAll, expect, it } from "vitest";
import { migrate } from "../../src/host/migrate.ts";
import { scratchFolder } from "./support/command.ts";

const folder = scratchFolder();
const miniflare = new Miniflare(
  convertV4MiniflareOptions({ cf: false, modules: true, script: "export default {}", d1Databases: ["DB"] }),
);
afterAll(() => miniflare.dispose());
const db = await miniflare.getD1Database("DB");
const column = async (sql) => (await db.prepare(sql).raw()).flat();

it("applies each migration once, wholly or not at all, and never to a newer release's database", async () => {
  writeFileSync(join(folder, "0001_a.sql"), "CREATE TABLE a (n);\r\nINSERT INTO a VALUES (1);");
  await migrate(db, folder);
  writeFileSync(join(folder, "0002_b.sql"), "INSERT INTO a VALUES (2);\nINSERT INTO missing VALUES (0);\n");
  await expect(migrate(db, folder)).rejects.toThrow(/missing/);
  writeFileSync(join(folder, "0002_b.sql"), "INSERT INTO a VALUES (2);\n");
  await migrate(db, folder);
  expect(await column("SELECT name FROM d1_migrations ORDER BY id")).toEqual(["0001_a.sql", "0002_b.sql"]);

  await db.exec("INSERT INTO d1_migrations (name) VALUES ('0004_d.sql')");
  writeFileSync(join(folder, "0003_c.sql"), "INSERT INTO a VALUES (3);\n");
  expect(await migrate(db, folder)).toEqual({ pending: ["0003_c.sql"], unknown: ["0004_d.sql"] });
  expect(await column("SELECT n FROM a")).toEqual([1, 2]);
});
