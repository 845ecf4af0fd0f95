import { expect, it } from "vitest";
import { liveVariables } from "../../src/host/dev/variables.ts";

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
