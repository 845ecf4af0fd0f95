// Stands before the bundle, and has V8 collect at the moments when most is live: just as a large text or buffer has
// been turned into another. The collector is not told of these by itself until much later.
import plane from "./plane.js";

const LARGE = 400_000;
let asked = 0;

function collect() {
  globalThis.gc();
  return ++asked;
}

function watch(owner, name) {
  const original = owner[name];
  owner[name] = function (...given) {
    const seen = (made) => {
      if ([given[0], made].some((value) => (value?.byteLength ?? value?.length) > LARGE)) collect();
      // Used afterwards, so that it counts as live.
      given.length = 0;
      return made;
    };
    const made = original.apply(this, given);
    return made instanceof Promise ? made.then(seen) : seen(made);
  };
}

for (const [owner, names] of [
  [JSON, ["parse", "stringify"]],
  [globalThis, ["atob", "btoa"]],
  [TextDecoder.prototype, ["decode"]],
  [TextEncoder.prototype, ["encode"]],
  [Blob.prototype, ["text", "arrayBuffer"]],
  [Object.getPrototypeOf(Response.prototype), ["text", "arrayBuffer"]],
])
  for (const name of names) watch(owner, name);

export default {
  ...plane,
  fetch: (request, ...rest) =>
    request.url.endsWith("/collect") ? Response.json(collect()) : plane.fetch(request, ...rest),
};
