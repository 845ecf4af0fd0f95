import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { answer, failed, hexId, Refusal, type Routes, route } from "./http.ts";
import { StorageStore, storageRoutes } from "./storage.ts";
import { WorkerStore } from "./worker-store.ts";
import { workerRoutes } from "./workers.ts";
import { ZoneStore, zoneRoutes } from "./zones.ts";

export { answer, failed } from "./http.ts";

export interface Received {
  /** `METHOD /path`, without the prefixes of the API and of the account. */
  line: string;
  /** A copy, with its body unread. */
  request: Request;
}

/** Answers in the API's place, or returns nothing to let the request through. `proceed` gives the API's own answer. */
export type Interference = (line: string, proceed: () => Promise<Response>) => Response | Promise<Response> | undefined;

/** A stateful stand-in for Cloudflare's API, typed against the official client, with the destructive defaults of the real one. */
export class FakeCloudflare {
  readonly accountId = hexId();
  readonly token = `cfat_${hexId()}${hexId().slice(16)}`;
  readonly workers = new WorkerStore();
  readonly zones = new ZoneStore(this.accountId);
  readonly storage = new StorageStore();
  received: Received[] = [];
  interfere: Interference | undefined;

  readonly #routes: Routes = {
    ...workerRoutes(this.workers),
    ...zoneRoutes(this.zones),
    ...storageRoutes(this.storage),
    "GET /tokens/verify": () => answer({ id: hexId(), status: "active" }),
  };

  /** The request lines of everything but reads. */
  get writes(): string[] {
    return this.received.map(({ line }) => line).filter((line) => !line.startsWith("GET "));
  }

  /** Forgets what was received and stops interfering. What is stored stays. */
  reset(): void {
    this.received = [];
    this.interfere = undefined;
  }

  async fetch(request: Request): Promise<Response> {
    const path = new URL(request.url).pathname.replace("/client/v4", "").replace(`/accounts/${this.accountId}`, "");
    const line = `${request.method} ${path}`;
    this.received.push({ line, request: request.clone() });
    const proceed = async (): Promise<Response> => {
      if (request.headers.get("authorization") !== `Bearer ${this.token}`)
        return failed(403, 10000, "Authentication error");
      return route(this.#routes, request, path).catch((thrown) => {
        if (thrown instanceof Refusal) return thrown.response;
        throw thrown;
      });
    };
    return this.interfere?.(line, proceed) ?? proceed();
  }

  /** Serves it on loopback. A request that `interfere` rejects has its connection dropped. */
  async listen(): Promise<{ url: string; close(): void }> {
    const server = createServer(async (incoming, outgoing) => {
      try {
        const body = await buffer(incoming);
        const init = { method: incoming.method, headers: incoming.headers as Record<string, string> };
        const url = `http://127.0.0.1${incoming.url}`;
        const response = await this.fetch(new Request(url, body.length > 0 ? { ...init, body } : init));
        outgoing
          .writeHead(response.status, Object.fromEntries(response.headers))
          .end(Buffer.from(await response.arrayBuffer()));
      } catch {
        outgoing.destroy();
      }
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    return {
      url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/client/v4`,
      close: () => server.close().closeAllConnections(),
    };
  }
}
