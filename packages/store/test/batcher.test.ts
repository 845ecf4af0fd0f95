import { expect, it } from "vitest";
import { createBatcher } from "../src/batcher.ts";
import { openDatabase, rowsOf, sql } from "../src/database.ts";
import { freshDatabase } from "./support/d1.ts";

const parsing = (inputs) => ({
  statements: inputs.map((text) => sql`SELECT json(${text}) AS parsed`),
  read: (results) => results.map((result) => rowsOf(result)[0].parsed),
});

async function setUp() {
  const database = await freshDatabase();
  const batcher = createBatcher(openDatabase(database.binding));
  return { database, batcher, submit: (text, lingerMs) => batcher.submit(parsing, text, lingerMs) };
}

const numbers = (count) => Array.from({ length: count }, (_, at) => String(at));

it("sends the jobs that arrive during a batch together, and gives each its own answer", async () => {
  const { database, submit } = await setUp();
  database.intercept = (send) => scheduler.wait(5).then(send);

  expect(await Promise.all(numbers(100).map((text) => submit(text)))).toEqual(numbers(100));
  expect(database.trips.map((trip) => trip.length)).toEqual([1, 64, 35]);
});

it("lets a lingering job ride on the next batch, or on a flush", async () => {
  const { database, batcher, submit } = await setUp();

  expect(await Promise.all([submit("1", 60_000), submit("2")])).toEqual(["1", "2"]);
  expect(await Promise.all([submit("3", 60_000), batcher.flush()])).toEqual(["3", undefined]);
  expect(await submit("4", 1)).toBe("4");
  expect(database.trips).toHaveLength(3);
});

it("fails a bad job alone", async () => {
  const { submit } = await setUp();
  const outcomes = await Promise.allSettled(["1", "2", "not json", "4"].map((text) => submit(text)));

  expect(outcomes).toMatchObject([
    { value: "1" },
    { value: "2" },
    { reason: { code: "STORE_UNAVAILABLE" } },
    { value: "4" },
  ]);
});

it("does not send again to a database that is overloaded", async () => {
  const { database, submit } = await setUp();
  database.intercept = () => Promise.reject(new Error("D1_ERROR: D1 DB is overloaded. Too many requests queued."));

  await expect(submit("1")).rejects.toMatchObject({ code: "STORE_UNAVAILABLE" });
  expect(database.trips).toHaveLength(1);
});

it("goes on without a leader that never comes back", async () => {
  const { database, submit } = await setUp();
  database.intercept = (send) => (database.trips.length === 1 ? new Promise(() => {}) : send());
  const stranded = submit("0");

  expect(await Promise.all([submit("1"), submit("2")])).toEqual(["1", "2"]);
  expect(await stranded).toBe("0");
});
