import { HOUR_MS, MINUTE_MS } from "@plane/protocol";
import type { Lane } from "./batcher.ts";
import { rowsOf } from "./database.ts";
import type { RuleKind } from "./rules.ts";
import { windowEnd } from "./windows.ts";

/** The counter that all unknown tool names share. */
export const UNKNOWN_TOOL = "(unknown)";

/** Rules are cached under these. -1 stands for "not cached". */
export interface Versions {
  agent: number;
  shared: number;
  catalogue: number;
}

export interface Attempt {
  /** An agent's token hash; or with `operator`, the caller's name. */
  who: string;
  operator?: boolean;
  now: number;
  cached: Versions;
  /** Whether it counts against the limit. */
  counted?: boolean;
  /** A well-formed name. Unless `builtIn`, it is known only if a remote server has it. */
  tool?: string | undefined;
  builtIn?: boolean;
  /** A run by approval, whose tool is the approval's. */
  approvalId?: string | undefined;
  keyHash?: string | undefined;
}

export interface OpenApproval {
  id: string;
  status: "pending" | "approved" | "rejected";
  fingerprint: string;
  arguments_hash: string;
  expires_at: number;
  decided_by: string | null;
  reason: string | null;
}

export interface RuleText {
  kind: RuleKind;
  body: string;
}

/** An accepted tool of a remote server. */
export interface RemoteTool {
  name: string;
  server: string;
  url: string;
  secret_name: string | null;
  settings: unknown;
  definition: unknown;
}

export interface Admission {
  /** The moment whose windows it was counted in. */
  at: number;
  caller: string;
  versions: Versions;
  /** The tool that it was counted under. */
  tool: string;
  /** This attempt's number in its minute, and the writes executed so far this hour. */
  attempt: number;
  writes: number;
  openApprovals: OpenApproval[];
  /** The operation that holds the idempotency key. */
  keyedOperation: string | null;
  /** For a run by approval: its arguments, if they are stored and small. */
  storedArguments: string | null;
  /** Each of these is present only if the cached version was stale. */
  agentRules?: RuleText[];
  sharedRules?: RuleText[];
  remoteTools?: RemoteTool[];
  /** Some rule among them was edited directly in the database, and the audit does not say so yet. */
  edited: boolean;
}

/** A shared batch must stay small whoever is in it, so larger arguments are read by the call that needs them. */
const MAX_INLINE_BYTES = 64 * 1024;

const CALLERS = `
  callers AS MATERIALIZED (
    SELECT j.key AS at, j.value AS attempt, j.value ->> 'now' AS now, coalesce(a.id, j.value ->> 'who') AS caller,
      coalesce(a.rules_version, 0) AS version,
      CASE WHEN j.value ->> 'builtIn' THEN j.value ->> 'tool' ELSE coalesce(
        (SELECT name FROM server_tools WHERE name = j.value ->> 'tool'),
        (SELECT tool_id FROM approvals WHERE id = j.value ->> 'approvalId' AND caller = a.id),
        '${UNKNOWN_TOOL}') END AS tool
    FROM json_each(?1) j
    LEFT JOIN agents a ON a.token_hash = j.value ->> 'who' AND a.status = 'active'
      AND (a.expires_at IS NULL OR a.expires_at > j.value ->> 'now')
    WHERE a.id IS NOT NULL OR j.value ->> 'operator')`;

const COUNT = `
  WITH ${CALLERS}
  INSERT INTO counters (window_end, kind, caller, tool_id, count)
  SELECT attempt ->> 'minute', 'attempts', caller, tool, count(*) FROM callers WHERE attempt ->> 'counted' GROUP BY 1, 3, 4
  ON CONFLICT DO UPDATE SET count = count + excluded.count`;

const IDENTIFY = `
  WITH ${CALLERS}
  SELECT at, c.caller, version, shared_version, catalogue_version, tool,
    (SELECT count FROM counters
      WHERE window_end = attempt ->> 'minute' AND kind = 'attempts' AND caller = c.caller AND tool_id = tool) AS attempts,
    (SELECT max(write_number) FROM operations
      WHERE caller = c.caller AND tool_id = tool AND window_end = attempt ->> 'hour') AS writes,
    (SELECT id FROM operations WHERE caller = c.caller AND key_hash = attempt ->> 'keyHash') AS keyed,
    (SELECT json_group_array(json_object('id', id, 'status', status, 'fingerprint', fingerprint,
        'arguments_hash', arguments_hash, 'expires_at', expires_at, 'decided_by', decided_by, 'reason', reason))
      FROM approvals INDEXED BY approvals_open
      WHERE open = 1 AND caller = c.caller AND tool_id = tool AND expires_at > now) AS approvals,
    (SELECT arguments FROM approval_arguments JOIN approvals ON id = approval_id
      WHERE approval_id = attempt ->> 'approvalId' AND caller = c.caller AND status = 'approved'
        AND octet_length(arguments) <= ${MAX_INLINE_BYTES}) AS arguments
  FROM callers c, state`;

const STALE_RULES = `
  WITH stale (agent_id) AS MATERIALIZED (
    SELECT '' FROM state WHERE shared_version != ?2
    UNION SELECT a.id FROM json_each(?1) j CROSS JOIN agents a ON a.token_hash = j.value ->> 'who'
    WHERE a.rules_version != j.value ->> 'version')
  SELECT r.agent_id, r.kind, r.body, r.body IS NOT o.body AS edited
  FROM stale CROSS JOIN rules r ON r.agent_id = stale.agent_id LEFT JOIN rules_on_record o ON o.kind = r.kind AND o.id = r.id
  UNION ALL
  SELECT o.agent_id, 'removed', '', 1 FROM stale CROSS JOIN rules_on_record o ON o.agent_id = stale.agent_id
  WHERE NOT EXISTS (SELECT 1 FROM rules r WHERE r.kind = o.kind AND r.id = o.id AND r.agent_id = o.agent_id)
  UNION ALL
  SELECT '', 'remote', json_object('name', t.name, 'server', t.server, 'url', s.url, 'secret_name', s.secret_name,
    'settings', json(t.settings), 'definition', json(t.accepted)), 0
  FROM state CROSS JOIN server_tools t CROSS JOIN servers s ON s.name = t.server
  WHERE catalogue_version != ?3 AND t.accepted IS NOT NULL AND t.offered IS NULL`;

interface CallerRow {
  at: number;
  caller: string;
  version: number;
  shared_version: number;
  catalogue_version: number;
  tool: string;
  attempts: number | null;
  writes: number | null;
  keyed: string | null;
  approvals: string;
  arguments: string | null;
}

interface StaleRow {
  agent_id: string;
  kind: RuleKind | "removed" | "remote";
  body: string;
  edited: number;
}

/**
 * All that a call needs of the database before it is decided: who calls, its count, and whichever rules have changed.
 * `undefined` means that no active agent holds the token. A repeat counts twice, which errs towards refusing.
 */
export const admission: Lane<Attempt, Admission | undefined> = (attempts) => {
  const json = JSON.stringify(
    attempts.map(({ cached, ...attempt }) => ({
      ...attempt,
      version: cached.agent,
      minute: windowEnd(attempt.now, MINUTE_MS),
      hour: windowEnd(attempt.now, HOUR_MS),
    })),
  );
  return {
    statements: [
      { sql: COUNT, values: [json] },
      { sql: IDENTIFY, values: [json] },
      { sql: STALE_RULES, values: [json, agreed(attempts, "shared"), agreed(attempts, "catalogue")] },
    ],
    read: ([, callers, stale]) => readAdmissions(attempts, rowsOf(callers), rowsOf(stale)),
  };
};

/** The version that all of them have cached, if there is one. */
function agreed(attempts: Attempt[], part: keyof Versions): number {
  const version = attempts[0]?.cached[part] ?? -1;
  return attempts.every(({ cached }) => cached[part] === version) ? version : -1;
}

function readAdmissions(attempts: Attempt[], callers: CallerRow[], stale: StaleRow[]): (Admission | undefined)[] {
  const scopes = Map.groupBy(stale, (row) => (row.kind === "remote" ? null : row.agent_id));
  const rulesOf = (scope: string): RuleText[] =>
    (scopes.get(scope) ?? []).filter((row): row is StaleRow & RuleText => row.kind !== "removed");
  const remoteTools = (scopes.get(null) ?? []).map((row): RemoteTool => JSON.parse(row.body));
  const edited = stale.some((row) => row.edited);

  // A counter was raised once for all of its attempts, so they take their numbers from the top down.
  const taken = new Map<string, number>();
  const admissions = new Array<Admission | undefined>(attempts.length);
  for (const row of callers.sort((a, b) => b.at - a.at)) {
    const { cached, counted, now } = attempts[row.at] as Attempt;
    const counter = `${windowEnd(now, MINUTE_MS)} ${row.caller} ${row.tool}`;
    const later = taken.get(counter) ?? 0;
    if (counted) taken.set(counter, later + 1);
    admissions[row.at] = {
      at: now,
      caller: row.caller,
      versions: { agent: row.version, shared: row.shared_version, catalogue: row.catalogue_version },
      tool: row.tool,
      attempt: (row.attempts ?? 0) - later,
      writes: row.writes ?? 0,
      openApprovals: JSON.parse(row.approvals),
      keyedOperation: row.keyed,
      storedArguments: row.arguments,
      ...(cached.agent !== row.version && { agentRules: rulesOf(row.caller) }),
      ...(cached.shared !== row.shared_version && { sharedRules: rulesOf("") }),
      ...(cached.catalogue !== row.catalogue_version && { remoteTools }),
      edited,
    };
  }
  return admissions;
}
