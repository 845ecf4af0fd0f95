import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export async function migrate(db, folder) {
  await db.exec(
    "CREATE TABLE IF NOT EXISTS d1_migrations (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL)",
  );
  const applied = (await db.prepare("SELECT name FROM d1_migrations").all()).results.map((row) => row.name);
  for (const name of readdirSync(folder)
    .sort()
    .filter((file) => !applied.includes(file))) {
    const statements = readFileSync(join(folder, name), "utf8")
      .split(/;\n/)
      .filter((text) => text.trim());
    await db.batch([
      ...statements.map((text) => db.prepare(text)),
      db.prepare("INSERT INTO d1_migrations (name) VALUES (?)").bind(name),
    ]);
  }
}
