import { spawn } from "node:child_process";
import { once } from "node:events";
import { globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { operating, setTier, startFake, text, toDevelopment, tool } from "../servers/fake.ts";
import { listen } from "../support/listen.ts";
import { EXPECTED_FAILURES } from "./support/expected-failures.ts";
import { startWithGithub } from "./support/upstream.ts";

const SUITE = join(import.meta.dirname, "../../node_modules/.bin/conformance");

/** The suite calls `test_simple_text` and `test_error_handling`, which is how a remote server named `test` appears. */
async function addSampleTools(plane) {
  const names = ["simple_text", "error_handling"];
  const fake = await startFake(names.map((name) => tool(name)));
  onTestFinished(fake.stop);
  fake.on["tools/call"] = ({ params }) => ({ ...text("A sample."), isError: params.name === "error_handling" });
  await plane.must("POST", "/admin/servers", { name: "test", url: fake.url });
  await operating(plane, "test").acceptAll();
  await toDevelopment(plane, "test");
  for (const name of names) await setTier(plane, `test.${name}`, 2);
  return { fake, tools: names.map((name) => `test.${name}`) };
}

/** The suite cannot send a token, so this adds one and changes nothing else. */
async function withBearer(plane, token) {
  const proxy = await listen((incoming, outgoing) => {
    const options = { method: incoming.method, headers: { ...incoming.headers, authorization: `Bearer ${token}` } };
    const relay = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(`${plane.url}/mcp`, options, relay).on("error", () => outgoing.destroy()));
  });
  onTestFinished(proxy.close);
  return `${proxy.url}/mcp`;
}

async function runSuite(url, revision) {
  const folder = mkdtempSync(join(tmpdir(), "conformance-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await once(
    spawn(SUITE, ["server", "--url", url, "--requirements", revision, "-o", folder], { stdio: "ignore" }),
    "close",
  );
  return globSync("*/checks.json", { cwd: folder }).flatMap((file) => {
    const [, scenario] = /^server-(.*)-\d{4}-\d\d-\d\dT/.exec(file);
    return JSON.parse(readFileSync(join(folder, file), "utf8")).map((check) => ({ ...check, scenario }));
  });
}

it("passes the official conformance suite, but for exactly the expected failures", async () => {
  const plane = await startWithGithub();
  onTestFinished(plane.stop);
  await plane.unlimited();
  const { fake, tools } = await addSampleTools(plane);
  const url = await withBearer(plane, (await plane.agent({ grants: [{ tool: "*" }, { tool: tools }] })).token);

  const checks = [...(await runSuite(url, "2025-11-25")), ...(await runSuite(url, "2026-07-28"))];

  const expected = new Set(Object.values(EXPECTED_FAILURES).flat());
  const failed = checks
    .filter(({ status }) => status === "FAILURE")
    .map(({ scenario, id }) => (expected.has(scenario) && id !== "wire-schema-valid" ? scenario : `${scenario}/${id}`));
  expect(new Set(failed)).toEqual(expected);
  expect(checks.filter(({ status }) => status === "SUCCESS").length).toBeGreaterThan(130);
  expect(new Set(fake.calls().map(({ params }) => params.name))).toEqual(new Set(["simple_text", "error_handling"]));
});
