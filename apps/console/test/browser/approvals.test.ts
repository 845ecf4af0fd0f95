import { createAgentClient } from "@plane/client";
import { describe, expect } from "vitest";
import { button, complete, it, submit, textOf, useWorld } from "../support/fixtures.ts";
import { PHONE, unique } from "../support/world.ts";

const world = useWorld();

const outcome = (page) => textOf(page.locator(".decision"));
const readToEnd = (page) => page.locator(".preview-end").evaluate((end) => end.scrollIntoView());

describe("a request", () => {
  it("is opened from the agent's link, read as a diff and approved, and the waiting call finishes", async () => {
    const approver = await world.operator("approver");
    const { token, id } = await world.plane.agent({ grants: [{ tool: "cloudflare.put_kv_value" }] });
    world.namespace.entries.set("checkout", { value: new TextEncoder().encode("region: eu\nretries: 3\n") });
    const link = Promise.withResolvers();
    const waiting = createAgentClient({ url: world.plane.url, token, userId: "dev@example.com" }).call(
      "cloudflare.put_kv_value",
      { namespace_id: world.namespace.id, key: "checkout", value: "region: eu\nretries: 5\n" },
      { waitForApproval: true, onApproval: ({ url }) => link.resolve(new URL(url).pathname) },
    );

    const page = await world.open(await link.promise, { token: null, viewport: PHONE });
    await page.getByLabel("Operator token").fill(approver.token);
    await page.keyboard.press("Enter");
    for (const shown of [id, "dev@example.com", "production", "prod-needs-human", "59 min left"])
      await textOf(page.getByRole("article")).toContain(shown);
    await textOf(page.locator(".line.removed")).toMatch(/^-\s*retries: 3$/);
    await textOf(page.locator(".line.added")).toMatch(/^\+\s*retries: 5$/);
    const stored = () => new TextDecoder().decode(world.namespace.entries.get("checkout").value);
    expect(stored()).toContain("retries: 3");

    await readToEnd(page);
    await button(page, "Approve").click();

    expect(await waiting).toMatchObject({ ok: true });
    expect(stored()).toContain("retries: 5");
    await outcome(page).toMatch(new RegExp(`Approved by ${approver.id}.*has made the call`));
    expect((await world.plane.audit({ agent_id: id })).at(-1)).toMatchObject({
      status: "success",
      approver: approver.id,
    });
  });

  it("appears in an open inbox, and is rejected by keyboard with a reason that the agent reads", async () => {
    const page = await world.open("/console/");
    await page
      .getByText("Nothing is waiting")
      .or(page.getByRole("list", { name: "Requests" }))
      .waitFor();
    const request = await world.askToWrite();

    await page.getByRole("link", { name: request.agent.id }).press("Enter");
    await button(page, "Reject").press("Enter");
    await page.keyboard.type("Use the staging namespace");
    for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);

    await outcome(page).toMatch(/Rejected by root.*Use the staging namespace/s);
    expect((await request.call()).error.message).toContain("Use the staging namespace");
    expect(request.stored()).toBe(false);
    await textOf(page.locator(".inbox")).not.toContain(request.agent.id);
  });

  it("has one outcome when two people decide at once, and both see it", async () => {
    const { id, href } = await world.askToWrite();
    const people = await Promise.all([world.operator("approver"), world.operator("approver")]);
    const pages = await Promise.all(people.map(({ token }) => world.open(href, { token })));
    // Neither verdict reaches the plane until both are on their way.
    const sent = pages.map(() => Promise.withResolvers());
    for (const [at, page] of pages.entries()) {
      await page.route(/\/(approve|reject)$/, async (route) => {
        sent[at].resolve();
        await Promise.all(sent.map(({ promise }) => promise));
        await route.continue();
      });
    }

    await readToEnd(pages[0]);
    await button(pages[0], "Approve").click();
    await button(pages[1], "Reject").click();
    await submit(pages[1], "Reject", { Reason: "Not now" });

    await outcome(pages[0]).toMatch(/(Approved|Rejected) by/);
    const { status, decided_by } = await world.plane.review(id);
    for (const page of pages) await outcome(page).toMatch(new RegExp(`^${status} by ${decided_by}`, "im"));
    await textOf(pages[status === "approved" ? 1 : 0].getByRole("alert")).toContain(
      `already ${status} by ${decided_by}`,
    );
  });

  it("shows every target and the plane's notes, and why this person cannot decide", async () => {
    const name = unique("shop");
    const agent = await world.plane.agent({ grants: [{ tool: "cloudflare.*" }] });
    const { error } = await agent.call("cloudflare.deploy_worker", {
      name,
      modules: [{ name: "index.js", content: "export default {};" }],
      bindings: [{ type: "kv_namespace", name: "SETTINGS", namespace_id: world.namespace.id }],
    });
    const { token } = await world.operator("approver", { resources: "worker:*" });
    const page = await world.open(new URL(error.approval.url).pathname, { token });

    await textOf(page.getByRole("list", { name: "Targets" })).toMatch(
      new RegExp(`worker:${name}.*kv:${world.namespace.id}`, "s"),
    );
    await textOf(page.getByRole("article")).toContain("This is a first use, and approving will stand");
    await outcome(page).toContain(`kv:${world.namespace.id} is outside the resources that you approve for`);
    expect(await page.getByRole("button", { name: /Approve|Reject/ }).count()).toBe(0);
  });

  it("that has lapsed or does not exist says so", async () => {
    const { id, href } = await world.askToWrite();
    await world.plane.db.prepare("UPDATE approvals SET expires_at = 1 WHERE id = ?").bind(id).run();
    const page = await world.open(href);
    await outcome(page).toContain("Lapsed without an answer");
    expect(await button(page, "Approve").count()).toBe(0);

    await page.goto("/console/approvals/apr_none");
    await textOf(page.getByRole("alert")).toContain("no such approval");
  });
});

describe("a preview of 20,000 lines", () => {
  it("cannot be approved until every part is fetched and its end is seen, and draws only what is near", async () => {
    const lines = Array.from({ length: 20_000 }, (_, at) => `line ${at + 1}\n`);
    const { id, href } = await world.askToWrite({ value: lines.join("") });
    const { pages } = (await world.plane.review(id)).preview;
    const page = await world.open(href);

    expect(pages).toBeGreaterThan(2);
    for (let part = 2; part <= pages; part++) {
      const more = button(page, `Show part ${part} of ${pages}`);
      await more.scrollIntoViewIfNeeded();
      expect(await button(page, "Approve").isDisabled()).toBe(true);
      await more.click();
    }
    await textOf(page.getByRole("heading", { level: 2 })).toContain(`all ${pages} parts shown`);
    const value = page.getByRole("figure").filter({ hasText: "+20,000" });
    expect((await value.textContent()).match(/line \d+/g)).toEqual(lines.map((line) => line.trim()));
    expect(await button(page, "Approve").isDisabled()).toBe(true);
    expect(await page.locator(".line").count()).toBeLessThan(3000);

    await readToEnd(page);
    await page.locator('.line.added [data-number="20000"]').waitFor();
    await button(page, "Approve").click();
    await outcome(page).toContain("Approved by root");
  });
});

describe("the emergency stop", () => {
  it("is thrown by an approver, shows on every page, and is lifted only by an admin", async () => {
    const agent = await world.plane.agent({ grants: [{ tool: "cloudflare.list_workers" }] });
    const call = async () => (await agent.call("cloudflare.list_workers", {})).error?.code;
    const approver = await world.operator("approver");
    const page = await world.open("/console/tools", { token: approver.token, viewport: PHONE });

    await complete(page, "Emergency stop", "Stop now", { Reason: "Looping" });
    await textOf(page.locator(".banners")).toMatch(new RegExp(`All calls are stopped. ${approver.id}.*Looping`));
    expect(await call()).toBe("EMERGENCY_STOP");
    expect(await button(page, "Resume").count()).toBe(0);

    await complete(await world.open("/console/audit"), "Resume", "Resume");
    expect(await call()).toBeUndefined();
  });

  it("takes a scope, and refuses a list that would stop nothing", async () => {
    const page = await world.open("/console/");
    await button(page, "Emergency stop").click();
    await page.getByText("Stop only some calls").click();
    await submit(page, "Stop now", { Resource: "acme/a, acme/b" });
    await textOf(page.getByRole("alert")).toContain("not a list");
    expect((await world.plane.must("GET", "/admin/stops")).items).toEqual([]);

    await submit(page, "Stop now", { Resource: " acme/* ", "Stop writes only, and let reads go on": true });
    await textOf(page.locator(".banners")).toContain("All writes on acme/* are stopped");
  });
});
