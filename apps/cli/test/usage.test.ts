import { once } from "node:events";
import { connect } from "node:net";
import { describe, expect, it } from "vitest";
import { listen } from "../../worker/test/support/listen.ts";
import { pastTime } from "../src/commands/declare.ts";
import { operatorClient, planeUrl } from "../src/connection.ts";
import { safeJson } from "../src/output.ts";
import { CONTROL, commandWith, HOSTILE } from "./support/session.ts";

const cli = commandWith({});

describe("the command line", () => {
  it.each([
    [["agnets"], "Did you mean agents?"],
    [["agents", "craete", "bot"], "did you mean create?"],
    [["audit", "--folow"], "Did you mean --follow?"],
    [["grants", "add", "bot", "--tool", "x", "--resource", "y"], "--environment"],
    [["audit", "--agent", ""], "--agent is empty"],
    [["resume", ""], "an argument is empty"],
    [["agents"], "PLANE_URL is not set"],
    [["call", "x.y", "a=1", "a=2"], "given twice"],
  ])("answers %j with exit code 2", async (args, text) => {
    expect(await cli.run(...args)).toMatchObject({ code: 2, stdout: "", output: expect.stringContaining(text) });
  });

  it("gives help for a group without running its default", async () => {
    expect(await cli.must("audit", "--help")).toMatch(/export[\s\S]*verify/);
  });

  it.each([
    ["2030-01-31", "2030-01-31T00:00:00.000Z"],
    [" 2030-01-31 09:00+01:00 ", "2030-01-31T08:00:00.000Z"],
    ["2030-01-31t09:00:05z", "2030-01-31T09:00:05.000Z"],
  ])("reads the time %j", (text, time) => expect(pastTime(text)).toBe(time));

  it.each(["2030-02-30", "2030-01-31T09:00", "01/02/2030", "7", "1M", ""])("refuses the time %j", (text) => {
    expect(() => pastTime(text)).toThrow("Expected a span");
  });
});

describe("the connection", () => {
  it("sends a token in the clear only to this machine", () => {
    expect(() => planeUrl({ PLANE_URL: "http://plane.example.com" })).toThrow("unencrypted");
    expect(() => planeUrl({ PLANE_URL: "http://127.0.0.1.example.com" })).toThrow("unencrypted");
    expect(planeUrl({ PLANE_URL: "http://localhost:8787\r\n" })).toBe("http://localhost:8787");
  });

  it("does not quote a token that it refuses", () => {
    const env = { PLANE_URL: "https://plane.example.com", ADMIN_TOKEN: "first\nsecond" };
    expect(() => operatorClient(env)).toThrow(/^ADMIN_TOKEN holds a character that no token has$/);
  });

  it("defuses an error's text", async () => {
    const error = { code: "CONFLICT", message: HOSTILE, hint: HOSTILE };
    const server = await listen((_, response) => response.end(JSON.stringify({ ok: false, error })));
    const options = { env: { PLANE_URL: server.url, ADMIN_TOKEN: "token" } };
    const refused = await cli.run("stop", "--json", options);
    await server.close();

    expect(refused.code).toBe(1);
    expect(refused.output).not.toMatch(CONTROL);
    expect(JSON.parse(refused.stdout)).toEqual({ ok: false, error });
  });

  it("exits with 4 when no plane answers", async () => {
    // Another test could be given a port that was just closed. A connection's own port is taken, and nothing listens on it.
    const server = await listen(() => {});
    const socket = connect({ host: "127.0.0.1", port: new URL(server.url).port, localAddress: "127.0.0.1" });
    await once(socket, "connect");
    const ended = await cli.run("stop", {
      env: { PLANE_URL: `http://127.0.0.1:${socket.localPort}`, ADMIN_TOKEN: "token" },
    });
    socket.destroy();
    await server.close();

    expect(ended).toMatchObject({ code: 4, output: expect.stringContaining("ECONNREFUSED") });
  });
});

it("prints JSON that parses back to every character, and shows no control", () => {
  const text = `${Array.from({ length: 0x2100 }, (_, code) => String.fromCharCode(code)).join("")}\u{e0041}\ud800😀`;
  expect(JSON.parse(safeJson({ [text]: text }))).toEqual({ [text]: text });
  expect(safeJson(text)).not.toMatch(/[\p{C}\p{Zl}]/u);
});
