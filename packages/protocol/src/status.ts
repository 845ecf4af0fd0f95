import * as z from "zod";
import { Time } from "./common.ts";

export const Check = z.object({
  name: z.string(),
  status: z.enum(["ok", "failed", "not-configured"]),
  detail: z.string(),
});
export type Check = z.infer<typeof Check>;

export const Status = z.object({
  migrations: z.array(z.string()).describe("The names of those applied."),
  secrets: z.array(z.object({ name: z.string(), set: z.boolean() })),
  checks: z.array(Check).describe("Whether each upstream accepts its credential, and the plane's own settings."),
  database: z.object({
    size_bytes: z.int(),
    audit_rows: z.int(),
    audit_rows_last_day: z.int(),
    unsealed_rows: z.int(),
    first_row_at: Time.nullable(),
  }),
});
export type Status = z.infer<typeof Status>;
