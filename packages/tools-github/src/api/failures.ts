import { isRecord, PlaneError } from "@plane/registry";

/**
 * What a request does. `stage` stores something that nobody sees until a later `write`, such as a git object or a
 * token, so only a `write` can end with an unknown outcome.
 */
export type Effect = "read" | "stage" | "write";

export interface Answer {
  status: number;
  headers: Readonly<Record<string, string | number | undefined>>;
  data: unknown;
}

export interface Attempt {
  effect: Effect;
  /** What the request is about, as in "pull request 7 in acme/site". */
  subject: string;
  /** The name of the secret that it was signed with. */
  secret: string;
  now: number;
}

const MAX_QUOTED = 4000;

/** Refusals that mean "the repository is not in the state that you assumed", whichever status they come with. */
const CONFLICTS: readonly [RegExp, string][] = [
  [/pull request already exists/i, "find it with github.list_pull_requests, giving head; new commits appear in it"],
  [/reference already exists/i, "commit to that branch, or choose another name"],
  [/already_exists/, "choose another name"],
  [
    /not a fast.forward/i,
    "the branch moved while the commit was being built: read the files again, then repeat the call",
  ],
  [/(?:head|base) branch was modified/i, "the pull request changed: read it again, then repeat the call"],
  [/repository is empty/i, "make the first commit with github.commit_files"],
];

/** The one place where GitHub's failures become the plane's. `answer` is missing if none came. */
export function failureOf(answer: Answer | undefined, attempt: Attempt): PlaneError {
  const { subject, effect, secret } = attempt;
  if (!answer || answer.status >= 500) {
    const what = answer ? `answered ${answer.status}${quote(answer.data)}` : "did not answer";
    if (effect === "write") return unknownOutcome(subject, what);
    return new PlaneError("UPSTREAM_ERROR", `asked for ${subject}, GitHub ${what}`, {
      hint: "nothing was changed; try again shortly",
    });
  }

  const { status, headers } = answer;
  const said = quote(answer.data);
  if (status < 400)
    return new PlaneError("RESOURCE_MOVED", `${subject} has moved: the repository or branch was renamed`, {
      hint: "call again with the new name, which needs its own grant; the plane follows no redirect",
    });

  const wait = throttledFor(answer, said, attempt.now);
  if (wait !== undefined)
    return new PlaneError("UPSTREAM_THROTTLED", `GitHub is limiting the plane's requests${said}`, {
      hint: `wait ${wait} seconds, then repeat the call`,
      retry_after: wait,
    });
  if (status === 401)
    return new PlaneError("UPSTREAM_FORBIDDEN", `GitHub does not accept the plane's credential${said}`, {
      hint: `try once more; if it fails again, an operator should check ${secret} with: plane doctor`,
      setting: secret,
    });
  if (status === 403) {
    const needed = headers["x-accepted-github-permissions"];
    return new PlaneError("UPSTREAM_FORBIDDEN", `GitHub forbids this on ${subject}${said}`, {
      hint: needed
        ? `an operator can give the GitHub App or token the permission ${needed}`
        : "an operator should check the permissions of the GitHub App or token, and the repository's own rules",
    });
  }
  if (status === 404 || status === 410 || /no commit found|reference does not exist/i.test(said))
    return new PlaneError("UPSTREAM_NOT_FOUND", `GitHub did not find ${subject}${said}`, {
      hint: "check the names, and write a tag as tags/NAME; GitHub also answers so for what the plane may not access",
    });

  const conflict = CONFLICTS.find(([pattern]) => pattern.test(said))?.[1];
  if (conflict || status === 409)
    return new PlaneError("UPSTREAM_CONFLICT", `GitHub reports a conflict on ${subject}${said}`, {
      hint: conflict ?? "read the current state, then repeat the call",
    });
  return new PlaneError("UPSTREAM_REJECTED", `GitHub rejected the request for ${subject}${said}`, {
    hint:
      status === 405
        ? "see what blocks it with github.get_pull_request and github.get_pull_request_checks"
        : "the same call will fail again: change what GitHub objects to",
  });
}

/** The status that the REST API gives for each type of GraphQL error. */
const GRAPHQL_STATUSES = new Map([
  ["FORBIDDEN", 403],
  ["INSUFFICIENT_SCOPES", 403],
  ["NOT_FOUND", 404],
  ["UNPROCESSABLE", 422],
  ["RATE_LIMITED", 429],
]);

/** GraphQL answers 200 whatever happened. An error of no known type, such as a timeout, leaves the outcome unknown. */
export function requireMutated(answer: Answer, attempt: Attempt): void {
  const { data, errors } = (answer.data ?? {}) as { data?: unknown; errors?: { type?: string }[] };
  if (data && !errors?.length) return;
  const status = GRAPHQL_STATUSES.get(String(errors?.[0]?.type));
  if (status) throw failureOf({ ...answer, status }, attempt);
  throw unknownOutcome(attempt.subject, `did not confirm it${quote(answer.data)}`);
}

function unknownOutcome(subject: string, what: string): PlaneError {
  return new PlaneError("OUTCOME_UNKNOWN", `the write to ${subject} may have happened: GitHub ${what}`, {
    hint: "read the current state before you repeat the call",
  });
}

function throttledFor({ status, headers }: Answer, said: string, now: number): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const stated = Number(headers["retry-after"]);
  if (stated >= 0) return Math.max(1, Math.ceil(stated));
  if (headers["x-ratelimit-remaining"] === "0")
    return Math.max(1, Math.ceil(Number(headers["x-ratelimit-reset"]) - now / 1000)) || 60;
  return status === 429 || /rate limit|abuse detection/i.test(said) ? 60 : undefined;
}

/** GitHub's own words, whole or not at all: a cut could leave half a secret that masking no longer knows. */
function quote(data: unknown): string {
  if (!isRecord(data)) return "";
  const details = (Array.isArray(data.errors) ? data.errors : []).map((detail) =>
    isRecord(detail) ? (detail.message ?? `${detail.field} ${detail.code}`) : detail,
  );
  const said = [data.message, ...details].filter((part) => typeof part === "string").join("; ");
  return said && said.length <= MAX_QUOTED ? ` (${said})` : "";
}
