// Times the console on a large plane: 10,000 agents, 1,000,000 audit rows over 30 days, 2,000 tools and a 20,000-line diff.
import { operating, startFake, tool } from "../../worker/test/servers/fake.ts";
import build from "../test/support/build.ts";
import { launchChromium } from "../test/support/chromium.ts";
import { openPage, startWorld } from "../test/support/world.ts";

const RUNS = 5;
const BATCH = 50_000;

build();
const [world, browser] = await Promise.all([startWorld(), launchChromium()]);
const server = await startFake(Array.from({ length: 2000 }, (_, at) => tool(`task_${at}`)));

try {
  await world.addAgents(10_000);
  for (let left = 1_000_000; left > 0; left -= BATCH) {
    const denied = (then, otherwise) => `iif(n % 47 = 0, '${then}', '${otherwise}')`;
    await world.addAuditRows(BATCH, {
      timestamp: `strftime('%Y-%m-%dT%H:%M:%fZ', 'now', -((${left} - n) * 2.5) || ' seconds')`,
      agent_id: "printf('bulk-%05d', 1 + n % 10000)",
      decision: denied("deny", "allow"),
      status: denied("denied", "success"),
    });
  }
  await world.plane.must("POST", "/admin/servers", { name: "big", url: server.url });
  await operating(world.plane, "big").acceptAll();
  const { href } = await world.askToWrite({ value: "const answer = compute(input, 42);\n".repeat(20_000) });

  const page = await openPage(browser, world.plane, "/console/");
  await page.addInitScript(() => {
    window.longestTaskMs = 0;
    new PerformanceObserver((list) => {
      window.longestTaskMs = Math.max(window.longestTaskMs, ...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
  });
  const drawn = (selector) => page.waitForFunction((each) => document.querySelector(each), selector);

  async function wholeDiff() {
    await drawn(".change");
    while (!(await page.locator(".preview-end").count())) {
      const more = page.getByRole("button", { name: /^Show part/ });
      const label = await more.textContent();
      await more.click();
      await page.waitForFunction(
        (old) => document.querySelector(".request section button")?.textContent !== old,
        label,
      );
    }
    await page.locator(".preview-end").evaluate((end) => end.scrollIntoView());
    await drawn('[data-number="20000"]');
  }

  const cases = {
    "Agents, first page": ["/console/agents", () => drawn("tbody tr")],
    "Audit, first page and chart": ["/console/audit", () => Promise.all([drawn("tbody tr"), drawn(".chart")])],
    "Audit, one agent's denials": ["/console/audit?agent_id=bulk-00048&status=denied", () => drawn("tbody tr")],
    "Audit, chart of 30 days": [
      "/console/audit",
      async () => {
        await page.getByRole("button", { name: "30 days" }).click();
        await page.getByText("Each bar is 12 h").waitFor();
      },
    ],
    "Tools, first page": ["/console/tools", () => drawn("tbody tr")],
    "Diff, first part": [href, () => drawn(".change")],
    "Diff, every part to its end": [href, wholeDiff],
  };

  const median = (values) => Math.round(values.toSorted((a, b) => a - b)[values.length >> 1]);
  const results = {};
  for (const [name, [path, ready]] of Object.entries(cases)) {
    const [times, tasks] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      await page.goto(path);
      await ready();
      times.push(performance.now() - start);
      tasks.push(await page.evaluate(() => window.longestTaskMs));
    }
    results[name] = { "from navigation, ms": median(times), "longest task, ms (0: under 50)": median(tasks) };
  }
  console.table(results);
} finally {
  await Promise.all([browser.close(), world.stop(), server.stop()]);
}
