// Stands before the bundle in workerd. See clock.ts.
import plane from "./worker.js";

const HOUR_MS = 3_600_000;
const realNow = Date.now;
const realTimeout = setTimeout;
let now;
let identifications = 0;
let shortTimers = 0;
let watchedEnv;

Date.now = () => now ?? realNow();

// Each timer watches the clock itself, since one request cannot run another's.
globalThis.setTimeout = (callback, ms, ...rest) => {
  if (!(ms >= 500)) {
    shortTimers++;
    return realTimeout(callback, ms, ...rest);
  }
  const due = now + ms;
  const timer = setInterval(() => {
    if (now < due) return;
    clearInterval(timer);
    callback(...rest);
  }, 10);
  return timer;
};

function tick(env) {
  now = (now ?? Math.floor(realNow() / HOUR_MS) * HOUR_MS) + 1;
  async function batch(statements) {
    const answers = await env.DB.batch(statements);
    for (const { results } of answers) identifications += results.filter((row) => "attempts" in row).length;
    return answers;
  }
  watchedEnv ??= { ...env, DB: { prepare: (sql) => env.DB.prepare(sql), batch } };
  return watchedEnv;
}

/** Resolves once the plane waits for a body of 5 MB. With nothing to keep it alive, it is then cancelled. */
function stalledUpload(origin, env) {
  const stalled = Promise.withResolvers();
  const body = new ReadableStream({ type: "bytes", pull: () => stalled.resolve() });
  const headers = { "content-length": String(5 * 1024 * 1024) };
  plane.fetch(new Request(`${origin}/v1/tools/a.b`, { method: "POST", body, headers }), env, { waitUntil() {} });
  return stalled.promise;
}

export default {
  scheduled: (event, env) => plane.scheduled(event, tick(env)),
  async fetch(request, env, context) {
    const { origin, pathname, searchParams } = new URL(request.url);
    if (pathname !== "/test") return plane.fetch(request, tick(env), context);
    if (searchParams.has("cancel")) await stalledUpload(origin, tick(env));
    now += Number(searchParams.get("advance"));
    return Response.json({ identifications, shortTimers });
  },
};
