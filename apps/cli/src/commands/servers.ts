import type { Command } from "commander";
import { collect, command, group, lazily } from "./declare.ts";

const servers = lazily(() => import("../operate/servers.ts"));

export function addServerCommands(program: Command): void {
  const parent = group(program, "servers", "Put remote MCP servers behind the plane, and accept their tools");
  command(parent, "list", "List servers", true).action(servers("listServers"));
  command(parent, "add <server> <url>", "Register a server and read its tools")
    .option("--secret <NAME>", "the name of the Worker secret that holds its token; it starts with MCP_")
    .option("--covered-by <ids>", "agree that these existing rules will cover its tools", collect)
    .action(servers("addServer"));
  command(parent, "tools <server>", "List a server's tools").action(servers("listServerTools"));
  command(parent, "review <server>", "Show the new and changed definitions, each with its digest").action(
    servers("reviewServerTools"),
  );
  command(parent, "accept <server> [tool@digest...]", "Accept the definitions that you reviewed")
    .option("--all", "show every waiting definition, ask, and accept those")
    .option("-y, --yes", "with --all, do not ask")
    .action(servers("acceptServerTools"));
  command(parent, "configure <server> <tool>", "Change a tool's settings; those left out stay")
    .option("--read-only", "vouch that it changes nothing, so that it may be given tier 1")
    .option("--no-read-only", "take that back")
    .option("--fact <argument>", "an argument that rules can test; repeatable", collect)
    .option("--keep <field>", "a result field not to blank for its name; repeatable", collect)
    .option("--reset", "clear every setting first")
    .action(servers("configureServerTool"));
  command(parent, "refresh <server>", "Read a server's tools again").action(servers("refreshServer"));
  command(parent, "remove <server>", "Remove a server and its tools").action(servers("removeServer"));
}
