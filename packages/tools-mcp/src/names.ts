import { MAX_TOOL_NAME, sha256 } from "@plane/registry";

const SUFFIX_LENGTH = 9;

/** `getUser`, `get-user` and `Get User` all become `get_user`. */
function plain(name: string): string {
  if (/^[a-z0-9_]+$/.test(name)) return name;
  return name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/([a-z0-9])(?=[A-Z])|([A-Z])(?=[A-Z][a-z])/g, "$1$2_")
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "_")
    .replace(/^_|_$/g, "");
}

async function suffix(text: string): Promise<string> {
  return `_${(await sha256(text)).slice(0, SUFFIX_LENGTH - 1)}`;
}

/**
 * Gives each of a server's distinct tool names a valid `SERVER.tool`, whatever their order. A tool keeps the name that it
 * is `known` by, so a newcomer never takes over another's grants. A name that is contested, too long or has nothing
 * left of it ends in a digest of the original.
 */
export async function nameTools(
  server: string,
  offered: readonly string[],
  known: ReadonlyMap<string, string>,
): Promise<Map<string, string>> {
  const names = new Map(offered.flatMap((name) => (known.has(name) ? [[name, String(known.get(name))] as const] : [])));
  const taken = new Set(names.values());
  const newcomers = Map.groupBy(offered.filter((name) => !names.has(name)).sort(), plain);

  for (const [stem, rivals] of newcomers) {
    const wanted = `${server}.${stem}`;
    const owner = rivals.length === 1 ? rivals[0] : rivals.find((name) => name === stem);
    if (owner === undefined || !stem || wanted.length > MAX_TOOL_NAME || taken.has(wanted)) continue;
    names.set(owner, wanted);
    taken.add(wanted);
  }
  for (const [stem, rivals] of newcomers) {
    const head = `${server}.${stem || "tool"}`.slice(0, MAX_TOOL_NAME - SUFFIX_LENGTH);
    for (const name of rivals.filter((rival) => !names.has(rival))) {
      let unique = head + (await suffix(name));
      while (taken.has(unique)) unique = head + (await suffix(unique + name));
      names.set(name, unique);
      taken.add(unique);
    }
  }
  return names;
}
