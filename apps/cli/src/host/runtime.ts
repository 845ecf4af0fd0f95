import { readFileSync } from "node:fs";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { CliError } from "../errors.ts";
import { migrate } from "./migrate.ts";
import { shippedConfig } from "./release.ts";

export const LOOPBACK = "127.0.0.1";

export interface RuntimeOptions {
  /** The Worker's settings and secrets. */
  variables: Record<string, string>;
  /** Where D1 keeps its files. Without one, nothing outlasts the runtime. */
  dataFolder?: string;
  onLog?: (line: string) => void;
}

export interface Runtime {
  /** A port of the system's choosing, which serves until `listen` is called. */
  url: string;
  listen(port: number): Promise<void>;
  runCrons(): Promise<void>;
  stop(): Promise<void>;
}

/** Runs the shipped Worker in workerd on loopback, on a migrated D1. Miniflare ends workerd when this process exits. */
export async function startRuntime({ variables, dataFolder, onLog }: RuntimeOptions): Promise<Runtime> {
  const config = shippedConfig();
  const [database] = config.d1_databases;
  const script = readFileSync(config.main, "utf8");
  const optionsFor = (port: number): ReturnType<typeof convertV4MiniflareOptions> =>
    convertV4MiniflareOptions({
      host: LOOPBACK,
      port,
      cf: false,
      telemetry: { enabled: false },
      resourcePersistencePath: dataFolder,
      handleStructuredLogs: ({ message }) => onLog?.(message),
      name: config.name,
      modules: true,
      script,
      compatibilityDate: config.compatibility_date,
      compatibilityFlags: config.compatibility_flags,
      d1Databases: { [database.binding]: database.database_name },
      assets: { ...config.assets, routerConfig: { has_user_worker: true } },
      bindings: variables,
    });

  const miniflare = new Miniflare(optionsFor(0));
  try {
    const { unknown } = await migrate(await miniflare.getD1Database(database.binding), database.migrations_dir);
    if (unknown.length > 0)
      throw new CliError(`the database in ${dataFolder} was migrated by a newer release (${unknown.join(", ")})`, {
        hint: "run that release, or set PLANE_STATE_DIR to another folder",
      });
  } catch (error) {
    await miniflare.dispose();
    throw error;
  }
  return {
    url: (await miniflare.ready).origin,
    listen: (port) => miniflare.setOptions(optionsFor(port)),
    async runCrons() {
      const worker = await miniflare.getWorker();
      for (const cron of config.triggers.crons) await worker.scheduled({ cron });
    },
    stop: () => miniflare.dispose(),
  };
}
