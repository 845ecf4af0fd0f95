import {
  byteLength,
  CONFIG_SECTIONS,
  type Config,
  type ConfigKind,
  canonicalJson,
  Id,
  isShipped,
  MAX_BODY_BYTES,
  withId,
} from "@plane/protocol";
import { fault, type Path, type Remark } from "./problems.ts";
import type { ConfigFile } from "./schema.ts";

/** Every rule of a plane, each with its id. */
export type Rules = Omit<Config, "version">;
type Section = (typeof CONFIG_SECTIONS)[number][0];
export type AnyRule = Rules[Section][number];

export interface Expansion {
  /** As the plane would hold them after the file is applied. */
  rules: Rules;
  /** Where each rule was written. A shipped policy was not. */
  origins: Map<AnyRule, Path>;
  faults: Remark[];
}

export function isSame(a: unknown, b: unknown): boolean {
  return canonicalJson(a) === canonicalJson(b);
}

/** Each rule that the file writes. A role writes its grants once for each of its agents. */
function* drafts(file: ConfigFile): Generator<[Section, ConfigKind, Partial<AnyRule>, Path]> {
  for (const [name, role] of Object.entries(file.roles ?? {})) {
    for (const agent of role.agents ?? []) {
      for (const [index, { id, ...grant }] of role.grants.entries())
        yield ["grants", "grant", { id: id && `${agent}.${id}`, agent, ...grant }, ["roles", name, "grants", index]];
    }
  }
  for (const [section, kind] of CONFIG_SECTIONS) {
    for (const [index, draft] of (file[section] ?? []).entries()) yield [section, kind, draft, [section, index]];
  }
}

/** Gives every rule the id that the plane would. The shipped policies are taken from `current`, whatever the file says. */
export async function expand(file: ConfigFile, current: Rules["policies"]): Promise<Expansion> {
  const shipped = current.filter(({ id }) => isShipped("policy", id));
  const rules: Rules = { grants: [], policies: [...shipped], environments: [], limits: [], tiers: file.tiers ?? {} };
  const origins = new Map<AnyRule, Path>();
  const faults: Remark[] = [];
  const taken = new Map<string, AnyRule>(shipped.map((policy) => [`policy ${policy.id}`, policy]));

  let bytes = byteLength(JSON.stringify(rules));
  for (const [section, kind, draft, path] of drafts(file)) {
    const rule = (await withId(kind, draft)) as AnyRule;
    bytes += byteLength(JSON.stringify(rule)) + 1;
    if (bytes > MAX_BODY_BYTES) {
      faults.push(fault(path, `here the rules pass the ${MAX_BODY_BYTES / 2 ** 20} MB that a plane takes at once`));
      break;
    }
    const twin = taken.get(`${kind} ${rule.id}`);
    if (twin && isSame(twin, rule)) continue;
    if (isShipped(kind, rule.id)) {
      faults.push(fault([...path, "id"], `${rule.id} ships with the plane, and no file can change it; leave it out`));
    } else if (twin) {
      faults.push(fault([...path, "id"], `another ${kind} has the id ${rule.id}`));
    } else if (!Id.safeParse(rule.id).success) {
      faults.push(fault([...path, "id"], "is longer than 128 characters with the agent's id before it"));
    } else {
      taken.set(`${kind} ${rule.id}`, rule);
      origins.set(rule, path);
      (rules[section] as AnyRule[]).push(rule);
    }
  }
  return { rules, origins, faults };
}

/** Each place where the file names an agent to give it grants. */
export function* agentsNamed(file: ConfigFile): Generator<{ agent: string; path: Path }> {
  for (const [name, role] of Object.entries(file.roles ?? {})) {
    for (const [index, agent] of (role.agents ?? []).entries()) yield { agent, path: ["roles", name, "agents", index] };
  }
  for (const [index, { agent }] of (file.grants ?? []).entries()) yield { agent, path: ["grants", index, "agent"] };
}
