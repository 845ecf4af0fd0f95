import { ENVIRONMENTS } from "@plane/policy";
import * as z from "zod";

export const Environment = z.enum(ENVIRONMENTS);
export type Environment = z.infer<typeof Environment>;

export const Effect = z.enum(["allow", "require_approval", "deny"]);
export type Effect = z.infer<typeof Effect>;

export const Tier = z.literal([1, 2, 3, 4]);
export type Tier = z.infer<typeof Tier>;

/** A time as the plane writes it: ISO 8601 in UTC. */
export const Time = z.string().meta({ format: "date-time" });

/** A time as a caller may write it: with its zone, or a bare date, which is midnight in UTC. */
export const GivenTime = z.union([z.iso.datetime({ offset: true }), z.iso.date()], {
  error: "expected an ISO 8601 date, or a time with its zone such as 2030-01-31T09:00:00Z",
});

export const Id = z
  .string()
  .regex(
    /^[A-Za-z0-9][\w.@+-]{0,127}$/,
    "expected up to 128 letters, digits and . _ - @ +, starting with a letter or digit",
  );

export const Facts = z.record(z.string(), z.array(z.string()).readonly().nullable());

export const Target = z.object({ resource: z.string(), environment: Environment, facts: Facts });
export type Target = z.infer<typeof Target>;

export interface Page<Item> {
  items: Item[];
  /** Pass it back to get the next page; `null` on the last. */
  cursor: string | null;
}

export function page<Item extends z.ZodType>(item: Item): z.ZodType<Page<z.output<Item>>> {
  return z.object({ items: z.array(item), cursor: z.string().nullable() });
}

export const MAX_PAGE = 1000;

export const paging = {
  limit: z.coerce.number<number>().int().min(1).max(MAX_PAGE).default(100),
  cursor: z.string().max(500).optional(),
};

export const Empty = z.strictObject({});
export const Removed = z.object({ id: z.string() });

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function isoTime(epochMs: number): string {
  return new Date(epochMs).toISOString();
}
