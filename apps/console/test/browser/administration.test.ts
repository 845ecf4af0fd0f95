import { describe, expect } from "vitest";
import { button, complete, it, rows, submit, textOf, useWorld } from "../support/fixtures.ts";

const world = useWorld();

const listed = async (path) => (await world.plane.must("GET", path)).items;
const statusWith = async (token, path = "/v1/tools") => (await world.plane.as(token)("GET", path)).status;

/** Reads the token from its dialog, and shows that the page keeps no trace of it afterwards. */
async function takeToken(page) {
  const token = await page.locator(".copyable code").innerText();
  await button(page, "I have saved it").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  expect(await page.content()).not.toContain(token);
  return token;
}

describe("an agent", () => {
  it("is created, rotated and revoked, with each token shown once and each loss asked about", async () => {
    const page = await world.open("/console/agents");
    await button(page, "New agent").click();
    await submit(page, "Create", { Id: " docs.bot@ci ", Owner: "docs@example.com", Expires: "2099-06-01T12:00" });
    const first = await takeToken(page);
    expect(await statusWith(first)).toBe(200);
    expect(await world.plane.must("GET", "/admin/agents/docs.bot@ci")).toMatchObject({
      expires_at: "2099-06-01T10:00:00.000Z",
    });

    await page.getByRole("link", { name: "docs.bot@ci" }).click();
    await page.reload();
    await button(page, "Rotate token of docs.bot@ci").click();
    await submit(page, "Rotate");
    const second = await takeToken(page);
    expect([await statusWith(first), await statusWith(second)]).toEqual([401, 200]);

    // An Enter too many does not answer the question, and Escape gives the keyboard its place back.
    await button(page, "Revoke docs.bot@ci").press("Enter");
    for (const key of ["Enter", "Escape"]) await page.keyboard.press(key);
    await textOf(page.locator(":focus")).toBe("Revoke");
    expect(await statusWith(second)).toBe(200);
    await complete(page, "Revoke docs.bot@ci", "Revoke");
    await textOf(page.getByRole("main")).toContain("Revoked");
    expect(await statusWith(second)).toBe(401);
  });

  it("is given a grant, which the plane checks, and loses it", async () => {
    const { id } = await world.plane.agent();
    const page = await world.open(`/console/agents/${id}`);
    await button(page, "New grant").click();
    const fields = {
      Id: "docs",
      Resources: "acme/site,acme/docs",
      "Only when": "path = docs/*\n\npath: *.md",
      staging: true,
    };
    await submit(page, "Save", { ...fields, Tools: "github.commit_file" });
    await textOf(page.getByRole("alert")).toContain("github.commit_files");
    await expect.poll(() => page.locator(":focus[aria-invalid]").getAttribute("name")).toBe("tool");

    await submit(page, "Save", { Tools: "github.commit_files" });
    await textOf(rows(page, "Grants")).toContain("docs/*");
    expect(await listed(`/admin/agents/${id}/grants`)).toEqual([
      {
        id: "docs",
        agent: id,
        effect: "allow",
        tool: "github.commit_files",
        resource: ["acme/site", "acme/docs"],
        environment_scope: ["staging"],
        when: { path: ["docs/*", "*.md"] },
      },
    ]);

    await complete(page, "Remove grant docs", "Remove");
    expect(await listed(`/admin/agents/${id}/grants`)).toEqual([]);
  });

  it("has its remembered confirmations listed and forgotten", async () => {
    const agent = await world.plane.agent({ grants: [{ tool: "cloudflare.*" }] });
    await world.plane.approve((await world.askToWrite({ agent })).id);
    const page = await world.open(`/console/agents/${agent.id}`);
    await textOf(rows(page, "Confirmations")).toMatch(/cloudflare.put_kv_value.*root/s);

    await complete(page, "Forget the confirmation of cloudflare.put_kv_value", "Forget");
    expect(await listed(`/admin/agents/${agent.id}/confirmations`)).toEqual([]);
  });

  it("is found among 10,000, a page at a time", async () => {
    await world.addAgents(10_000);
    const page = await world.open("/console/agents");
    await button(page, "Next").click();
    await textOf(page.getByRole("navigation", { name: "Pages of Agents" })).toContain("Page 2");
    await expect.poll(() => rows(page, "Agents").count()).toBe(50);

    await page.getByRole("searchbox").fill("bulk-0999");
    await expect.poll(() => rows(page, "Agents").count()).toBe(10);
    await textOf(rows(page, "Agents").first()).toContain("bulk-09990");
  });
});

describe("an operator", () => {
  it("is created with a role and a reach, and revoked", async () => {
    const page = await world.open("/console/operators");
    await button(page, "New operator").click();
    await submit(page, "Create", { Id: "on-call", Role: "approver", "Decides only for": "acme/*, worker:*" });
    const token = await takeToken(page);
    expect((await world.plane.as(token)("GET", "/admin/me")).data).toMatchObject({
      role: "approver",
      resources: ["acme/*", "worker:*"],
    });

    await complete(page, "Revoke on-call", "Revoke");
    expect(await statusWith(token, "/admin/me")).toBe(401);
  });
});

describe("rules", () => {
  it("are made, and the check of a call follows them and says why", async () => {
    const { id } = await world.plane.agent({ grants: [{ id: "read", tool: "github.get_file", resource: "acme/*" }] });
    const page = await world.open("/console/rules/environments");
    await complete(page, "New environment rule", "Save", {
      Id: "vault",
      Resources: "acme/vault",
      Environment: "production",
    });
    await page.getByRole("link", { name: "Policies" }).click();
    await complete(page, "New policy", "Save", {
      Id: "no-env",
      Effect: "deny",
      Tools: "github.get_file",
      Resources: "*",
      development: true,
      "Only when": "path = *.env",
    });

    await page.goto(`/console/rules/check?agent=${id}`);
    await page.getByLabel("Tool", { exact: true }).fill("github.get_file");
    for (const [resource, facts, answer] of [
      ["acme/site", "path = a.md", /would be allowed/],
      ["acme/site", "path = prod.env", /would be denied.*policy:no-env/s],
      ["acme/vault", "", /would wait for approval.*production/s],
      ["other/site", "", /would be denied.*default-deny.*grant read/s],
    ]) {
      await page.getByLabel("Resource").fill(resource);
      await page.getByLabel("Facts").fill(facts);
      await button(page, "Check").click();
      await textOf(page.getByRole("status")).toMatch(answer);
    }
  });

  it("keep all that an edit did not touch, and the shipped ones offer no edit", async () => {
    const policy = {
      id: "careful",
      description: "Ask first",
      effect: "deny",
      agent: ["a-*", "b-*"],
      tool: "github.commit_files",
      resource: "acme/*",
      environment_scope: "*",
      priority: 0,
      when: { path: ["notes, old/*", " a"], branch: ["main"] },
    };
    await world.plane.must("POST", "/admin/policies", policy);
    const page = await world.open("/console/rules");
    await complete(page, "Edit policy careful", "Save", { "In force": false });

    expect(await listed("/admin/policies")).toContainEqual({ ...policy, enabled: false });
    await textOf(rows(page, "Policies").filter({ hasText: "careful" })).toContain("Deny: off");
    for (const shipped of ["prod-needs-human", "no-self-deploy"])
      await textOf(rows(page, "Policies").filter({ hasText: shipped })).toMatch(/Built in$/);

    await complete(page, "Remove policy careful", "Remove");
    expect((await listed("/admin/policies")).map(({ id }) => id)).not.toContain("careful");
  });
});
