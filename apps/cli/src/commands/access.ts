import { type Command, Option } from "commander";
import { collect, command, EFFECT_NAMES, futureTime, group, lazily } from "./declare.ts";

const people = lazily(() => import("../operate/people.ts"));
const grants = lazily(() => import("../operate/grants.ts"));

export function addAgentCommands(program: Command): void {
  const agents = group(program, "agents", "List, create, rotate and revoke agents");
  command(agents, "list", "List agents", true)
    .option("--prefix <text>", "only ids that start with this")
    .action(people("listAgents"));
  command(agents, "show <agent>", "Show an agent with its grants").action(people("showAgent"));
  command(agents, "create <agent>", "Create an agent and print its token, once")
    .option("--owner <operator>", "who answers for it, and so cannot approve its calls")
    .option("--expires <time>", "when its token stops working, such as 90d or 2030-01-31", futureTime)
    .action(people("createAgent"));
  command(agents, "rotate <agent>", "Replace an agent's token; its grants stay").action(people("rotateAgent"));
  command(agents, "revoke <agent>", "End an agent for good, with its grants and open approvals").action(
    people("revokeAgent"),
  );
}

export function addOperatorCommands(program: Command): void {
  const operators = group(program, "operators", "List, create, rotate and revoke operators");
  command(operators, "list", "List operators", true).action(people("listOperators"));
  command(operators, "whoami", "Say whom your token belongs to").action(people("whoAmI"));
  command(operators, "create <operator>", "Create an operator and print their token, once; takes ADMIN_TOKEN")
    .addOption(
      new Option("--role <role>", "what they may do").choices(["admin", "approver", "auditor"]).makeOptionMandatory(),
    )
    .option("--email <address>", "the identity that Cloudflare Access vouches for")
    .option("--resource <pattern>", "limit what they may approve; repeatable", collect)
    .action(people("createOperator"));
  command(operators, "rotate <operator>", "Replace an operator's token; takes ADMIN_TOKEN").action(
    people("rotateOperator"),
  );
  command(operators, "revoke <operator>", "End an operator's access; takes ADMIN_TOKEN").action(
    people("revokeOperator"),
  );
}

export function addGrantCommands(program: Command): void {
  const parent = group(program, "grants", "List, add, remove and explain grants");
  command(parent, "list [agent]", "List every grant, or one agent's", true).action(grants("listGrants"));
  command(parent, "add <agent>", "Give an agent a grant")
    .requiredOption("--tool <pattern>", "a name, a pattern or set:NAME; repeatable", collect)
    .requiredOption("--resource <pattern>", "such as acme/site or 'worker:*-staging'; repeatable", collect)
    .requiredOption("--environment <name>", "development, staging, production or '*'; repeatable", collect)
    .addOption(new Option("--effect <effect>", "allow if left out").choices(EFFECT_NAMES))
    .option("--when <fact=pattern>", "such as 'branch=agent/*'; repeatable", collect)
    .option("--expires <time>", "such as 8h or 2030-01-31", futureTime)
    .option("--id <id>", "made from its content if left out")
    .action(grants("addGrant"));
  command(parent, "remove <grant>", "Remove a grant by its id").action(grants("removeGrant"));
  command(parent, "explain <agent> <tool> <resource>", "Say whether a call would be allowed, and why")
    .option("--fact <fact=value>", "such as branch=main; repeatable", collect)
    .action(grants("explain"));
  command(parent, "confirmations <agent>", "List the first uses that a person has confirmed").action(
    grants("listConfirmations"),
  );
  command(parent, "forget <confirmation>", "Forget a confirmation, so that the next use asks again").action(
    grants("forgetConfirmation"),
  );
}
