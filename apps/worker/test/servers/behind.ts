import { afterAll, beforeAll, onTestFinished } from "vitest";
import { startClockedPlane } from "../support/clock.ts";
import { operating, startFake } from "./fake.ts";

let serial = 0;

/** A fake that lasts for one test. */
export async function fakeForTest(tools) {
  const fake = await startFake(tools);
  onTestFinished(fake.stop);
  return fake;
}

/** Registers a fake under a fresh name, accepts its tools, and gives an agent a grant for them. */
export async function behind(plane, { tools, secret, grant } = {}) {
  const fake = await fakeForTest(tools);
  const name = `s${++serial}`;
  await plane.must("POST", "/admin/servers", { name, url: fake.url, secret });
  const server = operating(plane, name);
  await server.acceptAll();
  const agent = await plane.agent({ grants: [{ tool: `${name}.*`, ...grant }] });
  return { fake, name, server, agent, run: `${name}.run` };
}

/** For a fake that never answers: the plane's deadline passes once the request is there, and not before. */
export const outlasting = (plane) => () => plane.advance(25_000).then(() => new Promise(() => {}));

/** A plane for all of a file's tests, which may register loopback servers. It is there once they start. */
export function planeForFile(env = {}) {
  const plane = {};
  beforeAll(async () => {
    Object.assign(plane, await startClockedPlane({ PLANE_LOCAL: "true", ...env }));
  });
  afterAll(() => plane.stop());
  return plane;
}
