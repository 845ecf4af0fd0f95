import { source as axeSource } from "axe-core";
import { afterAll, beforeAll, expect } from "vitest";
import { startGithub } from "../../../worker/test/github/support/github.ts";
import { it, useWorld } from "../support/fixtures.ts";
import { setScene } from "../support/scene.ts";
import { show, viewsOf } from "../support/views.ts";
import { DESKTOP, PHONE } from "../support/world.ts";

let github;
let scene;
const world = useWorld(async () => {
  github = await startGithub();
  return github.env;
});
beforeAll(async () => {
  scene = await setScene(world, github);
});
afterAll(() => Promise.all([github?.stop(), scene?.stop()]));

/** What axe finds, of any impact, and whatever scrolls sideways. */
async function problems() {
  // The rows of a long list are alike, and checking them all would take most of the time.
  const exclude = ["tbody tr:nth-child(n + 9)", ".line:nth-child(n + 20)", ".chunk + .chunk"];
  const { violations } = await window.axe.run({ exclude }, { resultTypes: ["violations"], preload: false });
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  const tooWide = [...document.querySelectorAll("html, dialog, .inbox, .card")].filter(
    (box) => box.scrollWidth > box.clientWidth,
  );
  return [...found, ...tooWide.map((box) => `${box.className || box.tagName} scrolls sideways`)];
}

it("axe finds nothing in any view, light on a desktop or dark on a phone", { timeout: 240_000 }, async () => {
  const page = await world.open("/console/");
  await page.addInitScript(axeSource);
  const found = [];
  for (const [name, view] of Object.entries(viewsOf(scene))) {
    await show(page, view);
    for (const [viewport, colorScheme] of [
      [PHONE, "dark"],
      [DESKTOP, "light"],
    ]) {
      await Promise.all([page.setViewportSize(viewport), page.emulateMedia({ colorScheme })]);
      found.push(...(await page.evaluate(problems)).map((problem) => `${name}, ${colorScheme}: ${problem}`));
    }
  }
  expect(found).toEqual([]);
});
