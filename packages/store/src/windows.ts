/** The end of the fixed window that holds this moment. */
export function windowEnd(now: number, lengthMs: number): number {
  return (Math.floor(now / lengthMs) + 1) * lengthMs;
}
