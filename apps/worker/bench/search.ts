import { createSearch } from "@plane/registry";
import { BLIND_TASKS } from "../test/search/blind-tasks.ts";
import { ranks, registry, withRemoteTools } from "../test/search/catalogue.ts";
import { TASKS, UNSEEN_TASKS } from "../test/search/tasks.ts";
import { median } from "./support/load.ts";

function medianMs(runs, work) {
  const times = Array.from({ length: runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(times).toFixed(2);
}

const QUERIES = {
  ordinary: "why did the build fail on my pull request",
  "common words":
    "list get create update delete show find see view add new make set name id account page result use remove edit change open check read look".padEnd(
      500,
      " list",
    ),
  "near misses": Array.from(
    { length: 80 },
    (_, at) => `lis${String.fromCharCode(97 + (at % 26))}${at > 25 ? "t" : ""}`,
  ).join(" "),
  "one long word": "ab".repeat(250),
};

for (const { tools } of [registry, withRemoteTools(2000)]) {
  const search = createSearch(tools);
  console.log(`\n${tools.length} tools, indexed in ${medianMs(5, () => createSearch(tools))} ms`);
  for (const [name, tasks] of Object.entries({ "tuned-on": TASKS, unseen: UNSEEN_TASKS, blind: BLIND_TASKS })) {
    const all = ranks(search, tasks);
    const within = (place) => all.filter(({ rank }) => rank >= 1 && rank <= place).length;
    console.log(`  of ${all.length} ${name} tasks: first ${within(1)}, top five ${within(5)}, top ten ${within(10)}`);
  }
  for (const [name, query] of Object.entries(QUERIES)) {
    console.log(`  ${name}: ${medianMs(31, () => search(query, () => true))} ms`);
  }
}
