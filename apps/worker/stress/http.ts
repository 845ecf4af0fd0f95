import { Agent, request } from "node:http";

export interface Outgoing {
  method: string;
  path: string;
  headers?: Record<string, string>;
  body?: unknown;
  /** Resets the connection when this resolves, unless the reply has come by then. */
  hangUp?: Promise<unknown> | undefined;
}

/** The reply's text, or why there is none. */
export type Received = { text: string; lost?: undefined } | { lost: "hung up" | "broken" | "silent"; text?: undefined };

/** Far beyond every deadline of the plane's. */
const SILENCE_MS = 90_000;
/** Under workerd's own 5 s, so that no request is sent down a connection that is just being closed. */
const IDLE_MS = 1000;

const agent = new Agent({ keepAlive: true, timeout: IDLE_MS });

/** One request over a real socket. It is never sent twice. */
export function send(origin: string, { method, path, headers, body, hangUp }: Outgoing): Promise<Received> {
  const { promise, resolve } = Promise.withResolvers<Received>();
  let ended = false;
  const end = (received: Received): void => {
    if (ended) return;
    ended = true;
    clearTimeout(silence);
    // After a polite close workerd carries on as if nothing had happened. Only a reset makes it cancel the request.
    if (received.lost === "hung up") outgoing.socket?.resetAndDestroy();
    if (received.lost) outgoing.destroy();
    resolve(received);
  };
  const silence = setTimeout(() => end({ lost: "silent" }), SILENCE_MS);
  const outgoing = request(origin + path, { method, headers, agent }, (response) => {
    let text = "";
    response.setEncoding("utf8");
    response.on("data", (chunk) => {
      text += chunk;
    });
    response.on("end", () => end({ text }));
    response.on("error", () => end({ lost: "broken" }));
  });
  outgoing.on("error", () => end({ lost: "broken" }));
  outgoing.end(body === undefined ? undefined : JSON.stringify(body));
  void hangUp?.then(() => end({ lost: "hung up" }));
  return promise;
}
