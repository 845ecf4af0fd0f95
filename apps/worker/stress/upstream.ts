import type { IncomingMessage, ServerResponse } from "node:http";
import { text as readText } from "node:stream/consumers";
import { listen } from "../test/support/listen.ts";
import type { Exchange, Ledger } from "./ledger.ts";
import { base64, type Planted } from "./planted.ts";
import { draw } from "./random.js";

export type UpstreamFault =
  | `${"hang" | "reset" | "echo in a 500"}${"" | " after acting"}`
  | "cut the reply short"
  | "echo in a result"
  | "echo in a refusal"
  | "throttle";

const AFTER_ACTING = /after acting|cut the reply|in a result/;

export interface UpstreamOptions {
  ledger: Ledger;
  planted: Planted;
  random: () => number;
  faults: Partial<Record<UpstreamFault, number>>;
  planeNow: () => number;
  /** Echoed along with the request's own credential. */
  secrets: string[];
}

export interface Upstream {
  url: string;
  /** Lets the work run while the next request of that kind about this intent waits for its answer. */
  interrupt(kind: Exchange["kind"], number: number, work: () => Promise<unknown>): void;
  close(): Promise<unknown>;
}

const ITEM = /^\/repos\/acme\/([^/]+)\/(issues|pulls)\/(\d+)/;

/** As much of GitHub as three tools need, and the receiver of notifications. It logs what it does, and misbehaves. */
export async function startUpstream(options: UpstreamOptions): Promise<Upstream> {
  const { ledger, planted, random, faults, planeNow, secrets } = options;
  const interruptions = new Map<string, () => Promise<unknown>>();

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const { method, url = "" } = request;
    const body = await readText(request);
    const answer = (status: number, data: unknown): unknown =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(data));
    if (url.startsWith("/notify/")) return answer(200, ledger.notifications.push(body));

    const credential = planted.plant("a credential sent upstream", request.headers.authorization?.slice(7) ?? "");
    if (url.endsWith("/installation")) return answer(200, { id: 1 });
    if (url.endsWith("/access_tokens")) {
      return answer(201, { token: planted.invent("a minted token"), expires_at: new Date(planeNow() + 3_600_000) });
    }

    const [, repo = "", collection, digits] = ITEM.exec(url) ?? [];
    const number = Number(digits);
    const kind: Exchange["kind"] = method !== "GET" ? "write" : collection === "pulls" ? "lookup" : "read";
    const interruption = interruptions.get(`${kind} ${number}`);
    interruptions.delete(`${kind} ${number}`);
    const fault = interruption ? undefined : draw(random, faults);
    if (fault) ledger.count(`fault: upstream ${fault}`);

    const log = (): unknown =>
      ledger.exchanges.push({ kind, number, repo, at: performance.now(), planeAt: planeNow() });
    if (kind !== "lookup" && (!fault || AFTER_ACTING.test(fault))) log();
    await interruption?.();
    if (kind === "lookup") log();

    const echo = `you sent ${credential} (${base64(credential)}) ${body}, and we know ${secrets.join(" and ")}`;
    if (fault?.startsWith("hang")) return undefined;
    if (fault?.startsWith("reset")) return request.socket.resetAndDestroy();
    if (fault?.startsWith("echo in a 500")) return answer(500, { message: echo });
    if (fault === "echo in a refusal") return answer(422, { message: echo });
    if (fault === "throttle") return answer(429, { message: "slow down" });
    if (fault === "cut the reply short") {
      return response.writeHead(200, { "content-length": 1000 }).write('{"id":', () => request.socket.destroy());
    }
    const said = fault === "echo in a result" ? echo : "fine";
    const branch = { ref: "work", repo: { id: 1 } };
    const item = { id: number, number, title: said, body: said, html_url: said, state: "open", labels: [] };
    return answer(200, { ...item, head: branch, base: branch });
  }

  // A request that the runtime's death cut short was never acted on.
  const { url, close } = await listen((request: IncomingMessage, response: ServerResponse) =>
    serve(request, response).catch(() => response.destroy()),
  );
  return { url, close, interrupt: (kind, number, work) => void interruptions.set(`${kind} ${number}`, work) };
}
