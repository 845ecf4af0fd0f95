import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { CliError, usageError } from "../../errors.ts";
import { LOOPBACK } from "../runtime.ts";

export function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw usageError(`the port must be a number from 0 to 65535, not ${JSON.stringify(text)}`, "check PORT and --port");
  return Number(text);
}

/** The same port if it is free, or for 0 any free one. */
export async function freePort(port: number): Promise<number> {
  const server = createServer().listen(port, LOOPBACK);
  try {
    await once(server, "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const problem = code === "EADDRINUSE" ? "is already in use" : `cannot be opened (${code})`;
    throw new CliError(`port ${port} ${problem}`, { hint: "choose another with PORT or --port", cause });
  }
  const address = server.address() as AddressInfo;
  await once(server.close(), "close");
  return address.port;
}
