/**
 * Numbers in [0, 1) that depend on the seed alone. It is plain JavaScript because workerd loads it too.
 * @param {number | string} seed
 * @returns {() => number}
 */
export function seeded(seed) {
  let state = [...String(seed)].reduce((hash, char) => Math.imul(hash ^ char.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  };
}

/**
 * One name, each with its chance; none if the chances add up to less than 1 and the draw falls outside them.
 * @template {string} Name
 * @param {() => number} random
 * @param {Partial<Record<Name, number>>} chances
 * @returns {Name | undefined}
 */
export function draw(random, chances) {
  let left = random();
  for (const [name, chance] of Object.entries(chances)) {
    left -= chance;
    if (left < 0) return name;
  }
  return undefined;
}
