import { PlaneError } from "@plane/registry";
import { invalid } from "../values.ts";
import { type Binding, includesBinding, isJudgeable, isSecret, SECRET_TYPES } from "./bindings.ts";
import type { Worker } from "./state.ts";
import type { Change, Subject } from "./targets.ts";

/** Left to itself Cloudflare would give a new Worker the runtime of 2021. A fixed date keeps a preview true tomorrow. */
export const DEFAULT_COMPATIBILITY_DATE = "2026-12-01";

/** Kinds that Cloudflare reports in full, so that restating one binds exactly what was decided on. */
const RESTATED_TYPES: readonly string[] = ["plain_text", "kv_namespace", "d1", "r2_bucket"];

export interface UploadRequest {
  bindings: readonly Binding[];
  remove_bindings: readonly string[];
  compatibility_date?: string | undefined;
  compatibility_flags?: string[] | undefined;
}

export interface UploadPlan {
  worker: Worker | null;
  /** What the Worker will have. */
  bindings: Binding[];
  settings: Partial<Worker["settings"]>;
  /** The same, as an upload has to say it. */
  metadata: object;
}

/** An upload replaces everything, so all that the caller did not mention is carried over here. */
export function planUpload({ worker, script }: Subject, request: UploadRequest): Change<UploadPlan> {
  const live = worker?.bindings ?? [];
  const inheritable = worker?.newest.bindings ?? [];
  const secrets = inheritable.filter(isSecret);
  const mentioned = [...request.bindings.map(({ name }) => name), ...request.remove_bindings];
  const kept = live.filter((binding) => !isSecret(binding) && !mentioned.includes(binding.name));
  const bindings = [...kept, ...request.bindings, ...secrets];
  const settings = {
    ...worker?.settings,
    compatibility_date:
      request.compatibility_date ?? (worker ? worker.settings.compatibility_date : DEFAULT_COMPATIBILITY_DATE),
    compatibility_flags: request.compatibility_flags ?? worker?.settings.compatibility_flags,
  };

  const inherits = (binding: Binding): boolean =>
    !RESTATED_TYPES.includes(binding.type) && includesBinding(inheritable, binding);
  const metadata = {
    ...Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== null)),
    bindings: [
      ...kept.map((binding) => (inherits(binding) ? { name: binding.name, type: "inherit" } : binding)),
      ...request.bindings,
    ],
    keep_bindings: SECRET_TYPES,
    keep_assets: script?.has_assets || live.some(({ type }) => type === "assets") || undefined,
  };

  const lost = [
    ...live.filter((binding) => isSecret(binding) && !secrets.some(({ name }) => name === binding.name)),
    ...kept.filter((binding) => (!isJudgeable(binding) || binding.type === "assets") && !inherits(binding)),
    ...kept.filter((binding) => secrets.some(({ name }) => name === binding.name)),
  ];
  const problem = requestProblem(request, [...live, ...secrets]) ?? lossProblem(lost);
  return { plan: { worker, bindings, settings, metadata }, bindings, problem };
}

function requestProblem(
  { bindings, remove_bindings }: UploadRequest,
  present: readonly Binding[],
): PlaneError | undefined {
  const isSecretName = (name: string): boolean => present.some((each) => each.name === name && isSecret(each));
  // Secrets have tools of a higher tier, which a deploy must not be a way around.
  const replaced = bindings.find(({ name }) => isSecretName(name));
  if (replaced)
    return invalid("bindings", `${replaced.name} is a secret`, "change it with cloudflare.set_worker_secret");
  const removed = remove_bindings.find(isSecretName);
  if (removed) return invalid("remove_bindings", `${removed} is a secret`, "use cloudflare.delete_worker_secret");
  const absent = remove_bindings.find((name) => !present.some((each) => each.name === name));
  return absent ? invalid("remove_bindings", `the Worker has no binding named ${absent}`) : undefined;
}

function lossProblem(lost: readonly Binding[]): PlaneError | undefined {
  if (lost.length === 0) return undefined;
  const names = lost.map(({ name }) => name).join(", ");
  return new PlaneError(
    "UPSTREAM_CONFLICT",
    `${names} cannot be kept: a newer version that is not live differs there`,
    {
      hint: "promote the newest version, or have CI upload one with the bindings that you want and promote that",
    },
  );
}
