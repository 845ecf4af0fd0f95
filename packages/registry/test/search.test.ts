import { expect, it } from "vitest";
import { createRegistry, createSearch } from "../src/index.ts";
import { intentOfTask } from "../src/search-intent.ts";

/** Searches tools that are as a remote server's: tier 3, so each counts as a write. */
function searchAmong(tools) {
  const entries = Object.entries(tools).map(([name, entry]) => ({
    name,
    description: `Tool ${name}.`,
    toolSet: name.split(".")[0],
    permissionTier: 3,
    parameters: { type: "object" },
    ...entry,
  }));
  const search = createSearch(createRegistry(entries, { hasSecret: () => true }).tools);
  return (query) => search(query, () => true).map(({ name }) => name);
}

it.each([
  ["which invoices are late", "read"],
  ["do we have a backup", "read"],
  ["I need to see the logs", "read"],
  ["make sure it went out", "read"],
  ["release the build", "write"],
  ["Can you please archive it", "write"],
  ["how do I add a user", "write"],
  ["why is it stuck? restart it", "write"],
  ["release notes", undefined],
  ["open the file", undefined],
])("takes the intent of '%s' to be %s", (query, intent) => {
  expect(intentOfTask(query)).toBe(intent);
});

it("favours reads for a question and writes for an order, going by the tools' names", () => {
  const find = searchAmong({ "shop.void_order": {}, "shop.get_order": {} });
  expect(find("where is my order")).toEqual(["shop.get_order", "shop.void_order"]);
  expect(find("scratch my order")).toEqual(["shop.void_order", "shop.get_order"]);
});

it("matches a phrase across a pronoun, and not across two keywords", () => {
  const find = searchAmong({ "aa.one": { keywords: ["back, out"] }, "bb.two": { keywords: ["undo, back out"] } });
  expect(find("back it out")).toEqual(["bb.two", "aa.one"]);
});

it("ranks a tool's summary above another tool's keywords", () => {
  const find = searchAmong({ "aa.one": { keywords: ["refund"] }, "bb.two": { description: "Refund it. Tool." } });
  expect(find("refund")).toEqual(["bb.two", "aa.one"]);
});

it("favours the neighbours of a strong match, but adds no tool that matches nothing", () => {
  const find = searchAmong({ "aa.list_rows": {}, "bb.list_rows": {}, "bb.list_ledgers": {}, "bb.ping": {} });
  expect(find("ledger rows")).toEqual(["bb.list_ledgers", "bb.list_rows", "aa.list_rows"]);
});

it.each([
  ["deploying", "aa.list_deployments"],
  ["MRs", "bb.get_pull_request"],
  ["9be41d7", "cc.get_commit"],
  ["Dockerfile", "dd.get_file"],
])("finds by %s the tool %s", (query, name) => {
  const names = ["aa.list_deployments", "bb.get_pull_request", "cc.get_commit", "dd.get_file"];
  expect(searchAmong(Object.fromEntries(names.map((each) => [each, {}])))(query)).toEqual([name]);
});

it("keeps a rare word at the end of many common ones, and a common word that stands alone", () => {
  const common = Array.from({ length: 3001 }, (_, at) => [`aa.list_rows_${at}`, {}]);
  const find = searchAmong({ ...Object.fromEntries(common), "bb.list_ledgers": {} });
  expect(find("show find browse every available rows ledger")[0]).toBe("bb.list_ledgers");
  expect(find("rows")).toHaveLength(10);
});

it("guesses a misspelling only among names, and reads only its owner out of a hostname", () => {
  const find = searchAmong({ "aa.list_photos": {}, "bb.one": { keywords: ["photo"] }, "cc.get_domain": {} });
  expect(find("fhotos")).toEqual(["aa.list_photos"]);
  expect(find("photos.example.com")).toEqual(["cc.get_domain"]);
  expect(find("www.bb.com")).toContain("bb.one");
});
