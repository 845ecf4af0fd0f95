import { expect, it } from "vitest";
import { isLoopback } from "../src/index.ts";

const judge = (host) => isLoopback(new URL(`http://${host}:8787/`).hostname);

it.each(["localhost", "LOCALHOST", "127.0.0.1", "127.255.0.9", "127.1", "0x7f.1", "[::1]", "[0:0::1]"])(
  "takes %s for this machine",
  (host) => expect(judge(host)).toBe(true),
);

it.each([
  ...["localhost.", "app.localhost", "localhost.example.com", "127.0.0.1.example.com", "127.0.0.a"],
  ...["128.0.0.1", "0.0.0.0", "[::]", "[::ffff:127.0.0.1]"],
])("does not vouch for %s", (host) => expect(judge(host)).toBe(false));
