import type { DomainListResponse } from "cloudflare/resources/workers/domains";
import type { DeploymentCreateParams, DeploymentListResponse } from "cloudflare/resources/workers/scripts/deployments";
import type { ScriptAndVersionSettingGetResponse } from "cloudflare/resources/workers/scripts/script-and-version-settings";
import type { ScriptListResponse } from "cloudflare/resources/workers/scripts/scripts";
import type { SecretListResponse, SecretUpdateParams } from "cloudflare/resources/workers/scripts/secrets";
import type { VersionGetResponse, VersionListResponse } from "cloudflare/resources/workers/scripts/versions";
import { type Asked, answer, found, hexId, numbered, Refusal, type Routes } from "./http.ts";
import type { Metadata, Version, Worker, WorkerStore } from "./worker-store.ts";

type ShownBinding = NonNullable<ScriptAndVersionSettingGetResponse["bindings"]>[number];

export function workerRoutes(store: WorkerStore): Routes {
  const script = (worker: Worker): ScriptListResponse => ({
    id: worker.name,
    tag: worker.tag,
    created_on: worker.versions.at(-1)?.created_on,
    modified_on: worker.versions[0]?.created_on,
    has_assets: worker.versions[0]?.hasAssets,
    exports: worker.versions[0]?.metadata.exports,
    routes: worker.routes.length > 0 ? worker.routes.map((pattern) => ({ id: hexId(), pattern })) : null,
    ...worker.settings,
  });

  return {
    "GET /workers/scripts": () => answer([...store.all.values()].map(script)),
    "GET /workers/domains": ({ query }) =>
      answer<Pick<DomainListResponse, "hostname" | "service">[]>(
        [...store.domains]
          .filter(([hostname]) => hostname === (query.get("hostname") ?? hostname))
          .map(([hostname, service]) => ({ hostname, service })),
      ),

    "PUT /workers/scripts/:name": async (asked, name) => {
      const { id } = store.put(name, ...(await readUpload(asked)));
      return answer({ ...script(store.get(name)), deployment_id: id.replaceAll("-", "") });
    },
    "DELETE /workers/scripts/:name": ({ query }, name) => {
      const worker = store.get(name);
      const isBound = [...store.all.keys()].some((other) =>
        store
          .live(other)
          .metadata.bindings.some((binding) => binding.type === "service" && binding.service === worker.name),
      );
      if (isBound && query.get("force") !== "true")
        throw new Refusal(400, 10142, "Another Worker is bound to this one.");
      store.all.delete(worker.name);
      return new Response(null);
    },
    "GET /workers/scripts/:name/content/v2": (_, name) => {
      const { modules, metadata } = store.newest(name);
      const form = new FormData();
      for (const file of modules) form.set(file.name, file);
      return new Response(form, { headers: { "cf-entrypoint": metadata.main_module ?? "index.js" } });
    },
    // These are the newest version's, whether or not it is live.
    "GET /workers/scripts/:name/settings": (_, name) => {
      const version = store.newest(name);
      const { placement, cache_options } = version.metadata;
      const analysed = placement && { ...placement, status: "SUCCESS", last_analyzed_at: new Date().toISOString() };
      return answer<ScriptAndVersionSettingGetResponse>({
        ...runtime(version),
        ...store.get(name).settings,
        bindings: shownBindings(version),
        cache_options,
        placement: analysed,
      });
    },

    "GET /workers/scripts/:name/versions": ({ query }, name) => {
      const [items, info] = numbered(store.get(name).versions, query, { largest: 100, totals: "count" });
      return answer({ items: items.map(summary) }, info);
    },
    "GET /workers/scripts/:name/versions/:id": (_, name, id) => answer(detail(store.version(name, id))),
    "POST /workers/scripts/:name/versions": async (asked, name) =>
      answer(detail(store.upload(store.get(name).name, ...(await readUpload(asked))))),

    "GET /workers/scripts/:name/deployments": ({ query }, name) => {
      const [deployments, info] = numbered(store.get(name).deployments, query, { largest: 100, totals: "none" });
      return answer<DeploymentListResponse>({ deployments }, info);
    },
    "POST /workers/scripts/:name/deployments": async ({ request, query }, name) => {
      const { strategy, versions, annotations } = (await request.json()) as DeploymentCreateParams;
      if (strategy !== "percentage") throw new Refusal(400, 10210, "Invalid strategy.");
      const live = store.live(name);
      const revertsSecrets = versions
        .map(({ version_id }) => store.version(name, version_id))
        .some((version) => version.number < live.number && secretsOf(version) !== secretsOf(live));
      if (revertsSecrets && query.get("force") !== "true")
        throw new Refusal(400, 10220, "A secret has changed since this version was active.");
      return answer(store.deploy(name, versions, annotations));
    },

    "GET /workers/scripts/:name/secrets": (_, name) =>
      answer<SecretListResponse[]>(
        shownBindings(store.newest(name)).filter((binding) => binding.type === "secret_text"),
      ),
    "PUT /workers/scripts/:name/secrets": async ({ request }, name) => {
      const secret = (await request.json()) as SecretUpdateParams.WorkersBindingKindSecretText;
      store.changeSecret(name, secret.name, secret.text);
      return answer({ name: secret.name, type: secret.type });
    },
    "DELETE /workers/scripts/:name/secrets/:secret": (_, name, secret) => {
      store.changeSecret(name, secret, undefined);
      return answer(null);
    },

    // Only Wrangler asks for the rest.
    "GET /workers/services/:name": (_, name) =>
      answer({ default_environment: { script: { ...script(store.get(name)), last_deployed_from: "wrangler" } } }),
    "GET /workers/workers/:name": () => answer({ subdomain: { enabled: false, previews_enabled: false } }),
    "GET /workers/scripts/:name/subdomain": () => answer({ enabled: false, previews_enabled: false }),
    "POST /workers/scripts/:name/subdomain": () => answer({ enabled: false, previews_enabled: false }),
  };
}

async function readUpload({ request, query }: Asked): Promise<[Metadata, File[], boolean]> {
  const form = await request.formData();
  const metadata = JSON.parse(String(form.get("metadata"))) as Metadata;
  const modules = [...form.values()].filter((part) => typeof part !== "string");
  const main = found(
    modules.find(({ name }) => name === metadata.main_module),
    10021,
    "No such module.",
  );
  if (main.type !== "application/javascript+module") throw new Refusal(400, 10021, "Main module must be an ES module.");
  return [metadata, modules, query.get("bindings_inherit") === "strict"];
}

function shownBindings({ metadata }: Version): ShownBinding[] {
  return metadata.bindings.map((binding) =>
    binding.type === "secret_text" ? { name: binding.name, type: binding.type } : binding,
  );
}

function secretsOf({ metadata }: Version): string {
  return JSON.stringify(metadata.bindings.filter(({ type }) => type === "secret_text"));
}

function runtime({ metadata }: Version): VersionGetResponse.Resources.ScriptRuntime {
  const { compatibility_date, compatibility_flags = [], usage_model = "standard", limits } = metadata;
  return { compatibility_date, compatibility_flags, usage_model, limits };
}

function summary({ id, number, created_on, metadata }: Version): VersionListResponse & Pick<Metadata, "annotations"> {
  const author = { author_email: "ci@example.com", source: "api" } as const;
  return { id, number, metadata: { created_on, ...author }, annotations: metadata.annotations };
}

function detail(version: Version): VersionGetResponse {
  const script = { etag: version.id.replaceAll("-", "").repeat(2) };
  const { exports, containers } = version.metadata;
  const script_runtime = { ...runtime(version), exports, containers };
  return { ...summary(version), resources: { bindings: shownBindings(version), script, script_runtime } };
}
