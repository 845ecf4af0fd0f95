import * as z from "zod";
import { Time } from "./common.ts";

export const NewServer = z.strictObject({
  name: z
    .string()
    .regex(/^[a-z][a-z0-9]{0,15}$/, "expected up to 16 lowercase letters and digits, starting with a letter"),
  url: z.string().trim().max(2000),
  secret: z
    .string()
    .regex(/^MCP_[A-Z0-9_]{1,60}$/, "expected the name of a secret that starts with MCP_")
    .optional(),
  covered_by: z
    .array(z.string())
    .optional()
    .describe("The existing rules that will cover its tools, as the refusal listed them in `error.covered_by`."),
});
export type NewServer = z.infer<typeof NewServer>;

/** A remote MCP server behind the plane. */
export const Server = z.object({
  name: z.string(),
  url: z.string(),
  secret_name: z.string().nullable(),
  created_at: Time,
  checked_at: Time.nullable(),
  error: z.string().nullable().describe("Why the last check failed, if it did."),
  accepted: z.int(),
  waiting: z.int(),
  skipped: z
    .array(z.object({ name: z.string(), reason: z.string() }))
    .optional()
    .describe("The first of the tools that the plane cannot offer, if there are any."),
});
export type Server = z.infer<typeof Server>;

export const ServerToolSettings = z.strictObject({
  read_only: z.boolean().optional().describe("Vouches that it changes nothing, so that it may be given tier 1."),
  facts: z.array(z.string().max(64)).max(20).optional().describe("Arguments that serve as facts."),
  keep: z.array(z.string().max(64)).max(50).optional().describe("Result fields exempt from blanking by name."),
});
export type ServerToolSettings = z.infer<typeof ServerToolSettings>;

const ServerToolStatus = z.enum(["accepted", "new", "changed"]);

export const ServerTool = z.object({
  name: z.string().describe("SERVER.tool"),
  status: ServerToolStatus,
  description: z.string(),
  digest: z.string().describe("Of the definition that the server offers now. Accepting names it."),
  diff: z.string().nullable().describe("Unified hunks from the accepted definition to the offered one."),
  settings: ServerToolSettings,
});
export type ServerTool = z.infer<typeof ServerTool>;

export const Acceptance = z.strictObject({
  tools: z
    .array(z.strictObject({ name: z.string().max(200), digest: z.string().max(200) }))
    .min(1)
    .max(5000),
});
export type Acceptance = z.infer<typeof Acceptance>;
