const press = (name) => (page) => page.getByRole("button", { name }).first().click();
const type = (label, text) => (page) => page.getByLabel(label).last().fill(text);
const until = (text) => (page) => page.getByText(text).first().waitFor();

/** Every page and each kind of dialog of a plane that `setScene` has filled: its address, then the steps to it. */
export const viewsOf = ({ ids }) => ({
  inbox: ["approvals"],
  request: [`approvals/${ids.commit}`],
  "request-with-targets": [`approvals/${ids.deploy}`],
  "request-decided": [`approvals/${ids.used}?show=all`],
  "request-in-parts": [`approvals/${ids.long}`, (page) => page.getByText("not all of it").scrollIntoViewIfNeeded()],
  reject: [`approvals/${ids.commit}`, press("Reject")],
  audit: ["audit"],
  "audit-empty": [
    "audit?agent_id=nobody&environment=staging",
    (page) => page.getByText("More filters (1 set)").click(),
  ],
  "audit-row": ["audit?agent_id=coding-agent", press(/\d\d:\d\d/)],
  agents: ["agents"],
  agent: ["agents/coding-agent"],
  "agent-missing": ["agents/nobody"],
  "new-grant": [
    "agents/docs-bot",
    press("New grant"),
    type("Tools", "x"),
    type("Resources", "*"),
    press("Save"),
    until("Choose at least"),
  ],
  token: ["agents/docs-bot", press("Rotate token"), press(/^Rotate$/), until("Copy it now")],
  policies: ["rules"],
  environments: ["rules/environments"],
  limits: ["rules/limits"],
  check: [
    "rules/check?agent=coding-agent",
    type("Tool", "github.commit_files"),
    type("Resource", "acme/payments"),
    type("Facts", "path = README.md"),
    press("Check"),
    until("It would"),
  ],
  tools: ["tools"],
  tier: ["tools", press("tracker.list_tickets"), press("Change tier")],
  "manual-run": [
    "tools?only=manual",
    press("cloudflare.delete_worker"),
    press("Run by hand"),
    type("name", "old-shop"),
    press("Preview"),
    until("Run it"),
  ],
  servers: ["servers"],
  server: ["servers/tracker"],
  "server-accepted": ["servers/tracker?show=accepted"],
  operators: ["operators"],
  status: ["status"],
  stop: ["agents", press("Emergency stop")],
  // These two come last: they leave a stop in force, and end the session.
  stopped: [
    "agents",
    press("Emergency stop"),
    type("Reason", "Looping on deploys"),
    press("Stop now"),
    until("are stopped"),
  ],
  "sign-in": ["agents", press("Sign out"), type("Operator token", "wrong"), press("Sign in"), until("not an operator")],
});

export async function show(page, [path, ...steps]) {
  const settled = () => page.waitForFunction(() => document.querySelector("h1") && !document.querySelector(".loading"));
  await page.goto(`/console/${path}`);
  await settled();
  for (const step of steps) await step(page);
  await settled();
}
