import { statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { openState } from "../../src/host/dev/state.ts";
import { completeVariables, liveVariables } from "../../src/host/dev/variables.ts";
import { scratchFolder } from "./support/command.ts";

it("hands the Worker its own variables with --live, and no others", () => {
  const wanted = [
    ...["GITHUB_TOKEN", "CLOUDFLARE_ACCOUNT_ID", "PLANE_DEADLINE_MS", "MCP_DOCS", "NOTIFY_WEBHOOK_URL"],
    ...["SLACK_WEBHOOK_URL", "ACCESS_AUD", "AUDIT_KEY"],
  ];
  const others = ["PLANE_AGENT_TOKEN", "PLANE_OPERATOR_TOKEN", "PLANE_STATE_DIR", "SLACK_BOT_TOKEN", "HOME", "DB"];
  const env = Object.fromEntries([...wanted, ...others].map((name) => [name, "value\n"]));

  expect(liveVariables({ ...env, GITHUB_APP_ID: " " })).toEqual(
    Object.fromEntries(wanted.map((name) => [name, "value"])),
  );
});

describe("a state's AUDIT_KEY", () => {
  const folder = scratchFolder();
  const url = "http://127.0.0.1:8787";
  const open = (name) => openState(join(folder, name), "live", url);
  const start = (state, given = {}) => completeVariables(given, { state, url }).AUDIT_KEY;
  const exported = { AUDIT_KEY: "k".repeat(32) };

  it("is written once if it was made, and is not replaced by an exported one", () => {
    const state = open("made");
    const key = start(state);
    utimesSync(state.path("audit-key"), 0, 0);

    expect(() => start(state, exported)).toThrow("another AUDIT_KEY");
    expect(start(state)).toBe(key);
    expect(statSync(state.path("audit-key")).mtimeMs).toBe(0);
  });

  it("is never written if it was exported, and is missed when it no longer is", () => {
    const state = open("exported");
    start(state, exported);

    expect(() => start(state)).toThrow("not exported now");
    expect(start(state, exported)).toBe(exported.AUDIT_KEY);
    expect(state.read("audit-key")).toBeUndefined();
  });
});
