import { createAgentClient, createOperatorClient } from "../src/index.ts";

export const done = (data = {}) => Response.json({ ok: true, data });
export const refused = (code, details) => Response.json({ ok: false, error: { code, message: "no", ...details } });
export const fromProxy = (status, headers) => new Response("<html>", { status, headers });
export const unreachable = () => Promise.reject(new TypeError("fetch failed"));
export const silent = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));

/** Clients on a network that gives these answers in turn, and then the last one again. */
export function scripted(answers, options = {}) {
  const sent = [];
  const fetch = async (url, init) => {
    init.signal.throwIfAborted();
    sent.push({ url, at: Date.now(), ...init });
    return (answers[sent.length - 1] ?? answers.at(-1))(init);
  };
  const all = { url: "https://plane.example", token: "t", fetch, ...options };
  return { sent, agent: createAgentClient(all), operator: createOperatorClient(all) };
}
