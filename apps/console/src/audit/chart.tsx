import type { Activity } from "@plane/protocol";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

type Bucket = Activity["buckets"][number];

/** From the baseline up. What needs attention stands lowest, where heights are easiest to compare. */
const SERIES = ["denied", "held", "allowed"] as const;
const HEIGHT = 100;
/** One denial among thousands of allowed calls is still drawn. */
const MIN_BAR = 1.5;

const label = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
});
const startOf = (bucket: Bucket | undefined): string => (bucket ? label.format(new Date(bucket.start)) : "");

/** A round number at or above the highest bar, whose half is whole too. */
function ceiling(buckets: Bucket[]): number {
  const highest = Math.max(2, ...buckets.map(({ allowed, held, denied }) => allowed + held + denied));
  const step = 2 * 10 ** Math.floor(Math.log10(highest / 2));
  return Math.ceil(highest / step) * step;
}

function Bar({ bucket, at, top }: { bucket: Bucket; at: number; top: number }): VNode {
  let y = HEIGHT;
  return (
    <>
      {SERIES.filter((name) => bucket[name] > 0).map((name) => {
        const height = Math.max(MIN_BAR, (bucket[name] / top) * HEIGHT);
        y -= height;
        return <rect key={name} class={name} x={at + 0.14} width={0.72} y={y} height={height} />;
      })}
    </>
  );
}

/** Stacked bars. The figures above them are of the whole period, or of the bar under the pointer. */
export function Chart({ activity: { buckets, bucket_minutes } }: { activity: Activity }): VNode {
  const [pointed, setPointed] = useState<number>();
  const focus = pointed === undefined ? undefined : buckets[pointed];
  const total = (name: (typeof SERIES)[number]): string =>
    (focus ? [focus] : buckets).reduce((sum, bucket) => sum + bucket[name], 0).toLocaleString("en");
  const top = ceiling(buckets);
  const width = bucket_minutes < 60 ? `${bucket_minutes} min` : `${bucket_minutes / 60} h`;

  return (
    <>
      <div class="legend">
        {SERIES.toReversed().map((name) => (
          <span key={name} class={name}>
            <strong>{total(name)}</strong> {name}
          </span>
        ))}
        <small class="muted">{focus ? `${width} from ${startOf(focus)}` : `Each bar is ${width}`}</small>
      </div>
      <div class="chart">
        <div class="y-axis" aria-hidden="true">
          {[top, top / 2, 0].map((tick) => (
            <span key={tick}>{tick.toLocaleString("en", { notation: "compact" })}</span>
          ))}
        </div>
        <svg
          role="img"
          aria-label={`Calls since ${startOf(buckets[0])}: ${SERIES.map((name) => `${total(name)} ${name}`).join(", ")}`}
          viewBox={`0 0 ${buckets.length} ${HEIGHT}`}
          preserveAspectRatio="none"
          onPointerLeave={() => setPointed(undefined)}
        >
          {[0, HEIGHT / 2, HEIGHT].map((y) => (
            <line key={y} x1={0} x2={buckets.length} y1={y} y2={y} />
          ))}
          {buckets.map((bucket, at) => (
            <g key={bucket.start} onPointerEnter={() => setPointed(at)}>
              <rect class="column" x={at} width={1} y={0} height={HEIGHT} />
              <Bar bucket={bucket} at={at} top={top} />
            </g>
          ))}
        </svg>
        <div class="x-axis" aria-hidden="true">
          <span>{startOf(buckets[0])}</span>
          <span>{startOf(buckets[Math.floor(buckets.length / 2)])}</span>
          <span>Now</span>
        </div>
      </div>
    </>
  );
}
