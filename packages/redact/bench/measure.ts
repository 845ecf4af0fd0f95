const ROUNDS = 9;
const ROUND_MS = 25;

/** Median milliseconds a call. Contenders take turns, so that a busy moment on the machine slows them alike. */
export async function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
): Promise<Record<Name, number>> {
  const runs = Object.entries<() => unknown>(contenders).map(([name, run]) => ({ name, run, samples: [] as number[] }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { run, samples } of runs) {
      const start = performance.now();
      let calls = 0;
      do {
        const result = run();
        if (result instanceof Promise) await result;
        calls++;
      } while (performance.now() - start < ROUND_MS);
      // The first round only warms up.
      if (round > 0) samples.push((performance.now() - start) / calls);
    }
  }
  const medians = runs.map(({ name, samples }) => [name, samples.sort((a, b) => a - b)[ROUNDS >> 1]]);
  return Object.fromEntries(medians);
}

export const megabytesPerSecond = (length: number, ms: number): number => Math.round(length / ms / 1000);
export const rounded = (value: number): number => Number(value.toPrecision(3));
