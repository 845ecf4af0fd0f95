import { applyD1Migrations, reset } from "cloudflare:test";
import { env } from "cloudflare:workers";

/**
 * An empty, migrated D1, and a binding to it that notes each round trip's SQL in `trips`.
 * `intercept(send, sql)` stands between the store and the database, to delay or fail a trip.
 */
export async function freshDatabase() {
  await reset();
  await applyD1Migrations(env.DB, env.MIGRATIONS);
  const database = {
    raw: env.DB,
    trips: [],
    intercept: undefined,
    all: async (sql, ...values) =>
      (
        await env.DB.prepare(sql)
          .bind(...values)
          .all()
      ).results,
    binding: {
      prepare: (sql) => ({ bind: (...values) => ({ sql, values }) }),
      batch(statements) {
        const text = statements.map(({ sql }) => sql).join(";\n");
        const send = () => env.DB.batch(statements.map(({ sql, values }) => env.DB.prepare(sql).bind(...values)));
        database.trips.push(Object.assign(statements, { text }));
        return database.intercept ? database.intercept(send, text) : send();
      },
    },
  };
  return database;
}
