import * as z from "zod";

/** Every error code, with its HTTP status. The codes are public API. */
export const ERROR_STATUS = {
  INVALID_REQUEST: 400,
  INVALID_ARGUMENTS: 400,
  ENVIRONMENT_MISMATCH: 400,
  MASKED_CONTENT: 400,
  UNAUTHENTICATED: 401,
  PERMISSION_DENIED: 403,
  APPROVAL_REQUIRED: 403,
  APPROVAL_REJECTED: 403,
  MANUAL_ONLY: 403,
  NOT_FOUND: 404,
  TOOL_NOT_FOUND: 404,
  UPSTREAM_NOT_FOUND: 404,
  CONFLICT: 409,
  IDEMPOTENCY_CONFLICT: 409,
  OPERATION_IN_PROGRESS: 409,
  UPSTREAM_CONFLICT: 409,
  RESOURCE_MOVED: 409,
  TOO_LARGE: 413,
  UPSTREAM_REJECTED: 422,
  RATE_LIMITED: 429,
  UPSTREAM_THROTTLED: 429,
  INTERNAL: 500,
  UPSTREAM_FORBIDDEN: 502,
  UPSTREAM_ERROR: 502,
  SECRET_NOT_CONFIGURED: 503,
  STORE_UNAVAILABLE: 503,
  EMERGENCY_STOP: 503,
  OUTCOME_UNKNOWN: 504,
} as const;

export type ErrorCode = keyof typeof ERROR_STATUS;

export const ErrorBody = z.object({
  code: z.enum(Object.keys(ERROR_STATUS) as [ErrorCode, ...ErrorCode[]]),
  message: z.string().describe("What happened."),
  hint: z.string().optional().describe("What to do next."),
  field: z.string().optional().describe("The field at fault, as a path such as files[2].path."),
  source: z.string().optional().describe("What decided, such as default-deny or policy:prod-needs-human."),
  setting: z.string().optional().describe("The name of the secret or setting that is missing or unusable."),
  retry_after: z.number().optional().describe("Seconds to wait; also sent as Retry-After."),
  approval: z.object({ id: z.string(), url: z.string(), expires_at: z.string() }).optional(),
  operation_id: z.string().optional(),
  covered_by: z
    .array(z.string())
    .optional()
    .describe("Rules that would cover a new server's tools. Send it back to register all the same."),
});
export type ErrorBody = z.infer<typeof ErrorBody>;
export type ErrorDetails = Omit<ErrorBody, "code" | "message">;

export interface Success<Data = unknown> {
  ok: true;
  data: Data;
  /** The operation that a write or an approved call was recorded as. */
  operation_id?: string;
  /** Set when this is the stored result of an earlier call. */
  replayed?: true;
}

export interface Failure {
  ok: false;
  error: ErrorBody;
}

/** The envelope of every reply. */
export type Reply<Data = unknown> = Success<Data> | Failure;

export function failure(code: ErrorCode, message: string, details: ErrorDetails = {}): Failure {
  return { ok: false, error: { code, message, ...details } };
}

/** A failure on its way up the stack. Whoever catches it replies with `failure` as it is. */
export class PlaneError extends Error {
  override readonly name = "PlaneError";
  readonly code: ErrorCode;
  readonly details: ErrorDetails;

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    this.details = details;
  }

  static from({ error: { code, message, ...details } }: Failure): PlaneError {
    return new PlaneError(code, message, details);
  }

  get failure(): Failure {
    return failure(this.code, this.message, this.details);
  }
}

/** The one wording for a missing secret, wherever it is noticed. */
export function secretNotConfigured(name: string, problem = "is not set"): Failure {
  return failure("SECRET_NOT_CONFIGURED", `the secret ${name} ${problem}`, {
    hint: `an operator can set it with: wrangler secret put ${name}`,
    setting: name,
  });
}
