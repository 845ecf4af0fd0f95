// Wraps a Worker so that each D1 round trip takes D1_LATENCY_MS longer, and is counted. GET /meter reads and resets the counts.
import worker from "./worker.js";

let meter = { trips: 0, rowsRead: 0, rowsWritten: 0 };
let metered;

function wrap(env) {
  async function batch(statements) {
    if (env.D1_LATENCY_MS) await scheduler.wait(env.D1_LATENCY_MS);
    const results = await env.DB.batch(statements.map(({ statement }) => statement));
    meter.trips++;
    for (const { meta } of results) {
      meter.rowsRead += meta.rows_read;
      meter.rowsWritten += meta.rows_written;
    }
    return results;
  }
  const bound = (statement) => ({ statement, all: async () => (await batch([{ statement }]))[0] });
  return {
    ...env,
    DB: { batch, prepare: (sql) => ({ bind: (...values) => bound(env.DB.prepare(sql).bind(...values)) }) },
  };
}

export default {
  fetch(request, env, execution) {
    metered ??= wrap(env);
    if (!request.url.endsWith("/meter")) return worker.fetch(request, metered, execution);
    const counts = Response.json(meter);
    meter = { trips: 0, rowsRead: 0, rowsWritten: 0 };
    return counts;
  },
  scheduled: (event, env) => worker.scheduled(event, metered ?? env),
};
