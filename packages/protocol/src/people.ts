import * as z from "zod";
import { GivenTime, Id, Time } from "./common.ts";
import { Patterns } from "./rules.ts";

const Status = z.enum(["active", "revoked"]);
const token = z.string().describe("Shown once: only its hash is stored.");

export const NewAgent = z.strictObject({
  id: Id,
  owner: z
    .string()
    .trim()
    .min(1)
    .max(200)
    .optional()
    .describe("An operator's id or email. Owners cannot approve its calls."),
  expires_at: GivenTime.optional(),
});
export type NewAgent = z.infer<typeof NewAgent>;

export const Agent = z.object({
  id: Id,
  owner: z.string().nullable(),
  status: Status,
  created_at: Time,
  rotated_at: Time.nullable(),
  expires_at: Time.nullable(),
});
export type Agent = z.infer<typeof Agent>;
export const AgentWithToken = Agent.extend({ token });
export type AgentWithToken = z.infer<typeof AgentWithToken>;

export const Role = z.enum(["admin", "approver", "auditor"]);
export type Role = z.infer<typeof Role>;

export const NewOperator = z.strictObject({
  id: Id,
  role: Role,
  email: z.email().max(200).optional().describe("The identity that Cloudflare Access vouches for."),
  resources: Patterns.optional().describe("Limits what this operator may approve or reject."),
});
export type NewOperator = z.infer<typeof NewOperator>;

export const Operator = z.object({
  id: Id,
  role: Role,
  email: z.string().nullable(),
  resources: Patterns.nullable(),
  status: Status,
  created_at: Time,
});
export type Operator = z.infer<typeof Operator>;
export const OperatorWithToken = Operator.extend({ token });
export type OperatorWithToken = z.infer<typeof OperatorWithToken>;

/** The name under which `ADMIN_TOKEN` acts. No operator can take it. */
export const ROOT_OPERATOR = "root";

/** Whoever is behind an operator's request. */
export const Actor = Operator.pick({ id: true, role: true, email: true, resources: true });
export type Actor = z.infer<typeof Actor>;

/** `operator` is any role, `approver` includes admins, and `root` is `ADMIN_TOKEN` alone. */
export type OperatorAccess = "operator" | "approver" | "admin" | "root";

export function hasAccess(actor: Actor, access: OperatorAccess): boolean {
  switch (access) {
    case "operator":
      return true;
    case "approver":
      return actor.role !== "auditor";
    case "admin":
      return actor.role === "admin";
    case "root":
      return actor.id === ROOT_OPERATOR;
  }
}
