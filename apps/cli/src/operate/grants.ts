import type { Confirmation, Effect, Grant } from "@plane/protocol";
import { operatorClient } from "../connection.ts";
import { groupPairs } from "../input.ts";
import { type JsonOption, listed, listedFacts, oneLine, print, printTable, show } from "../output.ts";
import { gather } from "../pages.ts";

interface GrantOptions extends JsonOption {
  tool: string[];
  resource: string[];
  environment: string[];
  effect?: Effect;
  when?: string[];
  expires?: string;
  id?: string;
}

export function printGrants(grants: readonly Grant[]): void {
  printTable(
    grants,
    {
      GRANT: (grant) => grant.id,
      AGENT: (grant) => grant.agent,
      EFFECT: (grant) => grant.effect ?? "allow",
      TOOL: (grant) => listed(grant.tool),
      RESOURCE: (grant) => listed(grant.resource),
      ENVIRONMENT: (grant) => listed(grant.environment_scope),
      WHEN: (grant) => listedFacts(grant.when),
      EXPIRES: (grant) => grant.expires_at,
    },
    "No grants.",
  );
}

export async function listGrants(agent: string | undefined, options: JsonOption): Promise<void> {
  const plane = operatorClient();
  const grants =
    agent === undefined
      ? (await plane.getConfig()).grants
      : await gather((query) => plane.listGrants({ params: { id: agent }, query }));
  show(options, grants, printGrants);
}

/** A list of one is written as its value, as a person would in a file, so that both give the grant the same id. */
function oneOrList<Value>(values: readonly Value[]): Value | Value[] {
  return values.length === 1 ? (values[0] as Value) : [...values];
}

export async function addGrant(agent: string, options: GrantOptions): Promise<void> {
  const body = {
    id: options.id,
    tool: oneOrList(options.tool),
    resource: oneOrList(options.resource),
    // The plane checks the names.
    environment_scope: oneOrList(options.environment) as Grant["environment_scope"],
    effect: options.effect,
    when: options.when && groupPairs(options.when, "--when fact=pattern"),
    expires_at: options.expires,
  };
  show(options, await operatorClient().createGrant({ params: { id: agent }, body }), (grant) => printGrants([grant]));
}

export async function removeGrant(id: string, options: JsonOption): Promise<void> {
  show(options, await operatorClient().deleteGrant({ params: { id } }), () => print(`Removed ${id}.`));
}

export async function explain(
  agent: string,
  tool: string,
  resource: string,
  options: JsonOption & { fact?: string[] },
): Promise<void> {
  const facts = options.fact && groupPairs(options.fact, "--fact fact=value");
  show(options, await operatorClient().explain({ body: { agent, tool, resource, facts } }), (answer) => {
    print(`${answer.decision}: ${oneLine(answer.reason)}`);
    for (const { kind, id, why } of answer.near) print(`  not ${kind} ${id}: ${oneLine(why)}`);
  });
}

export async function listConfirmations(agent: string, options: JsonOption): Promise<void> {
  const plane = operatorClient();
  show(options, await gather((query) => plane.listConfirmations({ params: { id: agent }, query })), (confirmations) =>
    printTable<Confirmation>(
      confirmations,
      {
        CONFIRMATION: (each) => each.id,
        TOOL: (each) => each.tool,
        GRANT: (each) => each.grant,
        BY: (each) => each.confirmed_by,
        AT: (each) => each.confirmed_at,
      },
      "No confirmations.",
    ),
  );
}

export async function forgetConfirmation(id: string, options: JsonOption): Promise<void> {
  show(options, await operatorClient().deleteConfirmation({ params: { id } }), () => print(`Forgot ${id}.`));
}
