import type { OperatorClient } from "@plane/client";
import { PlaneError, type Server, type ServerTool } from "@plane/protocol";
import { operatorClient } from "../connection.ts";
import { CliError, EXIT, usageError } from "../errors.ts";
import { requireConsent } from "../input.ts";
import { count, type JsonOption, listed, note, oneLine, print, printTable, show } from "../output.ts";
import { gather } from "../pages.ts";
import { printSections } from "./preview.ts";

function printServers(servers: readonly Server[]): void {
  printTable(
    servers,
    {
      SERVER: (server) => server.name,
      URL: (server) => server.url,
      SECRET: (server) => server.secret_name,
      ACCEPTED: (server) => server.accepted,
      WAITING: (server) => server.waiting,
      CHECKED: (server) => server.checked_at,
      ERROR: (server) => server.error,
    },
    "No servers.",
  );
}

function printServer(server: Server): void {
  printServers([server]);
  for (const { name, reason } of server.skipped ?? []) note(oneLine(`Not offered: ${name}: ${reason}`));
  if (server.waiting > 0) note(`To see what waits: plane servers review ${server.name}`);
}

/** After a reading of the server's tools, which the plane records even when it fails. */
function showChecked(options: JsonOption, server: Server): void {
  if (server.error) process.exitCode = EXIT.failed;
  show(options, server, printServer);
}

function printTools(tools: readonly ServerTool[]): void {
  printTable(
    tools,
    {
      TOOL: (tool) => tool.name,
      STATUS: (tool) => tool.status,
      "READ-ONLY": (tool) => (tool.settings.read_only ? "yes" : "no"),
      FACTS: (tool) => listed(tool.settings.facts),
      KEEP: (tool) => listed(tool.settings.keep),
    },
    "No tools.",
  );
}

function printDefinitions(tools: readonly ServerTool[]): void {
  if (tools.length === 0) note("No definition is waiting.");
  printSections(
    tools.map(({ name, digest, status, diff, description }) => ({
      title: `${name}@${digest} (${status})`,
      ...(diff === null ? { kind: "text", text: description } : { kind: "diff", text: diff }),
    })),
  );
}

function toolsOf(plane: OperatorClient, name: string, status?: "waiting"): Promise<ServerTool[]> {
  return gather((paging) => plane.listServerTools({ params: { name }, query: { ...paging, status } }));
}

/** A tool may be named with or without its server. */
function qualified(server: string, tool: string): string {
  return tool.startsWith(`${server}.`) ? tool : `${server}.${tool}`;
}

export async function listServers(options: JsonOption): Promise<void> {
  show(options, (await operatorClient().listServers()).items, printServers);
}

export async function addServer(
  name: string,
  url: string,
  options: JsonOption & { secret?: string; coveredBy?: string[] },
): Promise<void> {
  const body = {
    name,
    url,
    secret: options.secret,
    covered_by: options.coveredBy?.flatMap((ids) => ids.trim().split(/[\s,]+/)),
  };
  try {
    showChecked(options, await operatorClient().createServer({ body }));
  } catch (error) {
    if (error instanceof PlaneError && error.details.covered_by)
      error.details.hint = `narrow those rules, or agree to them with --covered-by ${error.details.covered_by.join(",")}`;
    throw error;
  }
}

export async function refreshServer(name: string, options: JsonOption): Promise<void> {
  showChecked(options, await operatorClient().refreshServer({ params: { name } }));
}

export async function removeServer(name: string, options: JsonOption): Promise<void> {
  show(options, await operatorClient().deleteServer({ params: { name } }), () => print(`Removed ${name}.`));
}

export async function listServerTools(name: string, options: JsonOption): Promise<void> {
  show(options, await toolsOf(operatorClient(), name), printTools);
}

export async function reviewServerTools(name: string, options: JsonOption): Promise<void> {
  show(options, await toolsOf(operatorClient(), name, "waiting"), printDefinitions);
}

/** Either way the digests of what was shown are sent, so a definition that changed since is not accepted. */
export async function acceptServerTools(
  name: string,
  reviewed: string[],
  options: JsonOption & { all?: boolean; yes?: boolean },
): Promise<void> {
  if (Boolean(options.all) === reviewed.length > 0) throw usageError("name each tool@digest, or give --all");
  const plane = operatorClient();
  let tools = reviewed.map((given) => {
    const [, tool, digest] = /^(.+)@([^@]+)$/.exec(given) ?? [];
    if (!tool || !digest) throw usageError(`${given} has no digest`, `copy it from: plane servers review ${name}`);
    return { name: qualified(name, tool), digest };
  });
  if (options.all) {
    const waiting = await toolsOf(plane, name, "waiting");
    if (waiting.length === 0) return show(options, null, () => note("No definition is waiting."));
    if (!options.json) printDefinitions(waiting);
    if (!options.yes) await requireConsent(`Accept ${count(waiting.length, "definition")}?`, "add --yes", options);
    tools = waiting.map((tool) => ({ name: tool.name, digest: tool.digest }));
  }
  show(options, await plane.acceptServerTools({ params: { name }, body: { tools } }), printServer);
}

export async function configureServerTool(
  name: string,
  tool: string,
  options: JsonOption & { readOnly?: boolean; fact?: string[]; keep?: string[]; reset?: boolean },
): Promise<void> {
  const plane = operatorClient();
  const current = (await toolsOf(plane, name)).find((each) => each.name === qualified(name, tool));
  if (!current) throw new CliError(`${name} has no tool ${tool}`, { hint: `see: plane servers tools ${name}` });
  const kept = options.reset ? {} : current.settings;
  const body = {
    read_only: options.readOnly ?? kept.read_only,
    facts: options.fact ?? kept.facts,
    keep: options.keep ?? kept.keep,
  };
  const params = { name, tool: current.name.slice(name.length + 1) };
  show(options, await plane.configureServerTool({ params, body }), (changed) => printTools([changed]));
}
