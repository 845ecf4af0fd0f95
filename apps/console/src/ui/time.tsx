import { DAY_MS, HOUR_MS, MINUTE_MS } from "@plane/protocol";
import { Clock } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

const SOON_MS = 5 * MINUTE_MS;
const moment = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium", hourCycle: "h23" });
const day = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function useNow(everyMs: number): number {
  const [, setTick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTick(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return Date.now();
}

function span(ms: number): string {
  if (ms < MINUTE_MS) return `${Math.floor(ms / 1000)} s`;
  if (ms < HOUR_MS) return `${Math.floor(ms / MINUTE_MS)} min`;
  return ms < DAY_MS ? `${Math.floor(ms / HOUR_MS)} h` : `${Math.floor(ms / DAY_MS)} d`;
}

/** In the reader's time zone, with the UTC time as its tooltip. */
export function Time({ at, dayOnly = false }: { at: string; dayOnly?: boolean }): VNode {
  const date = new Date(at);
  return (
    <time dateTime={at} title={at}>
      {Number.isNaN(date.getTime()) ? at : (dayOnly ? day : moment).format(date)}
    </time>
  );
}

export function Ago({ at }: { at: string }): VNode {
  const elapsed = useNow(15_000) - Date.parse(at);
  return (
    <time dateTime={at} title={at}>
      {elapsed < MINUTE_MS ? "just now" : `${span(elapsed)} ago`}
    </time>
  );
}

export function TimeLeft({ until }: { until: string }): VNode {
  const left = Date.parse(until) - useNow(1000);
  return (
    <time class={left < SOON_MS ? "time-left soon" : "time-left"} dateTime={until} title={`Lapses at ${until}`}>
      <Clock />
      {left > 0 ? `${span(left)} left` : "No time left"}
    </time>
  );
}

export function isPast(time: string | null | undefined): boolean {
  return Boolean(time && Date.parse(time) <= Date.now());
}

/** A time as a `datetime-local` input holds it. */
export function toLocalInput(time: string | undefined): string {
  const date = new Date(time ?? "");
  if (Number.isNaN(date.getTime())) return "";
  return new Date(date.getTime() - date.getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 19);
}
