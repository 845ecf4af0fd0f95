import { createOperatorClient, type OperatorClient } from "@plane/client";
import { matchesTool } from "@plane/policy";
import { type CatalogueEntry, type Grant, newToken } from "@plane/protocol";
import { operatorClient } from "../../connection.ts";
import { CliError } from "../../errors.ts";
import { gather } from "../../pages.ts";

/** A tool that a grant does not cover today, and would after the upgrade. */
export interface Gain {
  grant: Grant;
  tool: CatalogueEntry;
}

/** Asks the plane at `url`, which is the deployed Worker's own setting and never the environment's `PLANE_URL`. */
export async function findGains(url: string): Promise<Gain[]> {
  let grants: Grant[];
  let before: CatalogueEntry[];
  try {
    const plane = operatorClient({ ...process.env, PLANE_URL: url });
    [{ grants }, before] = await Promise.all([plane.getConfig(), catalogueOf(plane)]);
  } catch (cause) {
    throw new CliError(`cannot tell which tools the grants at ${url} would gain: ${(cause as Error).message}`, {
      hint: "export this plane's ADMIN_TOKEN or an operator's token, or pass --skip-tool-check",
      cause,
    });
  }
  return gainsBetween(grants, before, await shippedCatalogue(), Date.now());
}

/** A tool can also come into a grant's reach by joining a set, or by declaring a fact that the grant tests. */
export function gainsBetween(grants: Grant[], before: CatalogueEntry[], after: CatalogueEntry[], now: number): Gain[] {
  const earlier = new Map(before.map((tool) => [tool.name, tool]));
  const covers = (grant: Grant, tool: CatalogueEntry | undefined): boolean =>
    tool !== undefined &&
    matchesTool(grant.tool, { name: tool.name, set: tool.tool_set }) &&
    Object.keys(grant.when ?? {}).every((fact) => tool.facts.includes(fact));
  return grants
    .filter(({ effect, expires_at }) => effect !== "deny" && !(expires_at && Date.parse(expires_at) <= now))
    .flatMap((grant) =>
      after
        .filter((tool) => covers(grant, tool) && !covers(grant, earlier.get(tool.name)))
        .map((tool) => ({ grant, tool })),
    );
}

function catalogueOf(plane: OperatorClient): Promise<CatalogueEntry[]> {
  return gather((query) => plane.listCatalogue({ query }));
}

/** The bundle that is about to be uploaded answers for itself. */
async function shippedCatalogue(): Promise<CatalogueEntry[]> {
  const { startRuntime } = await import("../runtime.ts");
  const token = newToken("admin");
  const runtime = await startRuntime({ variables: { ADMIN_TOKEN: token } });
  try {
    return await catalogueOf(createOperatorClient({ url: runtime.url, token }));
  } finally {
    await runtime.stop();
  }
}
