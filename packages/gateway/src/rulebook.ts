import type { Registry, ToolEntry } from "@plane/registry";
import type { Admission, Attempt, RemoteTool, RuleText, Store } from "@plane/store";
import { type Catalogue, createCatalogue } from "./catalogue.ts";
import { compileRuleSet, type RuleSet, readSharedRules, type SharedRules } from "./rule-set.ts";

export interface Admitted {
  admission: Admission;
  /** Throws if a stored rule cannot be read. */
  rules(): RuleSet;
}

export interface Rulebook {
  builtIn: Registry;
  /** One round trip, which also says whether the cached rules still stand. `undefined` if no active agent has the token. */
  admit(attempt: Omit<Attempt, "cached">): Promise<Admitted | undefined>;
}

/** A direct edit changes no version, so rules are also read again when they are this old. */
const FRESH_MS = 8000;

/** Compiled, a character of rules takes about six bytes. An agent that does not fit costs no more round trips. */
const MAX_CACHED_CHARACTERS = 1_000_000;
/** What an agent with no rules takes, in the same measure. */
const AGENT_CHARACTERS = 500;

interface Cached {
  version: number;
  readAt: number;
  texts: RuleText[];
}

/** Caches rules in the isolate. Nothing is served from it unless the database has just confirmed its version. */
export function createRulebook(
  store: Store,
  builtIn: Registry,
  remoteEntries: (tools: RemoteTool[]) => ToolEntry[],
): Rulebook {
  /** By token hash, oldest first. */
  const agents = new Map<string, Cached>();
  let cachedCharacters = 0;
  let latestShared: Cached | undefined;
  let latestTools: { version: number; registry: Registry } | undefined;

  // What is derived is kept for as long as what it was derived from.
  const parsed = new WeakMap<RuleText[], SharedRules>();
  const catalogues = new WeakMap<Registry, { tiers: string; catalogue: Catalogue }>();
  let compiled = new WeakMap<RuleText[], RuleSet>();

  function ruleSet(own: RuleText[], sharedTexts: RuleText[], registry: Registry): RuleSet {
    const known = compiled.get(own);
    const shared = parsed.get(sharedTexts) ?? readSharedRules(sharedTexts);
    if (known?.shared === shared && known.catalogue.registry === registry) return known;
    parsed.set(sharedTexts, shared);

    const tiers = JSON.stringify([...shared.tiers]);
    const last = catalogues.get(registry);
    const catalogue = last?.tiers === tiers ? last.catalogue : createCatalogue(registry, shared.tiers);
    catalogues.set(registry, { tiers, catalogue });

    const rules = compileRuleSet(own, shared, catalogue);
    compiled.set(own, rules);
    return rules;
  }

  function forget(who: string): void {
    const cached = agents.get(who);
    if (cached) cachedCharacters -= sizeOf(cached);
    agents.delete(who);
  }

  function remember(who: string, cached: Cached): void {
    forget(who);
    agents.set(who, cached);
    cachedCharacters += sizeOf(cached);
    for (const [other, { readAt }] of agents) {
      if (other === who || (cached.readAt - readAt < FRESH_MS && cachedCharacters <= MAX_CACHED_CHARACTERS)) break;
      forget(other);
    }
  }

  return {
    builtIn,
    async admit(attempt) {
      const { who, now } = attempt;
      // Taken before the round trip: these are the copies whose versions the database is asked about.
      let own = agents.get(who);
      let shared = latestShared;
      let tools = latestTools;
      const versionOf = (cached?: Cached): number => (cached && now - cached.readAt < FRESH_MS ? cached.version : -1);
      const cached = { agent: versionOf(own), shared: versionOf(shared), catalogue: tools?.version ?? -1 };

      const admission = await store.admit({ ...attempt, cached });
      if (!admission) return undefined;

      const { versions, agentRules, sharedRules, remoteTools } = admission;
      if (agentRules) {
        own = renew(own, agentRules, versions.agent, now);
        remember(who, own);
      }
      if (sharedRules) shared = latestShared = renew(latestShared, sharedRules, versions.shared, now);
      if (remoteTools) {
        const version = versions.catalogue;
        // Or each idle agent would keep alive the catalogue that its rules were compiled with.
        if (latestTools?.version !== version) compiled = new WeakMap();
        tools = latestTools =
          latestTools?.version === version
            ? latestTools
            : { version, registry: builtIn.with(remoteEntries(remoteTools)) };
      }
      if (!own || !shared || !tools) throw new Error("the store confirmed rules that were never cached");
      const current = [own.texts, shared.texts, tools.registry] as const;
      return { admission, rules: () => ruleSet(...current) };
    },
  };
}

function sizeOf({ texts }: Cached): number {
  return texts.reduce((size, { body }) => size + body.length, AGENT_CHARACTERS);
}

/** Keeps the old texts if the new ones are the same, and with them what was compiled. */
function renew(old: Cached | undefined, texts: RuleText[], version: number, readAt: number): Cached {
  const same =
    old?.texts.length === texts.length &&
    old.texts.every((text, at) => text.kind === texts[at]?.kind && text.body === texts[at].body);
  return { version, readAt, texts: same ? old.texts : texts };
}
