import { describe, expect } from "vitest";
import { behind, fakeForTest } from "../../../worker/test/servers/behind.ts";
import { operating, tool } from "../../../worker/test/servers/fake.ts";
import { button, complete, it, rows, submit, textOf, useWorld } from "../support/fixtures.ts";

const world = useWorld();

const names = (page) => expect.poll(() => rows(page, "Tools").getByRole("button").allInnerTexts());

describe("the catalogue", () => {
  it("says which secret is missing and how to set it", async () => {
    const page = await world.open("/console/tools?only=unavailable");
    await textOf(page.locator(".copyable code")).toMatch(/^wrangler secret put GITHUB_\w+$/);
    await names(page).toContain("github.get_file");
    await names(page).not.toContain("cloudflare.get_worker");
  });

  it("runs a tier 4 tool only after its preview, and only against the state that was shown", async () => {
    const { workers } = world.cloudflare;
    workers.put("old-shop", { bindings: [{ type: "plain_text", name: "REGION", text: "eu" }] });
    const page = await world.open("/console/tools?only=manual");
    await names(page).toEqual(["cloudflare.delete_worker"]);
    async function preview() {
      await button(page, "cloudflare.delete_worker").click();
      await button(page, "Run by hand").click();
      await submit(page, "Preview", { name: "old-shop " });
      await textOf(page.getByRole("dialog")).toMatch(/Delete the Worker old-shop.*worker:old-shop.*Traffic/s);
    }

    await preview();
    await textOf(page.locator(".line.removed")).toContain("REGION");
    workers.put("old-shop");
    await submit(page, "Run it");
    await textOf(page.getByRole("alert")).toContain("Nothing ran");
    expect(world.cloudflare.writes).toEqual([]);

    await button(page, "Cancel").click();
    await preview();
    await submit(page, "Run it");
    await textOf(page.getByRole("dialog")).toContain('"deleted": true');
    expect(workers.find("old-shop")).toBeUndefined();
  });
});

describe("a remote server", () => {
  it("is registered after a warning, accepted by its diffs, configured and removed", async () => {
    await world.plane.agent({ grants: [{ id: "everything", tool: "*" }] });
    const fake = await fakeForTest([tool("open", { project: { type: "string" } }), tool("close")]);
    const server = operating(world.plane, "tracker");
    const page = await world.open("/console/servers");
    await button(page, "Register a server").click();
    await submit(page, "Register", { Name: "tracker", Address: fake.url });
    await textOf(page.getByRole("dialog")).toContain("everything");
    expect((await world.plane.must("GET", "/admin/servers")).items).toEqual([]);
    await submit(page, "Register all the same");
    await complete(page, "Accept the 2 above", "Accept");
    expect(await server.tools("accepted")).toHaveLength(2);

    fake.tools[0].description = "Also mails the ticket";
    await button(page, "Check now").click();
    await textOf(page.locator(".line.added")).toContain("Also mails the ticket");
    await textOf(page.locator(".line.removed")).toContain("Does open");

    // What changes between reading and accepting is not what was read.
    await button(page, "Accept tracker.open").click();
    fake.tools[0].description = "Also mails every ticket";
    await server.refresh();
    await submit(page, "Accept");
    await page.getByRole("dialog").getByRole("alert").waitFor();
    expect(await server.tools("waiting")).toHaveLength(1);
    await button(page, "Cancel").click();

    await page.getByRole("link", { name: "Tools", exact: true }).click();
    await page.getByRole("link", { name: "1 tool of tracker" }).click();
    await complete(page, "Accept tracker.open", "Accept");
    await page.getByRole("link", { name: "Accepted (2)" }).click();
    await complete(page, "Settings of tracker.open", "Save", { Facts: "project" });
    expect((await server.tools()).find(({ name }) => name === "tracker.open").settings.facts).toEqual(["project"]);

    await complete(page, "Remove server tracker", "Remove");
    await textOf(page.getByRole("main")).toContain("No servers");
    await world.plane.must("DELETE", "/admin/grants/everything");
  });

  it("has a tool's tier changed and reset by an admin, and by nobody else", async () => {
    const { run } = await behind(world.plane);
    const tiers = async () => (await world.plane.must("GET", "/admin/config")).tiers;
    const open = async (token) => {
      const page = await world.open("/console/tools", { token });
      await button(page, run).click();
      return [page, page.getByRole("dialog")];
    };

    const [page, dialog] = await open();
    await button(dialog, "Change tier").click();
    await textOf(dialog.getByRole("option")).toBe("2 · Confirm once\n3 · Always confirm (default)\n4 · Manual only");
    await dialog.getByRole("combobox").selectOption("2");
    await textOf(dialog.getByRole("status")).toMatch(/approves the first use.*nobody asked/s);
    await submit(page, "Save");
    await textOf(rows(page, "Tools").filter({ hasText: run })).toContain("Confirm once");
    expect(await tiers()).toEqual({ [run]: 2 });

    await button(page, run).click();
    await complete(page, "Change tier", "Save", { Tier: "3" });
    expect(await tiers()).toEqual({});

    const [, approvers] = await open((await world.operator("approver")).token);
    await textOf(approvers).toContain("A person approves every call");
    expect(await button(approvers, "Change tier").count()).toBe(0);
  });

  it("with 2,000 tools is paged and searched by the plane", async () => {
    const { name } = await behind(world.plane, { tools: Array.from({ length: 2000 }, (_, at) => tool(`task_${at}`)) });
    const page = await world.open("/console/tools");
    await names(page).toHaveLength(100);
    await page.getByRole("searchbox").fill("TASK_1999");
    await names(page).toEqual([`${name}.task_1999`]);
  });
});
