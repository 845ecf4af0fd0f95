/** Unlike `AbortSignal.timeout`, this leaves no timer behind. */
export async function within<Value>(timeMs: number, work: (signal: AbortSignal) => Promise<Value>): Promise<Value> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), timeMs);
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
  }
}
