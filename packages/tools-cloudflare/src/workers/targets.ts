import {
  type CallContext,
  PlaneError,
  type Resolution,
  type ToolEntry,
  type ToolTarget,
  unlessMissing,
} from "@plane/registry";
import type { Api } from "../api.ts";
import { type Cloudflare, METADATA } from "../cloudflare.ts";
import { bareId } from "../names.ts";
import { isPlaneWorker, type Plane, routeReachesPlane, type Self } from "../plane.ts";
import { invalid } from "../values.ts";
import { type Binding, type Reached, reachedBy } from "./bindings.ts";
import { Domains, type Script } from "./shapes.ts";
import { noSuchWorker, readLiveBindings, readScripts, readSettings, readWorker, type Worker } from "./state.ts";

// Everything that decides whether a change to a Worker touches the plane is in this file.

/** What a call means to do to a Worker. */
export interface Change<Plan> {
  plan: Plan;
  /** All that the Worker would be bound to afterwards, for a call that decides which code runs. */
  bindings?: readonly Binding[];
  /** Why it cannot be done. It is told only to a caller whom the rules do not deny. */
  problem?: PlaneError | undefined;
}

export interface Subject {
  /** `null` if there is none by that name. */
  worker: Worker | null;
  script: Script | undefined;
}

/** The account, as far as it bears on which Workers are the plane. */
interface Surroundings {
  plane: Plane;
  scripts: readonly Script[];
  /** The Workers that take requests for the plane's hostname. */
  hosts: readonly string[];
  /** The Workers that receive the logs of the plane, or of one of its `hosts`. */
  tails: readonly string[];
}

/** What is certain from the arguments alone. */
export function namedTargets(plane: Plane, name: string, bindings: readonly Binding[] = []): ToolTarget[] {
  const reached: Reached[] = [{ kind: "worker", id: name }, ...bindings.flatMap(reachedBy)];
  return toTargets(plane, reached, (id) => (isPlaneWorker(plane, id) ? ["worker"] : []));
}

/** Looks the Worker up, asks `change` what would become of it, and makes a target of it and of all it would be bound to. */
export async function resolveChange<Plan>(
  cloudflare: Cloudflare,
  context: CallContext,
  given: string,
  change: (subject: Subject, api: Api) => Change<Plan> | Promise<Change<Plan>>,
): Promise<Resolution<Plan>> {
  const api = cloudflare.api(context);
  const [around, found] = await Promise.all([readSurroundings(api, cloudflare.plane()), readWorker(api, given)]);
  const name = nameOf(around.scripts, given);
  const script = around.scripts.find(({ id }) => id === name);
  const own = selfOf(around, name, found?.everyBinding ?? []);

  let planned: Change<Plan>;
  try {
    if (name !== given) throw givenById();
    // To go on would treat the Worker as new, and so drop all that it has.
    if (script && !found)
      throw new PlaneError("UPSTREAM_ERROR", `Cloudflare lists ${name} but gives no settings for it`);
    planned = await change({ worker: found, script }, api);
  } catch (thrown) {
    if (!(thrown instanceof PlaneError)) throw thrown;
    // A call that ends here never reads its plan.
    planned = { plan: undefined as Plan, problem: thrown };
  }

  const reached = (planned.bindings ?? [])
    .flatMap(reachedBy)
    .map((each) => (each.kind === "worker" ? { ...each, id: nameOf(around.scripts, each.id) } : each));
  const peers = new Set(reached.flatMap((each) => (each.kind === "worker" && each.id !== name ? each.id : [])));
  const selves = new Map<string, Self>([[name, own]]);
  await Promise.all(
    [...peers].map(async (peer) => selves.set(peer, selfOf(around, peer, await readLiveBindings(api, peer)))),
  );
  if (own.length === 0 && reached.some(({ kind }) => kind === "unknown")) selves.set(name, null);

  const targets = toTargets(around.plane, [{ kind: "worker", id: name }, ...reached], (id) => selves.get(id) ?? null);
  return { targets, resolved: planned.plan, failure: planned.problem?.failure };
}

/** For a read: an id is judged as the name that it stands for, so that it is no way around a rule on that name. */
async function resolveName(api: Api, given: string): Promise<Resolution<undefined>> {
  const name = bareId(given) ? nameOf(await readScripts(api), given) : given;
  const failure = name === given ? undefined : givenById().failure;
  return { targets: [{ resource: `worker:${name}` }], resolved: undefined, failure };
}

/** What every tool that reads one Worker's metadata is decided on. */
export function readingWorker(
  cloudflare: Cloudflare,
): Pick<
  ToolEntry<{ name: string }, undefined>,
  "toolSet" | "permissionTier" | "environment" | "identifiers" | "targets" | "resolve"
> {
  return {
    toolSet: "cloudflare-workers",
    ...METADATA,
    identifiers: ["name"],
    targets: ({ name }) => [{ resource: `worker:${name}` }],
    resolve: ({ name }, context) => resolveName(cloudflare.api(context), name),
  };
}

export function existing({ worker }: Subject, name: string): Worker {
  if (!worker) throw noSuchWorker(name);
  return worker;
}

/** Whether this is the plane's Worker under whatever name, going by what it is bound to. */
export function holdsPlaneData(plane: Plane, bindings: readonly Binding[]): boolean {
  return bindings.flatMap(reachedBy).some((each) => each.kind === "d1" && each.id === plane.databaseId);
}

async function readSurroundings(api: Api, plane: Plane): Promise<Surroundings> {
  const request = { path: api.account("workers", "domains"), query: { hostname: plane.hostname } };
  const [scripts, domains] = await Promise.all([readScripts(api), unlessMissing(api.request(request, Domains))]);
  const names = (test: (script: Script) => boolean): string[] => scripts.filter(test).map(({ id }) => id);
  // A route outranks a Custom Domain, so either puts a Worker's code in front of every bearer token.
  const hosts = [
    ...(domains ?? []).filter(({ hostname }) => hostname === plane.hostname).map(({ service }) => service),
    ...names(({ routes }) => routes.some(({ pattern }) => routeReachesPlane(plane, pattern))),
  ];
  const carriers = new Set([...hosts, ...names(({ id }) => isPlaneWorker(plane, id))]);
  const tails = (await Promise.all([...carriers].map((name) => readSettings(api, name))))
    .flatMap((settings) => [...(settings?.tail_consumers ?? []), ...(settings?.streaming_tail_consumers ?? [])])
    .map(({ service }) => nameOf(scripts, service.toLowerCase()));
  return { plane, scripts, hosts, tails };
}

function nameOf(scripts: readonly Script[], given: string): string {
  const id = bareId(given);
  return (id && scripts.find(({ tag }) => tag && bareId(tag) === id)?.id) || given;
}

function givenById(): PlaneError {
  return invalid("name", "this is a Worker's id", "give its name, from cloudflare.list_workers");
}

function selfOf({ plane, hosts, tails }: Surroundings, name: string, bindings: readonly Binding[]): NonNullable<Self> {
  if (isPlaneWorker(plane, name)) return ["worker"];
  if (holdsPlaneData(plane, bindings)) return ["database"];
  if (hosts.includes(name)) return ["hostname"];
  return tails.includes(name) ? ["logs"] : [];
}

function toTargets(plane: Plane, reached: readonly Reached[], workerSelf: (name: string) => Self): ToolTarget[] {
  const selves = new Map<string, Self>();
  for (const each of reached) {
    if (each.kind === "unknown") continue;
    const data: Self = each.kind === "d1" && each.id === plane.databaseId ? ["database"] : [];
    selves.set(`${each.kind}:${each.id}`, each.kind === "worker" ? workerSelf(each.id) : data);
  }
  return [...selves].map(([resource, self]) => ({ resource, facts: { self } }));
}
