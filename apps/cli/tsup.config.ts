import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig } from "tsup";

const WORKER = "../worker";
const ASSETS = "dist/assets";

/** Copies the Worker's configuration with everything that it points to, so that the package needs no checkout. */
function shipWorker(): void {
  const ship = (from: string, to: string): string => {
    cpSync(join(WORKER, from), join(ASSETS, to), { recursive: true });
    return to;
  };
  const config = JSON.parse(readFileSync(join(WORKER, "wrangler.json"), "utf8"));
  const [database] = config.d1_databases;
  ship(`${config.main}.map`, "worker/worker.js.map");
  config.main = ship(config.main, "worker/worker.js");
  config.assets.directory = ship(config.assets.directory, "console");
  database.migrations_dir = ship(database.migrations_dir, "migrations");
  writeFileSync(join(ASSETS, "wrangler.json"), `${JSON.stringify(config, null, 2)}\n`);
}

export default defineConfig({
  entry: ["src/plane.ts"],
  format: "esm",
  target: "node22",
  clean: true,
  // The libraries are built in from source: the command always speaks the protocol of the Worker that it ships.
  noExternal: [/^@plane\//],
  esbuildOptions(options) {
    options.conditions = ["@plane/source"];
  },
  onSuccess: async () => shipWorker(),
});
