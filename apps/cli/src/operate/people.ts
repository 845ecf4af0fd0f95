import type { Agent, Operator, Role } from "@plane/protocol";
import { operatorClient, rootClient } from "../connection.ts";
import { type JsonOption, listed, note, print, printFields, printTable, show } from "../output.ts";
import { gather } from "../pages.ts";
import { printGrants } from "./grants.ts";

/** The token stands alone on standard output, so that `$(plane agents create NAME)` is the token. */
function showToken(options: JsonOption, holder: { id: string; token: string }, did: string): void {
  show(options, holder, ({ id, token }) => {
    note(`${did} ${id}. This token is shown only once:`);
    print(token);
  });
}

function standing({ status, expires_at }: Agent): string {
  return status === "active" && expires_at && Date.parse(expires_at) <= Date.now() ? "expired" : status;
}

export async function listAgents(options: JsonOption & { prefix?: string }): Promise<void> {
  const plane = operatorClient();
  const agents = await gather((paging) => plane.listAgents({ query: { ...paging, prefix: options.prefix } }));
  show(options, agents, () =>
    printTable(
      agents,
      {
        AGENT: (agent) => agent.id,
        STATUS: standing,
        OWNER: (agent) => agent.owner,
        CREATED: (agent) => agent.created_at,
        EXPIRES: (agent) => agent.expires_at,
      },
      "No agents.",
    ),
  );
}

export async function showAgent(id: string, options: JsonOption): Promise<void> {
  const plane = operatorClient();
  const [agent, grants] = await Promise.all([
    plane.getAgent({ params: { id } }),
    gather((query) => plane.listGrants({ params: { id }, query })),
  ]);
  show(options, { ...agent, grants }, () => {
    printFields({ ...agent, status: standing(agent) });
    print();
    printGrants(grants);
  });
}

export async function createAgent(
  id: string,
  options: JsonOption & { owner?: string; expires?: string },
): Promise<void> {
  const body = { id, owner: options.owner, expires_at: options.expires };
  showToken(options, await operatorClient().createAgent({ body }), "Created");
}

export async function rotateAgent(id: string, options: JsonOption): Promise<void> {
  showToken(options, await operatorClient().rotateAgent({ params: { id } }), "Replaced the token of");
}

export async function revokeAgent(id: string, options: JsonOption): Promise<void> {
  show(options, await operatorClient().revokeAgent({ params: { id } }), () => print(`Revoked ${id}.`));
}

export async function listOperators(options: JsonOption): Promise<void> {
  const plane = operatorClient();
  show(options, await gather((query) => plane.listOperators({ query })), (operators) =>
    printTable<Operator>(
      operators,
      {
        OPERATOR: (operator) => operator.id,
        ROLE: (operator) => operator.role,
        STATUS: (operator) => operator.status,
        EMAIL: (operator) => operator.email,
        RESOURCES: (operator) => listed(operator.resources),
      },
      "No operators.",
    ),
  );
}

export async function whoAmI(options: JsonOption): Promise<void> {
  show(options, await operatorClient().whoAmI(), (actor) =>
    printFields({ ...actor, resources: listed(actor.resources) }),
  );
}

export async function createOperator(
  id: string,
  options: JsonOption & { role: Role; email?: string; resource?: string[] },
): Promise<void> {
  const body = { id, role: options.role, email: options.email, resources: options.resource };
  showToken(options, await rootClient().createOperator({ body }), "Created");
}

export async function rotateOperator(id: string, options: JsonOption): Promise<void> {
  showToken(options, await rootClient().rotateOperator({ params: { id } }), "Replaced the token of");
}

export async function revokeOperator(id: string, options: JsonOption): Promise<void> {
  show(options, await rootClient().revokeOperator({ params: { id } }), () => print(`Revoked ${id}.`));
}
