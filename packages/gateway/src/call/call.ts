import type { AuditFields } from "@plane/audit";
import type { Actor, CallRequest } from "@plane/protocol";
import type { Tool, ToolTarget } from "@plane/registry";
import type { Admission, RefusalCounter } from "@plane/store";
import type { Plane, Scope } from "../plane.ts";
import type { RuleSet } from "../rule-set.ts";

export interface CallInput {
  caller: { token: string | undefined; operator?: undefined } | { operator: Actor };
  /** A tool by its name, or the call that an approval stored. */
  target: { tool: string; approvalId?: undefined } | { approvalId: string; tool?: undefined };
  /** Called once the caller is known and the attempt counted. May throw a `PlaneError`. */
  read: () => CallRequest & { fingerprint?: string | undefined };
  userId?: string | undefined;
  idempotencyKey?: string | undefined;
}

/** A call on its way down the path. */
export interface Call {
  plane: Plane;
  scope: Scope;
  input: CallInput;
  admission: Admission;
  tokenHash: string | null;
  keyHash: string | undefined;
  rules: RuleSet;
  manual: boolean;
  trail: Trail;
}

/** What the steps have learned, for the one audit row that the call ends in. */
export interface Trail {
  row: Omit<AuditFields, "decision" | "decision_reason" | "status">;
  verdict?: Pick<AuditFields, "decision" | "decision_reason">;
  /** Set by a refusal that a loop can repeat without limit. Past a number of them in a window, one row counts the rest. */
  shared?: RefusalCounter;
  /** Set once the row has been written with the operation's outcome. */
  recorded?: boolean;
}

/** A call whose arguments have been read. */
export interface ParsedCall extends Call {
  tool: Tool;
  request: ReturnType<CallInput["read"]>;
  /** The one value that is decided on, shown, fingerprinted and run. */
  args: Record<string, unknown>;
  named: ToolTarget[];
  /** A digest of the tool and `args`. Most reads are never stored or approved, so it is made when first asked for. */
  argumentsHash: () => Promise<string>;
  /** Set when the caller asks for more of a result that was too large for one reply. */
  rest: RestCursor | undefined;
}

export interface RestCursor {
  offset: number;
  /** The operation that stored the result; or for a read, which runs again, a digest of it. */
  of: string;
}
