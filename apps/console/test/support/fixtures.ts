import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { launchChromium, skipBrowserTests } from "./chromium.ts";
import { openPage, startWorld } from "./world.ts";

export const it = test.skipIf(skipBrowserTests);

/**
 * One plane and one browser for a file of tests. A test fails if a page threw, broke the content security policy, or
 * asked anything of another host. `settings` gives the plane's extra settings once it is about to start.
 */
export function useWorld(settings = () => ({})) {
  const faults = [];
  const world = { open: (path, options) => openPage(world.browser, world.plane, path, { faults, ...options }) };

  beforeAll(async () => {
    const browser = await launchChromium();
    Object.assign(world, { browser }, await startWorld(await settings()));
  });
  afterEach(async () => {
    await Promise.all(world.browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([world.browser?.close(), world.stop?.()]));
  return world;
}

/** What a reader sees in the locator, waited for: `await textOf(locator).toContain("...")`. */
export const textOf = (locator) => expect.poll(async () => (await locator.allInnerTexts()).join("\n"));

export const button = (within, name) => within.getByRole("button", { name, exact: true });

export const rows = (page, table) => page.getByRole("table", { name: table }).locator("tbody tr");

/** Fills the open dialog's fields by label and presses one of its buttons. `true` and `false` set a checkbox. */
export async function submit(page, name, fields = {}) {
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    if (typeof value === "boolean") await field.setChecked(value);
    else if (await field.evaluate((element) => element.tagName === "SELECT")) await field.selectOption(value);
    else await field.fill(value);
  }
  await button(dialog, name).click();
}

/** Presses a button that opens a dialog, submits that, and waits for it to close. */
export async function complete(page, opener, name, fields) {
  await button(page, opener).click();
  await submit(page, name, fields);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}
