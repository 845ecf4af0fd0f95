import { auditPages, withProgress } from "../audit/rows.ts";
import { toolInfos } from "../config/catalogue.ts";
import { toYaml } from "../config/to-yaml.ts";
import { operatorClient } from "../connection.ts";
import { count, type JsonOption, listed, oneLine, print, show } from "../output.ts";
import { gather } from "../pages.ts";
import { createSuggester } from "./suggest.ts";

export async function suggestGrants(agent: string, options: JsonOption & { since: string }): Promise<void> {
  const plane = operatorClient();
  const { since } = options;
  const [held, catalogue] = await Promise.all([
    gather((query) => plane.listGrants({ params: { id: agent }, query })),
    gather((query) => plane.listCatalogue({ query })),
  ]);
  const suggester = createSuggester(agent, held, toolInfos(catalogue, {}));
  const pages = auditPages(plane, { agent_id: agent, kind: "call", decision: "allow", since });
  for await (const rows of withProgress(pages, "Reading")) for (const row of rows) suggester.add(row);

  // For people it is YAML with its remarks as comments, ready to go into the file.
  show(options, { agent, since, ...suggester.result() }, ({ calls, uncovered, grants, kept, unused }) => {
    const comment = (text: string): void => print(`# ${oneLine(text)}`);
    comment(`The narrowest grants that cover the ${count(calls, "call")} that ${agent} ran since ${since}.`);
    if (uncovered > 0) comment(`Left out: ${count(uncovered, "call")} that none of its allow grants covers today.`);
    if (kept.length > 0) comment("Its deny and approval grants come last, unchanged.");
    print(toYaml({ grants: [...grants, ...kept] }).trimEnd());
    comment(unused.length > 0 ? "Never used in that time:" : "No allow grant went unused.");
    for (const { id, tool, resource } of unused) comment(`  ${id}: ${listed(tool)} on ${listed(resource)}`);
  });
}
