// Times each Cloudflare tool through the built Worker in workerd, on small and large inputs, against the fake on loopback.
// Run after a build: node apps/worker/bench/cloudflare.ts
import { randomBytes } from "node:crypto";
import { FakeCloudflare } from "../../../packages/tools-cloudflare/test/fake/index.ts";
import { startPlane } from "../test/support/plane.ts";
import { median, round } from "./support/load.ts";

const RUNS = 9;
const WARM_UPS = 2;
const SIZES = [
  { label: "small", items: 3, bytes: 200 },
  { label: "large", items: 100, bytes: 400_000 },
];

const fake = new FakeCloudflare();
const server = await fake.listen();
const plane = await startPlane({
  env: {
    CLOUDFLARE_API_URL: server.url,
    CLOUDFLARE_API_TOKEN: fake.token,
    CLOUDFLARE_ACCOUNT_ID: fake.accountId,
    PLANE_URL: "https://plane.example.com",
  },
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const source = (bytes, run) =>
  `// ${run}\n${times(bytes / 25, (line) => `export const n${line} = ${line % 10};\n`).join("")}`;

/** Fills the account with `items` of everything, and gives each tool's arguments for a run. */
function scenario({ label: name, items, bytes }) {
  const { workers, zones, storage } = fake;
  const hex = () => randomBytes(16).toString("hex");
  const bindings = times(items, (index) => ({ type: "kv_namespace", name: `KV_${index}`, namespace_id: hex() }));
  const secrets = times(items, (index) => ({ type: "secret_text", name: `S_${index}`, text: hex() }));
  const [stored] = times(items, (index) => zones.add(`${name}${index}.example`));
  const [{ id: namespace_id, entries }] = times(items, (index) => storage.addNamespace(`${name}${index}`));
  const [{ uuid: database_id }] = times(items, (index) => storage.addDatabase(`${name}${index}`));
  const zone = stored.name;
  const record = () => zones.write(stored, { name: hex(), type: "A", content: "192.0.2.1" }).id;
  const value = (run) => {
    entries.set("k", { value: new TextEncoder().encode(source(bytes, -run)) });
    return { namespace_id, key: "k" };
  };
  times(items, (index) => {
    workers.put(`${name}-${index}`);
    workers.put(name, { bindings: [...bindings, ...secrets] });
    record();
    entries.set(`key/${index}`, { value: new Uint8Array() });
    storage.buckets.push({
      name: `${name}-${index}`,
      objects: times(items, (key) => ({ key: `file/${key}`, size: 1 })),
    });
  });
  const limit = 100;
  const rows = `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT ${items * 10}) SELECT i, hex(i) AS h FROM n`;
  return {
    list_workers: () => ({ limit }),
    get_worker: () => ({ name }),
    list_worker_versions: () => ({ name, limit }),
    list_worker_deployments: () => ({ name, limit }),
    list_worker_secrets: () => ({ name, limit }),
    deploy_worker: (run) => ({ name, modules: [{ name: "index.js", content: source(bytes, run) }] }),
    promote_worker_version: () => ({ name, version_id: workers.upload(name, workers.live(name).metadata).id }),
    set_worker_secret: () => ({ name, variable: "S_0", value: hex() }),
    delete_worker_secret: () => {
      workers.changeSecret(name, "GONE", hex());
      return { name, variable: "GONE" };
    },
    rollback_worker: () => ({ name, force: true }),
    delete_worker: () => {
      workers.put("doomed", { bindings });
      return { name: "doomed" };
    },
    list_zones: () => ({ limit }),
    list_dns_records: () => ({ zone, limit }),
    create_dns_record: () => ({ zone, name: hex(), type: "TXT", content: "x".repeat(items * 20) }),
    update_dns_record: () => ({ zone, record_id: record(), ttl: 300 }),
    delete_dns_record: () => ({ zone, record_id: record() }),
    purge_cache: () => ({ zone, files: times(items, (index) => `https://${zone}/${index}`) }),
    list_kv_namespaces: () => ({ limit }),
    list_kv_keys: () => ({ namespace_id, limit }),
    get_kv_value: value,
    put_kv_value: (run) => ({ ...value(run), value: source(bytes, run) }),
    delete_kv_value: value,
    list_d1_databases: () => ({ limit }),
    query_d1: () => ({ database_id, sql: rows }),
    list_r2_buckets: () => ({ limit }),
    list_r2_objects: () => ({ bucket: `${name}-0`, limit }),
  };
}

async function timed(send) {
  const start = performance.now();
  const reply = await send();
  return { reply, ms: performance.now() - start };
}

/** Milliseconds to be held with a preview, if it is, and to run. */
async function measure(agent, tool, args) {
  const manual = (more) => plane.admin("POST", `/admin/tools/${tool}`, { arguments: args, ...more });
  const send = tool === "cloudflare.delete_worker" ? manual : () => agent.call(tool, args);
  const first = await timed(send);
  const { error, data } = first.reply;
  if (error?.approval) await plane.approve(error.approval.id);
  const isHeld = error?.approval || data?.fingerprint;
  const last = isHeld ? await timed(() => send({ fingerprint: data?.fingerprint })) : first;
  if (!last.reply.ok) throw new Error(`${tool}: ${JSON.stringify(last.reply.error)}`);
  return { held: isHeld ? first.ms : undefined, run: last.ms };
}

const typical = (values) => round(median(values), 1);

try {
  await plane.unlimited();
  const agent = await plane.agent({ grants: [{ tool: "cloudflare.*" }] });
  const table = {};
  for (const size of SIZES) {
    for (const [tool, argumentsFor] of Object.entries(scenario(size))) {
      const samples = [];
      for (let run = 1; run <= WARM_UPS + RUNS; run++)
        samples.push(await measure(agent, `cloudflare.${tool}`, argumentsFor(run)));
      fake.reset();
      const kept = samples.slice(WARM_UPS);
      table[tool] = { ...table[tool], [`${size.label} run`]: typical(kept.map(({ run }) => run)) };
      if (kept[0].held) table[tool][`${size.label} held`] = typical(kept.map(({ held }) => held));
    }
  }
  console.log(`Median ms of ${RUNS}. Small: 3 items, 200 bytes. Large: 100 items, 400 KB. "held" builds the preview.`);
  console.table(
    table,
    SIZES.flatMap(({ label }) => [`${label} held`, `${label} run`]),
  );
} finally {
  await plane.stop();
  server.close();
}
