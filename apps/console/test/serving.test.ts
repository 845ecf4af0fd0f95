import { afterAll, describe, expect, it } from "vitest";
import { startPlane } from "../../worker/test/support/plane.ts";
import { startWorld } from "./support/world.ts";

const { plane, stop } = await startWorld();
afterAll(stop);

const get = (path) => fetch(plane.url + path, { redirect: "manual" });
const document = await (await get("/console/")).text();
const files = [...document.matchAll(/(?:src|href)="([^"]+)"/g)].map(([, path]) => path);

describe("the console", () => {
  it.each(["/console", "/console/approvals/apr_1", "/console/agents/bot.js", "/console/audit?status=denied"])(
    "answers %s with its one document, which is never cached or framed",
    async (path) => {
      const response = await get(path);
      expect(await response.text()).toBe(document);
      expect(Object.fromEntries(response.headers)).toMatchObject({
        "content-type": expect.stringContaining("text/html"),
        "cache-control": "no-store",
        "x-frame-options": "DENY",
        "x-content-type-options": "nosniff",
      });
      const policy = response.headers.get("content-security-policy");
      expect(policy).toMatch(/default-src 'none'.*script-src 'self';.*frame-ancestors 'none'/);
      expect(policy).not.toMatch(/unsafe|\*|:/);
    },
  );

  it("names only its own files, which are cached for good under the same policy", async () => {
    expect(files.map((path) => path.split(".").at(-1)).sort()).toEqual(["css", "js", "svg"]);
    for (const path of files) {
      expect(path).toMatch(/^\/console\/assets\/[\w-]+\.\w+$/);
      const { status, headers } = await get(path);
      expect([status, headers.get("cache-control")]).toEqual([200, "public, max-age=31536000, immutable"]);
      expect(headers.get("content-security-policy")).toContain("default-src 'none'");
    }
  });

  it("has no file outside /console, and does not answer for a missing one with the document", async () => {
    for (const path of ["/index.html", files[0].replace("/console", ""), "/console/assets/gone.js"]) {
      const { status, headers } = await get(path);
      expect([status, headers.get("cache-control")]).toEqual([404, "no-store"]);
    }
    expect((await get("/")).headers.get("location")).toBe(`${plane.url}/console/`);
  });

  it("says so where the Worker was deployed without it", async () => {
    const bare = await startPlane();
    const reply = await bare.request("GET", "/console/").finally(bare.stop);
    expect(reply.error).toMatchObject({ code: "NOT_FOUND", message: "this Worker was deployed without the console" });
  });
});
