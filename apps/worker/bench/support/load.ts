import { Pool } from "undici";

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Sends one request over and over on each connection for a fixed time, and throws on any reply that lacks `expected`.
 * `body` and `headers` may be functions of the request's number.
 */
export async function load({ url, path, method = "POST", headers, body, expected }, { connections, seconds }) {
  const pool = new Pool(url, { connections });
  const latencies = [];
  const started = performance.now();
  let sent = 0;
  const of = (part) => (typeof part === "function" ? part(sent) : part);

  async function connection() {
    while (performance.now() - started < seconds * 1000) {
      const before = performance.now();
      sent++;
      const response = await pool.request({ path, method, headers: of(headers), body: of(body) });
      const text = await response.body.text();
      if (!text.includes(expected) || text.includes('"isError":true'))
        throw new Error(`${url}${path} answered ${response.statusCode}: ${text}`);
      latencies.push(performance.now() - before);
    }
  }
  try {
    await Promise.all(Array.from({ length: connections }, connection));
  } finally {
    await pool.destroy();
  }
  return {
    calls: latencies.length,
    perSecond: (latencies.length * 1000) / (performance.now() - started),
    medianMs: median(latencies),
  };
}

/** Warms each contender up until its code is compiled, then runs them in turn five times, and gives each one's medians. */
export async function alternate(contenders, options) {
  const runs = Object.fromEntries(Object.keys(contenders).map((name) => [name, []]));
  for (let round = -1; round < 5; round++) {
    for (const [name, request] of Object.entries(contenders)) {
      const run = await load(request, round < 0 ? { ...options, seconds: 5 * options.seconds } : options);
      if (round >= 0) runs[name].push(run);
    }
  }
  const summary = (each) => ({
    perSecond: median(each.map((run) => run.perSecond)),
    medianMs: median(each.map((run) => run.medianMs)),
  });
  return Object.fromEntries(Object.entries(runs).map(([name, each]) => [name, summary(each)]));
}

export const round = (value, digits = 0) => Number(value.toFixed(digits));
