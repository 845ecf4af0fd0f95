import { generateKeyPairSync, sign } from "node:crypto";
import { afterAll, describe, expect } from "vitest";
import { listen } from "../../../worker/test/support/listen.ts";
import { button, complete, it, rows, textOf, useWorld } from "../support/fixtures.ts";

const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
let access;
const world = useWorld(async () => {
  const keys = [{ ...publicKey.export({ format: "jwk" }), alg: "RS256" }];
  access = await listen((_request, response) => response.end(JSON.stringify({ keys })));
  return { ACCESS_TEAM_DOMAIN: access.url, ACCESS_AUD: "console" };
});
afterAll(() => access?.close());

function assertionFor(email) {
  const claims = { email, iss: access.url, aud: "console", exp: Math.floor(Date.now() / 1000) + 600 };
  const signed = [{ alg: "RS256" }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  return `${signed}.${sign("sha256", Buffer.from(signed), privateKey).toString("base64url")}`;
}

async function signIn(page, token) {
  await page.getByLabel("Operator token").fill(token);
  await button(page, "Sign in").click();
}

const heading = (page) => textOf(page.getByRole("heading", { level: 1 }));

/** A page of another origin, on loopback, that holds this markup. */
async function otherSite(context, markup, use) {
  const site = await listen((_request, response) =>
    response.writeHead(200, { "content-type": "text/html" }).end(markup),
  );
  // The fixture counts a request to another origin as the console's fault, and this one is the test's own.
  context.removeAllListeners("request");
  const page = await context.newPage();
  await page.goto(site.url);
  await use(page, site.url).finally(site.close);
}

describe("signing in", () => {
  it("lands on the link that was opened, holds in a new tab, and leaves nothing that a script can read", async () => {
    const { token } = await world.operator("auditor");
    const page = await world.open("/console/audit?agent_id=reader&status=denied", { token: null });
    await signIn(page, (await world.plane.agent()).token);
    await textOf(page.getByRole("alert")).toContain("not an operator's token");
    await signIn(page, ` ${token} `);

    expect(await page.getByLabel("Agent", { exact: true }).inputValue()).toBe("reader");
    expect(await page.getByLabel("Outcome").inputValue()).toBe("denied");
    expect(await page.evaluate(() => [document.cookie, localStorage.length, sessionStorage.length])).toEqual([
      "",
      0,
      0,
    ]);
    expect(await page.content()).not.toContain(token);

    // From another site, as a link in a chat is: the cookie is not sent for the document, and the page does not need it.
    await otherSite(page.context(), `<a href="${world.plane.url}/console/agents">open</a>`, async (tab, url) => {
      await tab.goto(url.replace("127.0.0.1", "localhost"));
      await tab.getByRole("link").click();
      await heading(tab).toBe("Agents");
    });

    await button(page, "Sign out").click();
    await heading(page).toBe("Sign in");
    expect(await page.context().cookies()).toEqual([]);
  });

  it("is asked for again when the session ends, on the same page", async () => {
    const { id, token } = await world.operator("admin");
    const page = await world.open("/console/agents", { token });
    await page.getByRole("link", { name: "Rules" }).click();
    await heading(page).toBe("Rules");
    const rotated = await world.plane.must("POST", `/admin/operators/${id}/rotate`);
    // The page asks on its own too, so from here on it may be gone at any moment: nothing on it can be pressed.
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

    await textOf(page.getByRole("main")).toContain("Your session has ended");
    await signIn(page, rotated.token);
    await heading(page).toBe("Rules");
  });

  it("is not asked for behind Cloudflare Access, where changes work and signing out leaves by its door", async () => {
    const { id } = await world.operator("admin", { email: "admin@example.com" });
    const extraHTTPHeaders = { "cf-access-jwt-assertion": assertionFor("admin@example.com") };
    const page = await world.open("/console/rules/limits", { token: null, extraHTTPHeaders });

    await complete(page, "New limit", "Save", { Id: "by-access", "Attempts a minute": "500" });
    expect(await world.plane.audit({ resource: "limit:by-access" })).toMatchObject([{ operator: id }]);
    await button(page, "Sign out").click();
    await page.waitForURL("/cdn-cgi/access/logout");
  });
});

describe("another site", () => {
  it("can neither frame the console nor post to the plane with its session", async () => {
    const { url } = world.plane;
    const context = (await world.open("/console/")).context();
    const markup = `<iframe src="${url}/console/"></iframe><form method="post" action="${url}/admin/stop"><button>Go</button></form>`;

    // Another port is the same site, so the cookie goes along, as it would from a neighbouring subdomain.
    await otherSite(context, markup, async (page) => {
      expect(page.frames()[1].url()).toBe("chrome-error://chromewebdata/");
      const [reply] = await Promise.all([page.waitForResponse(`${url}/admin/stop`), button(page, "Go").click()]);
      expect(reply.status()).toBe(403);
    });
    expect((await world.plane.must("GET", "/admin/stops")).items).toEqual([]);
  });
});

describe("a role", () => {
  it.each([
    ["auditor", []],
    ["approver", ["Emergency stop"]],
  ])("of %s is offered only what it may do", async (role, offered) => {
    const agent = await world.plane.agent({ grants: [{ tool: "*" }] });
    const page = await world.open("/console/", { token: (await world.operator(role)).token });
    const tables = { agents: "Agents", [`agents/${agent.id}`]: "Grants", rules: "Policies", operators: "Operators" };

    for (const [path, table] of Object.entries(tables)) {
      await page.goto(`/console/${path}`);
      await rows(page, table).first().waitFor();
      expect((await page.getByRole("button").allInnerTexts()).filter(Boolean)).toEqual(offered);
    }
    expect(await page.getByRole("link", { name: "Status" }).count()).toBe(0);
  });
});

describe("a plane that cannot be reached", () => {
  it("is reported, with a way to try again", async () => {
    const page = await world.open("/console/agents");
    await heading(page).toBe("Agents");
    await page.context().setOffline(true);
    await page.getByRole("link", { name: "Rules" }).click();
    await textOf(page.getByRole("alert")).toContain("Could not reach the plane");

    await page.context().setOffline(false);
    await button(page, "Try again").click();
    await textOf(rows(page, "Policies")).toContain("prod-needs-human");
    expect(await page.getByRole("alert").count()).toBe(0);
  });
});
