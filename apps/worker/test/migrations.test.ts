import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";

const folder = join(import.meta.dirname, "../../../packages/store/migrations");

// Each of these has failed on hosted D1 after passing locally.
it.each(readdirSync(folder))("%s has no carriage return, trigger or transaction", (name) => {
  expect(readFileSync(join(folder, name), "utf8")).not.toMatch(/\r|CREATE\s+TRIGGER|^\s*BEGIN/im);
});
