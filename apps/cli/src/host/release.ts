import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";

/** The part of the Worker's `wrangler.json` that the command acts on. The rest goes to Wrangler unread. */
export interface WorkerConfig {
  name: string;
  main: string;
  compatibility_date: string;
  compatibility_flags?: string[];
  triggers: { crons: string[] };
  assets: { directory: string; binding: string; run_worker_first: boolean };
  d1_databases: [{ binding: string; database_name: string; migrations_dir: string }];
}

/** The configuration of the Worker that this command ships, with absolute paths to its bundle, console and migrations. */
export function shippedConfig(): WorkerConfig {
  const path = createRequire(import.meta.url).resolve("#wrangler.json");
  const config: WorkerConfig = JSON.parse(readFileSync(path, "utf8"));
  const absolute = (relative: string): string => resolve(dirname(path), relative);
  const [database] = config.d1_databases;
  return {
    ...config,
    main: absolute(config.main),
    assets: { ...config.assets, directory: absolute(config.assets.directory) },
    d1_databases: [{ ...database, migrations_dir: absolute(database.migrations_dir) }],
  };
}
