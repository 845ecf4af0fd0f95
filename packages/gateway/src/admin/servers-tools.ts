import { nearest } from "@plane/policy";
import { clip, invalidField, makeVisible, PlaneError, type ServerTool } from "@plane/protocol";
import type { StoredServerTool, ToolDigests } from "@plane/store";
import { plainDiff } from "../call/diff.ts";
import { type Actions, changedMeanwhile, found } from "./action.ts";
import { currentServer, storedServer, withdrawn } from "./servers.ts";
import type { Definition } from "./servers-provider.ts";
import { withdrawTrust } from "./servers-rules.ts";

/** Every isolate holds all accepted definitions, so they must leave most of its memory free. */
const MAX_ACCEPTED_LENGTH = 5_000_000;
/** Indentation and spelled-out characters can make a definition sixty times as long, so a page ends early past this. */
const PAGE_LENGTH = 1_000_000;
/** A fact that the policy engine would refuse to load must never be stored. */
const FACT_NAME = /^[A-Za-z][\w.-]*$/;
/** The plane gives these a meaning of its own. */
const OWN_FACTS = ["self", "release"];

/** A definition as operators read it. Its description is quoted line by line, so it cannot pose as another part. */
function render(json: string | null): string {
  if (json === null) return "";
  const { description, accepted_at: _time, ...rest } = JSON.parse(json);
  return makeVisible(`> ${description.replaceAll("\n", "\n> ")}\n${JSON.stringify(rest, null, 2)}\n`);
}

function latest({ offered, accepted }: StoredServerTool): Definition {
  return JSON.parse(String(offered ?? accepted));
}

/** `work` is how much text had to be written out for it. */
function toServerTool(tool: StoredServerTool): { item: ServerTool; work: number } {
  const { name, digest, settings, accepted, offered } = tool;
  const [before, after] = offered === null ? ["", ""] : [render(accepted), render(offered)];
  const item: ServerTool = {
    name,
    status: offered === null ? "accepted" : accepted === null ? "new" : "changed",
    description: makeVisible(latest(tool).description),
    digest: String(digest),
    // Definitions were masked before they were stored.
    diff: offered === null ? null : plainDiff(before, after),
    settings: JSON.parse(settings),
  };
  return { item, work: item.description.length + before.length + after.length };
}

/** The named tools that still wait. Throws unless each is offered exactly as the operator saw it. */
function stillOffered(seen: readonly { name: string; digest: string }[], tools: readonly ToolDigests[]): ToolDigests[] {
  const offered = new Map(tools.filter(({ digest }) => digest !== null).map((tool) => [tool.name, tool]));
  const named = seen.map(({ name, digest }, at) => {
    const tool = offered.get(name);
    if (!tool) throw invalidField("NOT_FOUND", ["tools", at, "name"], `the server offers no tool named ${clip(name)}`);
    if (tool.digest === digest) return tool;
    const problem = `the server now offers another definition of ${name}`;
    throw invalidField("CONFLICT", ["tools", at, "digest"], problem, "nothing was accepted: read it again");
  });
  return [...new Set(named)].filter((tool) => tool.digest !== tool.accepted_digest);
}

function checkFact(fact: string, at: number, tool: StoredServerTool): void {
  const names = Object.keys(latest(tool).input_schema.properties ?? {});
  const refuse = (problem: string, hint?: string): PlaneError =>
    invalidField("INVALID_REQUEST", ["facts", at], problem, hint);
  if (OWN_FACTS.includes(fact)) throw refuse(`the plane keeps the fact ${fact} for itself`);
  if (!FACT_NAME.test(fact)) throw refuse("expected letters, digits and . _ -, starting with a letter");
  if (names.includes(fact)) return;
  const guess = nearest(fact, names);
  throw refuse(`${tool.name} has no argument named ${fact}`, guess && `did you mean ${makeVisible(guess)}?`);
}

export const serverToolActions: Actions<"listServerTools" | "acceptServerTools" | "configureServerTool"> = {
  async listServerTools({ plane }, { params, query: { status, ...paging } }) {
    const { name } = await storedServer(plane, params.name);
    const page = await plane.store.servers.tools(name, status, paging);
    const items: ServerTool[] = [];
    let length = 0;
    for (const tool of page.items) {
      if (length > PAGE_LENGTH) return { items, cursor: String(items.at(-1)?.name) };
      const { item, work } = toServerTool(tool);
      items.push(item);
      length += work;
    }
    return { items, cursor: page.cursor };
  },

  async acceptServerTools({ plane, entry }, { params, body }) {
    const { servers } = plane.store;
    const server = await storedServer(plane, params.name);
    const tools = stillOffered(body.tools, await servers.digests(server.name));
    if (tools.length === 0) return currentServer(plane, server.name);

    const isNew = new Map(tools.map(({ name, accepted_digest }) => [name, accepted_digest === null]));
    const names = [...isNew.keys()];
    if ((await servers.lengthAccepting(names)) > MAX_ACCEPTED_LENGTH) {
      throw new PlaneError("TOO_LARGE", `accepted definitions may take ${MAX_ACCEPTED_LENGTH} characters in all`, {
        hint: "nothing was accepted: accept fewer, or remove a server",
      });
    }
    const rules = await withdrawTrust(plane, server.name, {
      replaced: (tool) => isNew.has(tool),
      fresh: (tool) => isNew.get(tool) === true,
    });
    const row = entry(`accepted ${tools.length} of the definitions of the server ${server.name}`, {
      resource: plane.remote.ruleNames(server.name).resource,
      arguments: { tools: tools.map(({ name, digest }) => ({ tool: name, digest })), ...withdrawn(rules) },
    });
    if (!(await servers.accept(server, names, plane.now(), rules, row))) throw changedMeanwhile();
    return currentServer(plane, server.name);
  },

  async configureServerTool({ plane, entry }, { params, body }) {
    const { servers } = plane.store;
    const server = await storedServer(plane, params.name);
    const tool = found(await servers.tool(`${server.name}.${params.tool}`), "tool");
    for (const [at, fact] of body.facts?.entries() ?? []) checkFact(fact, at, tool);

    const settings = { ...body, ...(body.facts && { facts: [...new Set(body.facts)] }) };
    const row = entry(`changed the settings of ${tool.name}`, {
      resource: plane.remote.ruleNames(server.name).resource,
      arguments: { tool: tool.name, before: JSON.parse(tool.settings), after: settings },
    });
    if (!(await servers.configure(server, tool.name, settings, row))) throw changedMeanwhile();
    return toServerTool({ ...tool, settings: JSON.stringify(settings) }).item;
  },
};
