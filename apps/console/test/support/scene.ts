import { createRepository } from "../../../worker/test/github/support/repository.ts";
import { operating, startFake, tool } from "../../../worker/test/servers/fake.ts";

const RETRY = `import { charge } from "./gateway.ts";

const MAX_ATTEMPTS = 3;

export async function chargeWithRetry(order: Order) {
  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const result = await charge(order);
    if (result.ok) return result;
  }
  throw new PaymentError(order.id);
}
`;

const EDITS = [
  { find: "await charge(order);", replace: "await charge(order, { idempotencyKey: order.id });" },
  {
    find: "    if (result.ok) return result;\n",
    replace: "    if (result.ok || !result.retryable) return result;\n    await sleep(200 * 2 ** attempt);\n",
  },
];

const RULES = {
  policies: {
    id: "protect-workflows",
    description: "No agent edits CI.",
    effect: "deny",
    agent: "*",
    tool: "github.commit_files",
    resource: "acme/*",
    environment_scope: "*",
    when: { path: ".github/*" },
  },
  environments: { id: "staging-workers", resource: "worker:*-staging", environment: "staging" },
  limits: { id: "busy-triage", agent: "triage-bot", tool: "github.*", per_minute: 300 },
};

/** A day of calls, with one agent's denials near its end. */
async function addHistory({ addAuditRows }) {
  const ago = (seconds) => `strftime('%Y-%m-%dT%H:%M:%fZ', 'now', -(${seconds}) || ' seconds')`;
  await addAuditRows(1500, { timestamp: ago("60 + n * 57 + (n * n * 7919) % (n * 9)"), agent_id: "'triage-bot'" });
  await addAuditRows(70, {
    timestamp: ago("600 + (n * n * 7919) % 80000"),
    agent_id: "'release-bot'",
    tool_id: "'github.merge_pull_request'",
    environment: "'production'",
    decision: "'require_approval'",
    status: "'pending'",
  });
  await addAuditRows(34, {
    timestamp: ago("900 + n * 140"),
    agent_id: "'docs-bot'",
    tool_id: "'cloudflare.query_d1'",
    resource: "'d1:orders'",
    decision: "'deny'",
    decision_reason: "'No grant covers it [default-deny]'",
    status: "'denied'",
  });
}

/** A plane in use, so that every page has something to show. */
export async function setScene(world, github) {
  const { plane, cloudflare } = world;
  await world.operator("admin", { id: "admin", email: "admin@example.com" });
  await world.operator("auditor", { id: "compliance" });
  const approver = await world.operator("approver", { id: "on-call", resources: ["acme/*", "worker:*", "kv:*"] });
  for (const [kind, rule] of Object.entries(RULES)) await plane.must("POST", `/admin/${kind}`, rule);
  await addHistory(world);

  await plane.agent({ id: "docs-bot", owner: "docs@example.com" });
  await plane.agent({ id: "triage-bot", expires_at: "2099-01-01" });
  const releaser = await plane.agent({ id: "release-bot", grants: [{ id: "release", tool: "cloudflare.*" }] });
  const settings = { agent: releaser, key: "checkout", before: "retries: 3\n", value: "retries: 5\n" };
  const used = await world.askToWrite(settings);
  await plane.as(approver.token)("POST", `/admin/approvals/${used.id}/approve`);
  await used.call();
  const long = await world.askToWrite({ agent: releaser, key: "redirects", value: "/old /new 301\n".repeat(5000) });
  cloudflare.workers.put("old-shop", { bindings: [{ type: "plain_text", name: "REGION", text: "eu" }] });
  const deploy = await releaser.call("cloudflare.deploy_worker", {
    name: "storefront",
    modules: [{ name: "index.js", content: "export default { fetch: () => new Response('open') };\n" }],
    bindings: [{ type: "kv_namespace", name: "SETTINGS", namespace_id: world.namespace.id }],
  });

  const repo = await createRepository(github, { "src/retry.ts": RETRY }, "payments");
  const coder = await plane.agent({
    id: "coding-agent",
    owner: "payments@example.com",
    grants: [
      { id: "read-code", tool: ["github.get_file", "github.get_issue"], resource: "acme/*" },
      { id: "fix-payments", tool: "github.commit_files", resource: "acme/payments", when: { path: "src/*" } },
    ],
  });
  const commit = await coder.call(
    "github.commit_files",
    {
      ...repo.at,
      branch: "main",
      message: "Never charge twice on a retry",
      files: [{ path: "src/retry.ts", edits: EDITS }],
    },
    { headers: { "x-conan-user": "dev@example.com" } },
  );

  const server = await startFake([tool("create_ticket", { title: { type: "string" } }), tool("list_tickets")]);
  await plane.must("POST", "/admin/servers", { name: "tracker", url: server.url });
  await operating(plane, "tracker").acceptAll();
  server.tools = [
    tool("create_ticket", { title: { type: "string" }, notify: { type: "boolean" } }),
    tool("list_tickets"),
    tool("close_ticket"),
  ];
  await operating(plane, "tracker").refresh();

  const ids = { commit: commit.error.approval.id, deploy: deploy.error.approval.id, long: long.id, used: used.id };
  return { ids, approver, stop: server.stop };
}
