// Finds any of thousands of strings while reading only part of the text.
//
// A string of at least `stride + 3` characters has `stride` overlapping groups of four at its end. Wherever it occurs,
// exactly one of them starts at a multiple of `stride`, so looking up the text's group at each multiple finds every
// occurrence once. The end is used because tokens share their beginnings.

const GROUP = 4;
const STRIDES = [32, 12, 4];

interface Entry {
  needle: string;
  offset: number;
}

interface Tier {
  stride: number;
  groups: Map<number, Entry[]>;
}

function hashGroup(text: string, at: number): number {
  const low = text.charCodeAt(at) ^ (text.charCodeAt(at + 1) << 7);
  // Kept to 30 bits, which engines hold without allocating.
  return (low ^ (text.charCodeAt(at + 2) << 14) ^ (text.charCodeAt(at + 3) << 21)) & 0x3fffffff;
}

function lastOffsets(needle: string, stride: number): number[] {
  return Array.from({ length: stride }, (_, back) => needle.length - GROUP - back);
}

/** A multiset of strings: one that was added twice is found until it has been removed twice. */
export class StringIndex {
  readonly #counts = new Map<string, number>();
  readonly #tiers: Tier[] = STRIDES.map((stride) => ({ stride, groups: new Map() }));
  /** Too short for any tier, and searched for one by one. */
  #short: string[] = [];

  add(needle: string): void {
    const count = this.#counts.get(needle) ?? 0;
    this.#counts.set(needle, count + 1);
    if (count > 0) return;
    const tier = this.#tierOf(needle);
    if (!tier) {
      this.#short.push(needle);
      return;
    }
    for (const offset of lastOffsets(needle, tier.stride)) {
      const hash = hashGroup(needle, offset);
      tier.groups.set(hash, (tier.groups.get(hash) ?? []).concat({ needle, offset }));
    }
  }

  remove(needle: string): void {
    const count = this.#counts.get(needle) ?? 0;
    if (count > 1) {
      this.#counts.set(needle, count - 1);
      return;
    }
    this.#counts.delete(needle);
    const tier = this.#tierOf(needle);
    if (!tier) {
      this.#short = this.#short.filter((other) => other !== needle);
      return;
    }
    for (const offset of lastOffsets(needle, tier.stride)) {
      const hash = hashGroup(needle, offset);
      const rest = tier.groups.get(hash)?.filter((entry) => entry.needle !== needle);
      if (rest?.length) tier.groups.set(hash, rest);
      else tier.groups.delete(hash);
    }
  }

  /** Reports every occurrence, overlapping ones included, in no particular order. */
  find(text: string, found: (start: number, end: number) => void): void {
    for (const { stride, groups } of this.#tiers) {
      if (groups.size === 0 || text.length < stride + GROUP - 1) continue;
      for (let at = 0; at + GROUP <= text.length; at += stride) {
        const entries = groups.get(hashGroup(text, at));
        if (entries === undefined) continue;
        for (const { needle, offset } of entries) {
          const start = at - offset;
          if (start >= 0 && text.startsWith(needle, start)) found(start, start + needle.length);
        }
      }
    }
    for (const needle of this.#short) {
      for (let at = text.indexOf(needle); at >= 0; at = text.indexOf(needle, at + 1)) found(at, at + needle.length);
    }
  }

  #tierOf(needle: string): Tier | undefined {
    return this.#tiers.find(({ stride }) => needle.length >= stride + GROUP - 1);
  }
}
