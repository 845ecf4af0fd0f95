// Photographs every view at both widths, light and dark, into the folder given, and renews the README's picture.
import { join } from "node:path";
import { startGithub } from "../../worker/test/github/support/github.ts";
import build from "./support/build.ts";
import { launchChromium } from "./support/chromium.ts";
import { setScene } from "./support/scene.ts";
import { show, viewsOf } from "./support/views.ts";
import { DESKTOP, openPage, PHONE, startWorld } from "./support/world.ts";

const [folder] = process.argv.slice(2);
build();
const github = await startGithub();
const [world, browser] = await Promise.all([startWorld(github.env), launchChromium()]);
const scene = await setScene(world, github);
const views = viewsOf(scene);

try {
  const page = await openPage(browser, world.plane, "/console/", {
    token: scene.approver.token,
    viewport: { width: 1280, height: 780 },
  });
  await show(page, views.request);
  await page.locator(".line").first().waitFor();
  await page.screenshot({ path: join(import.meta.dirname, "../../../docs/images/console.png") });

  for (const [size, viewport] of Object.entries(folder ? { desktop: DESKTOP, phone: PHONE } : {})) {
    const page = await openPage(browser, world.plane, "/console/", { viewport });
    for (const [name, view] of Object.entries(views)) {
      await show(page, view);
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(folder, `${name}.${size}.${colorScheme}.png`) });
      }
    }
    await world.plane.must("POST", "/admin/resume");
  }
} finally {
  await Promise.all([browser.close(), world.stop(), github.stop(), scene.stop()]);
}
