import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
const executablePath = process.env.CHROMIUM || ["chromium", "chromium-browser"].flatMap(onPath).find(existsSync);

export const NO_CHROMIUM =
  "There is no chromium on PATH: install it (apt-get install chromium), or set CHROMIUM to the path of a Chrome.";

/** In CI a missing browser is a failure. */
export const skipBrowserTests = !executablePath && !process.env.CI;

/**
 * The address bar's pop-ups are pages that every new profile would load. This list replaces
 * Playwright's own, so the rest are those of its entries that keep pages steady and the browser off the network.
 */
const DISABLED_FEATURES = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades",
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
];

/** A browser that can reach loopback only. */
export async function launchChromium() {
  if (!executablePath) throw new Error(NO_CHROMIUM);
  const { chromium } = await import("playwright-core");
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--disable-features=${DISABLED_FEATURES}`,
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ],
  });
}
