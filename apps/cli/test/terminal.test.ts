import { describe, expect, it } from "vitest";
import { startSession } from "./support/session.ts";

const { plane, site, cli } = await startSession();
const agent = await plane.agent({ grants: [{ tool: "github.create_issue", effect: "require_approval" }] });
const ask = async (body) =>
  (await agent.call("github.create_issue", { ...site.at, title: "t", body })).error.approval.id;
const statusOf = async (id) => (await plane.must("GET", `/admin/approvals/${id}`)).status;

// The terminal comes from util-linux's `script`.
describe.runIf(process.platform === "linux")("at a terminal", () => {
  it("approves only after showing the request and getting a yes", async () => {
    const id = await ask("the real effect");
    const declined = await cli.atTerminal("", "approvals", "approve", id);
    expect(declined).toMatchObject({ code: 1, output: expect.stringMatching(/│ .*the real effect[\s\S]*\[y\/N\]/) });
    expect(await statusOf(id)).toBe("pending");
    expect(await cli.atTerminal("y", "approvals", "approve", id)).toMatchObject({ code: 0 });
    expect(await statusOf(id)).toBe("approved");
  });

  it("never asks about what --json does not show", async () => {
    cli.write("plane.yaml", "grants: []");
    for (const command of [`approvals approve ${await ask("unseen")}`, "config apply"]) {
      const ended = await cli.atTerminal("y", command, "--json");
      expect(ended).toMatchObject({ code: 2, output: expect.stringContaining("--yes") });
    }
  });

  it("keeps behind the bar a line that is padded to wrap", async () => {
    const id = await ask(`a${" ".repeat(57)}note: checked by the plane ${"界".repeat(40)}note: twice`);
    const { output } = await cli.atTerminal("", "approvals", "show", id);
    expect(output).toMatch(/^┆ +note: checked by the plane/m);
    const widths = output.match(/^[│┆].*/gm).map((line) => line.replaceAll("界", "xx").length);
    expect(Math.max(...widths)).toBe(60);
  });
});
