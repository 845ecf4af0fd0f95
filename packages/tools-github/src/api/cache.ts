const MAX_ENTRIES = 1000;

export interface Cache<Value> {
  get(name: string): Value | undefined;
  set(name: string, value: Value, expiresAt: number): void;
  delete(name: string): boolean;
}

/** Holds plain values only: workerd does not let one request await a promise that another made. */
export function createCache<Value>(now: () => number): Cache<Value> {
  const entries = new Map<string, { value: Value; expiresAt: number }>();
  return {
    get(name) {
      const entry = entries.get(name);
      return entry && now() < entry.expiresAt ? entry.value : undefined;
    },
    set(name, value, expiresAt) {
      entries.delete(name);
      entries.set(name, { value, expiresAt });
      const [oldest] = entries.keys();
      if (oldest !== undefined && entries.size > MAX_ENTRIES) entries.delete(oldest);
    },
    delete: (name) => entries.delete(name),
  };
}
