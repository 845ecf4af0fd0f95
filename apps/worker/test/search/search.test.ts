import { createSearch } from "@plane/registry";
import { describe, expect, it } from "vitest";
import { BLIND_TASKS } from "./blind-tasks.ts";
import { ranks, registry, remoteEntry, withRemoteTools } from "./catalogue.ts";
import { REMOTE_TOOLS } from "./remote.ts";
import { TASKS, UNSEEN_TASKS } from "./tasks.ts";

const search = createSearch(registry.tools);
const names = (query, visible = () => true, among = search) => among(query, visible).map(({ name }) => name);

function shareInTopFive(tasks, among = search) {
  const all = ranks(among, tasks);
  return all.filter(({ rank }) => rank >= 1 && rank <= 5).length / all.length;
}

describe("the right tool is in the top five", () => {
  it("for 95% of more than 100 tasks", () => {
    expect(Object.values(TASKS).flat().length).toBeGreaterThan(100);
    expect(Object.keys({ ...TASKS, ...UNSEEN_TASKS, ...BLIND_TASKS }).filter((name) => !registry.get(name))).toEqual(
      [],
    );
    expect(shareInTopFive(TASKS)).toBeGreaterThanOrEqual(0.95);
  });

  it("for 95% of the tasks that the search was not tuned on", () => {
    for (const tasks of [UNSEEN_TASKS, BLIND_TASKS]) expect(shareInTopFive(tasks)).toBeGreaterThanOrEqual(0.95);
  });

  it("for 95% of the tasks among 2,000 other tools", () => {
    expect(shareInTopFive(TASKS, createSearch(withRemoteTools(2000).tools))).toBeGreaterThanOrEqual(0.95);
  });

  it("for 90% of the tasks for remote tools, which have no keywords", () => {
    const remote = Object.entries(REMOTE_TOOLS);
    const { tools } = registry.with(remote.map(([name, [description]]) => remoteEntry(name, description)));
    const tasks = Object.fromEntries(remote.map(([name, [, task]]) => [name, [task]]));
    expect(shareInTopFive(tasks, createSearch(tools))).toBeGreaterThanOrEqual(0.9);
  });
});

it("puts a tool first when it is named, in either spelling", () => {
  for (const { name } of registry.tools) {
    expect(names(name)[0]).toBe(name);
    expect(names(`use "${name.replace(".", "_")}", please`)[0]).toBe(name);
  }
});

it.each([
  ["MERGING Pull-Requests", "github.merge_pull_request"],
  ["mergePullRequest", "github.merge_pull_request"],
  ["rolback", "cloudflare.rollback_worker"],
  ["ｐｕｒｇｅ", "cloudflare.purge_cache"],
])("reads %s as people type it", (query, name) => {
  expect(names(query)[0]).toBe(name);
});

it("fills its results from the tools that are visible, however low they rank", () => {
  expect(names("github.get_issue list", ({ name }) => name === "cloudflare.list_zones")).toEqual([
    "cloudflare.list_zones",
  ]);
  expect(names("list")).toHaveLength(10);
});

it.each(["", "the of and", "?!*", "x".repeat(500), "\ud800", "__proto__"])(
  "finds nothing for query %#, which has no word of any tool",
  (query) => {
    expect(names(query)).toEqual([]);
  },
);
