import type { Deployment } from "cloudflare/resources/workers/scripts/deployments";
import type { ScriptUpdateParams } from "cloudflare/resources/workers/scripts/scripts";
import { found, hexId, Refusal } from "./http.ts";

/** Wrangler sends `containers`, and reads it back from a version, though the client's types lack it. */
export type Metadata = ScriptUpdateParams.Metadata & { containers?: object[] };
export type Binding = NonNullable<Metadata["bindings"]>[number];

export interface Version {
  id: string;
  number: number;
  created_on: string;
  /** As it was uploaded, with its bindings worked out. */
  metadata: Metadata & { bindings: Binding[] };
  modules: File[];
  hasAssets: boolean;
}

export interface Worker {
  name: string;
  tag: string;
  /** Newest first, like the deployments. */
  versions: Version[];
  deployments: Deployment[];
  /** The settings that belong to no version. */
  settings: Pick<Metadata, "logpush" | "observability" | "tags" | "tail_consumers">;
  routes: string[];
}

const PLACEHOLDER = new File(["export default {};\n"], "index.js", { type: "application/javascript+module" });

/** Where the documentation leaves room, this takes the reading that does the most damage. */
export class WorkerStore {
  readonly all = new Map<string, Worker>();
  /** Custom Domains: the Worker's name by hostname. */
  readonly domains = new Map<string, string>();

  /** By name in any case, or by id. */
  find(name: string): Worker | undefined {
    return (
      this.all.get(name.toLowerCase()) ?? [...this.all.values()].find(({ tag }) => tag === name.replaceAll("-", ""))
    );
  }

  get(name: string): Worker {
    return found(this.find(name), 10007, "This Worker does not exist on your account.");
  }

  newest(name: string): Version {
    return found(this.get(name).versions[0], 10007, "This Worker has no versions.");
  }

  version(name: string, id: string | undefined): Version {
    return found(
      this.get(name).versions.find((version) => version.id === id),
      100146,
      "Version not found.",
    );
  }

  live(name: string): Version {
    return this.version(name, this.get(name).deployments[0]?.versions[0]?.version_id);
  }

  /** `PUT /scripts/NAME`: whatever is not restated is gone, secrets and assets included. */
  put(name: string, metadata: Metadata = {}, modules = [PLACEHOLDER], strict = false): Version {
    const version = this.upload(name, metadata, modules, strict);
    const { logpush, observability, tags, tail_consumers } = metadata;
    this.get(name).settings = { logpush, observability, tags, tail_consumers };
    this.deploy(name, [{ version_id: version.id, percentage: 100 }]);
    return version;
  }

  /** `POST /scripts/NAME/versions`: it serves no traffic yet. */
  upload(name: string, metadata: Metadata = {}, modules = [PLACEHOLDER], strict = false): Version {
    const worker = this.find(name) ?? { name, tag: hexId(), versions: [], deployments: [], settings: {}, routes: [] };
    const [previous] = worker.versions;
    const bindings = workOutBindings(metadata, previous?.metadata.bindings ?? [], strict);
    const version: Version = {
      id: crypto.randomUUID(),
      number: worker.versions.length + 1,
      created_on: new Date().toISOString(),
      metadata: { compatibility_date: "2021-11-02", ...metadata, bindings },
      modules,
      hasAssets: Boolean(metadata.assets ?? (metadata.keep_assets && previous?.hasAssets)),
    };
    worker.versions.unshift(version);
    this.all.set(worker.name, worker);
    return version;
  }

  deploy(name: string, versions: Deployment.Version[], annotations?: Deployment.Annotations): Deployment {
    for (const { version_id } of versions) this.version(name, version_id);
    if (versions.reduce((sum, { percentage }) => sum + percentage, 0) !== 100)
      throw new Refusal(400, 10210, "Percentages must total 100.");
    const created_on = new Date().toISOString();
    const deployment: Deployment = {
      id: crypto.randomUUID(),
      created_on,
      source: "api",
      strategy: "percentage",
      versions,
      annotations,
    };
    this.get(name).deployments.unshift(deployment);
    return deployment;
  }

  /** Copies the newest version with one secret set or removed, and serves the copy. */
  changeSecret(name: string, secret: string, text: string | undefined): void {
    const { id, metadata, modules } = this.newest(name);
    if (this.live(name).id !== id)
      throw new Refusal(400, 10215, "The latest version of your Worker isn't currently deployed.");
    const bindings = metadata.bindings.filter((binding) => binding.name !== secret);
    if (text !== undefined) bindings.push({ type: "secret_text", name: secret, text });
    const version = this.upload(name, { ...metadata, bindings, keep_bindings: [], keep_assets: true }, modules);
    this.deploy(name, [{ version_id: version.id, percentage: 100 }]);
  }
}

function workOutBindings(
  { bindings = [], keep_bindings = [] }: Metadata,
  previous: Binding[],
  strict: boolean,
): Binding[] {
  const stated = bindings.flatMap((binding): Binding[] => {
    if (binding.type !== "inherit") return [binding];
    const inherited = previous.find(({ name }) => name === binding.name);
    if (!inherited && strict) throw new Refusal(400, 10057, `inherit binding '${binding.name}' is invalid`);
    return inherited ? [inherited] : [];
  });
  const names = new Set(stated.map(({ name }) => name));
  if (names.size < stated.length) throw new Refusal(400, 10053, "Binding name already in use.");
  return [...stated, ...previous.filter(({ name, type }) => keep_bindings.includes(type) && !names.has(name))];
}
