import { text } from "node:stream/consumers";
import { auditCsvHeader } from "@plane/protocol";
import { beforeAll, describe, expect } from "vitest";
import { button, it, rows, submit, textOf, useWorld } from "../support/fixtures.ts";

const world = useWorld();

beforeAll(async () => {
  await world.addAuditRows(2100, { resource: "'acme/site-' || n", user_id: "'=1+1'" });
  await world.addAuditRows(3, { agent_id: "'old'", timestamp: "'2020-06-01T1' || n || ':00:00.000Z'" });
  await world.askToWrite();
  const stray = await world.plane.agent({ id: "stray" });
  for (let call = 0; call < 6; call++) await stray.call("cloudflare.get_worker", { name: "billing" });
});

const table = (page) => rows(page, "Audit rows");

describe("the audit", () => {
  it("charts calls and puts a run of denials first, which leads to its rows and to one in full", async () => {
    const page = await world.open("/console/audit");
    await page.getByRole("img", { name: /6 denied, 1 held, 2,100 allowed/ }).waitFor();
    await textOf(page.locator(".runs")).toContain("stray was denied 6 times, last for cloudflare.get_worker");

    await page.locator(".runs").getByRole("link").click();
    await expect.poll(() => table(page).count()).toBe(6);
    expect(page.url()).toMatch(/\/console\/audit\?agent_id=stray&status=denied$/);

    await table(page).first().click();
    await textOf(page.getByRole("dialog")).toMatch(/\[default-deny\].*PERMISSION_DENIED.*"name": "billing"/s);
    await page.getByRole("dialog").getByRole("link", { name: /^\d+$/ }).click();
    await page.reload();
    await textOf(page.getByRole("main")).toMatch(/Audit row \d+.*\[default-deny\]/s);
  });

  it("is paged both ways, and filtered by the reader's own time", async () => {
    const page = await world.open("/console/audit?agent_id=reader&utm_source=chat");
    const first = () => textOf(table(page).first());
    await first().toMatch(/site-1\s/);
    await button(page, "Next").click();
    await first().toMatch(/site-51\s/);
    await button(page, "Previous").click();
    await first().toMatch(/site-1\s/);

    await page.getByLabel("Agent", { exact: true }).fill("old");
    await page.getByText("More filters").click();
    await page.getByLabel("From").fill("2020-06-01T14:00");
    await button(page, "Apply").click();
    await expect.poll(() => table(page).count()).toBe(2);
    expect(new URL(page.url()).searchParams.get("since")).toBe("2020-06-01T12:00:00.000Z");

    await page.goto("/console/audit?status=refused");
    await textOf(page.getByRole("alert")).toContain("status");
  });

  it("exports every page of the filter, as recorded or safe for a spreadsheet", async () => {
    const page = await world.open("/console/audit?agent_id=reader");
    async function exported(Format) {
      await button(page, "Export").click();
      const [download] = await Promise.all([page.waitForEvent("download"), submit(page, "Download", { Format })]);
      expect(download.suggestedFilename()).toMatch(new RegExp(`^audit-.*\\.${Format}$`));
      return (await text(await download.createReadStream())).trimEnd().split("\n");
    }

    const lines = (await exported("jsonl")).map((line) => JSON.parse(line));
    expect(new Set(lines.map(({ seq }) => seq)).size).toBe(2100);
    expect(lines[0].seq).toBeLessThan(lines[1].seq);
    expect(lines[0]).toEqual(await world.plane.must("GET", `/admin/audit/${lines[0].seq}`));

    const [header, ...records] = await exported("csv");
    expect(`${header}\n`).toBe(auditCsvHeader);
    expect(records).toHaveLength(2100);
    expect(records[0]).toContain(`"'=1+1"`);
  });

  it("saves no file if a page of the export fails", async () => {
    const page = await world.open("/console/audit?agent_id=reader");
    const downloads = [];
    page.on("download", (download) => downloads.push(download));
    await page.route(/limit=1000&cursor=/, (route) => route.abort());
    await button(page, "Export").click();
    await submit(page, "Download");

    await textOf(page.getByRole("alert")).toContain("Could not reach the plane");
    expect(downloads).toEqual([]);
  });
});
