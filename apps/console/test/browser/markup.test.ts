import { describe, expect } from "vitest";
import { behind } from "../../../worker/test/servers/behind.ts";
import { setTier, tool } from "../../../worker/test/servers/fake.ts";
import { button, it, rows, submit, textOf, useWorld } from "../support/fixtures.ts";
import { PHONE } from "../support/world.ts";

const world = useWorld();

/** Markup that names the field that it was put in. */
const markup = (field) => `"><img/src=x/onerror=alert(1)><script>alert(1)</script><a/href=javascript:${field}>`;
const REVERSE = "\u202e";

/** Each field's markup can be read on the page, none of it became an element, and no line runs off the screen. */
async function expectAsText(page, ...fields) {
  for (const field of fields) await textOf(page.locator("body")).toContain(markup(field));
  expect(await page.locator("main img, dialog img, body script, [onerror], [href^=javascript]").count()).toBe(0);
  expect(await page.locator("body").textContent()).not.toContain(REVERSE);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

describe("markup stays text", () => {
  it("in all that an agent wrote, in a request and in the audit", async () => {
    const { id, href, agent } = await world.askToWrite({
      key: markup("key"),
      before: markup("before"),
      value: `${markup("after")}\n${REVERSE}txt.exe\n${" ".repeat(400)}${"x".repeat(400)}`,
      headers: { "x-conan-user": markup("user") },
    });
    const page = await world.open(href, { viewport: PHONE });
    await expectAsText(page, "key", "before", "after", "user");
    await textOf(page.getByRole("article")).toContain("⟨U+202E⟩txt.exe");

    await button(page, "Reject").click();
    await submit(page, "Reject", { Reason: markup("reason") + REVERSE });
    await textOf(page.locator(".decision")).toContain(markup("reason"));
    await expectAsText(page, "reason");

    await page.goto(`/console/audit?approval_id=${id}&agent_id=${agent.id}`);
    await rows(page, "Audit rows").click();
    await expectAsText(page, "user", "key");

    // A call that is refused can still put its own words in a row, as the name of its tool.
    await agent.call(encodeURIComponent("<img src=x>"), {});
    await page.goto(`/console/audit?agent_id=${agent.id}`);
    await rows(page, "Audit rows").first().click();
    await textOf(page.getByRole("dialog")).toContain("no tool named <img src=x>");
    await expectAsText(page);
  });

  it("in every field of an audit row", async () => {
    const fields = [
      "agent_id",
      "user_id",
      "operator",
      "tool_id",
      "resource",
      "decision_reason",
      "error_code",
      "operation_id",
      "approval_id",
      "approver",
      "fingerprint",
      "seal",
    ];
    const quoted = (text) => `'${text}'`;
    const target = {
      resource: markup("target"),
      environment: "production",
      facts: { [markup("fact")]: [markup("value")] },
    };
    await world.addAuditRows(1, {
      ...Object.fromEntries(fields.map((field) => [field, quoted(markup(field) + REVERSE)])),
      kind: "'dry-run'",
      targets: quoted(JSON.stringify([target])),
      arguments: quoted(JSON.stringify({ name: markup("argument") })),
      made: quoted(JSON.stringify({ id: markup("made") })),
    });
    const page = await world.open("/console/audit?kind=dry-run", { viewport: PHONE });
    await expectAsText(page, "operator", "tool_id", "resource");
    await rows(page, "Audit rows").click();
    await expectAsText(page, ...fields, "target", "fact", "value", "argument", "made");
  });

  it("in all that a remote server wrote", async () => {
    const parameters = { [markup("parameter")]: { type: "string", description: markup("hint") } };
    const { fake, name, server } = await behind(world.plane, {
      tools: [tool("run", parameters, { description: markup("about") })],
    });
    await setTier(world.plane, `${name}.run`, 4);
    fake.on["tools/call"] = () => ({ content: [{ type: "text", text: markup("result") }] });
    const page = await world.open("/console/tools?only=manual", { viewport: PHONE });
    await expectAsText(page, "about");
    await button(page, `${name}.run`).click();
    await button(page, "Run by hand").click();
    await expectAsText(page, "parameter", "hint");
    await submit(page, "Preview", { [markup("parameter")]: markup("typed") });
    await button(page, "Run it").waitFor();
    await expectAsText(page, "typed");
    await submit(page, "Run it");
    await expectAsText(page, "result");

    fake.tools[0].description = markup("changed") + REVERSE;
    fake.tools.push(tool(markup("task"), {}, { execution: { taskSupport: "required" } }));
    await server.refresh();
    await page.goto(`/console/servers/${name}`);
    await expectAsText(page, "about", "changed", "task");
  });

  it("in what operators wrote, and in the address", async () => {
    const coverage = {
      tool: "github.commit_files",
      resource: markup("resource"),
      environment_scope: "*",
      when: { path: markup("path") },
    };
    const { id } = await world.plane.agent({ owner: markup("owner") + REVERSE, grants: [coverage] });
    await world.plane.must("POST", "/admin/policies", {
      ...coverage,
      id: "odd",
      effect: "deny",
      agent: "*",
      description: markup("description"),
    });
    await world.plane.must("POST", "/admin/stop", { resource: markup("scope"), reason: markup("why") });

    const page = await world.open(`/console/agents/${id}`, { viewport: PHONE });
    await expectAsText(page, "owner", "resource", "path", "scope", "why");
    await page.goto("/console/rules");
    await expectAsText(page, "description", "resource", "path");
    await page.goto(`/console/audit?agent_id=${encodeURIComponent(markup("query"))}`);
    expect(await page.getByLabel("Agent", { exact: true }).inputValue()).toBe(markup("query"));
    await expectAsText(page);
    await page.goto("/console/agents/%E0%A4%A");
    await textOf(page.getByRole("main")).toContain("could not be shown");
    await page.getByRole("link", { name: "Rules" }).click();
    await textOf(rows(page, "Policies")).toContain("odd");
  });
});
