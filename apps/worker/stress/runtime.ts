import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { convertV4MiniflareOptions, Log, LogLevel, Miniflare } from "miniflare";
import { migrate } from "../../cli/src/host/migrate.ts";
import { LOOPBACK_ONLY } from "../test/support/plane.ts";
import config from "../wrangler.json" with { type: "json" };
import { type Outgoing, type Received, send } from "./http.ts";

const root = join(import.meta.dirname, "..");

export type D1Fault = `${"fail" | "stall"} ${"before" | "after"} commit` | "overloaded";

/** What the Workers meet. */
export interface Weather {
  seed: number | string;
  /** How far their clock is ahead of the real one. */
  shiftMs: number;
  /** The least and the most that is added to a D1 round trip. */
  latencyMs: [number, number];
  faults: Partial<Record<D1Fault, number>>;
}

/** One Worker's counts since it started. */
export interface Tally {
  requests: number;
  unfinished: number;
  batchesSent: number;
  batchesAnswered: number;
}

export interface RuntimeOptions {
  /** The settings and secrets of each Worker. All of them share one database. */
  workers: Record<string, string>[];
  weather: Weather;
  onLog: (line: string) => void;
  bundle?: string | undefined;
  dataFolder?: string;
}

export interface Runtime {
  /** The Workers' clock. */
  now(): number;
  /** When each kill so far happened, by `performance.now()`. */
  kills: number[];
  /** Waits while the runtime is down. */
  send(worker: number, outgoing: Outgoing): Promise<Received>;
  cron(worker: number): Promise<unknown>;
  tally(worker: number): Promise<Tally>;
  /** Waits until no Worker has work left, and gives how much was left when it gave up. */
  settle(): Promise<number>;
  change(weather: Partial<Weather>): Promise<void>;
  /** SIGKILL, at once. It comes back on the same files, and finds that so much time has passed. */
  kill(downMs: number): Promise<void>;
  stop(): Promise<void>;
}

/** Work lives on for 30 s after its reply. */
const SETTLE_MS = 35_000;

export async function startRuntime(options: RuntimeOptions): Promise<Runtime> {
  const { workers, onLog, dataFolder, bundle = join(root, config.main) } = options;
  let { weather } = options;
  const kills: number[] = [];
  let restarted = (): void => {};

  // Miniflare does not hand out its workerd, but Node announces every process that this one starts.
  const children: ChildProcess[] = [];
  const adopt = (message: unknown): unknown => children.push((message as { process: ChildProcess }).process);
  subscribe("child_process", adopt);

  const module = (name: string, file = join(import.meta.dirname, name)) =>
    ({ type: "ESModule", path: join(import.meta.dirname, name), contents: readFileSync(file, "utf8") }) as const;
  const compatibilityDate = config.compatibility_date;
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      host: "127.0.0.1",
      port: 0,
      cf: false,
      log: new Log(LogLevel.ERROR),
      resourcePersistencePath: dataFolder,
      handleStructuredLogs: ({ message }) => onLog(message),
      unsafeHandleRuntimeRestart: () => restarted(),
      workers: [
        ...workers.map((bindings, at) => ({
          name: `plane-${at}`,
          modulesRoot: import.meta.dirname,
          modules: [module("faulty-worker.js"), module("random.js"), module("worker.js", bundle)],
          compatibilityDate,
          d1Databases: { DB: "plane" },
          bindings,
          outboundService: "loopback-only",
          // With no proxy in between, a client's hanging up reaches the Worker itself.
          unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
        })),
        { name: "loopback-only", modules: true, script: LOOPBACK_ONLY, compatibilityDate },
      ],
    }),
  );

  async function configure(): Promise<string[]> {
    return Promise.all(
      workers.map(async (_, at) => {
        const { origin } = await miniflare.unsafeGetDirectURL(`plane-${at}`);
        const body = { ...weather, seed: `${weather.seed} ${at} ${kills.length}` };
        const { lost } = await send(origin, { method: "PUT", path: "/control", body });
        if (lost) throw new Error(`Worker ${at} did not start`);
        return origin;
      }),
    );
  }

  async function stop(): Promise<void> {
    unsubscribe("child_process", adopt);
    await miniflare.dispose();
  }

  let origins = miniflare
    .getD1Database("DB")
    .then((db) => migrate(db, join(root, config.d1_databases[0]?.migrations_dir ?? "")))
    .then(configure);
  await origins.catch((error) => stop().then(() => Promise.reject(error)));

  const sendTo: Runtime["send"] = async (worker, outgoing) => send((await origins)[worker] as string, outgoing);
  const tally: Runtime["tally"] = async (worker) =>
    JSON.parse((await sendTo(worker, { method: "GET", path: "/control" })).text ?? "");

  return {
    now: () => Date.now() + weather.shiftMs,
    kills,
    send: sendTo,
    cron: (worker) => sendTo(worker, { method: "POST", path: "/control" }),
    tally,
    stop,

    async settle() {
      for (const began = performance.now(); ; await sleep(50)) {
        const tallies = await Promise.all(workers.map((_, at) => tally(at)));
        const left = tallies.reduce((sum, { unfinished }) => sum + unfinished, 0);
        if (left === 0 || performance.now() - began > SETTLE_MS) return left;
      }
    },

    async change(changes) {
      await origins;
      weather = { ...weather, ...changes };
      await configure();
    },

    async kill(downMs) {
      const workerd = children.findLast((child) => /workerd(?:\.exe)?$/.test(child.spawnfile));
      const back = new Promise<void>((resolve) => {
        restarted = resolve;
      });
      if (!workerd?.kill("SIGKILL")) throw new Error("there is no workerd of this run's to kill");
      kills.push(performance.now());
      origins = back.then(() => {
        weather = { ...weather, shiftMs: weather.shiftMs + downMs };
        return configure();
      });
      await origins;
    },
  };
}
