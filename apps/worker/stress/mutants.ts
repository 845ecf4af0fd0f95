import type { Findings } from "./checks/index.ts";

/** One break in the product, and the check that must notice it. */
export interface Mutant {
  name: string;
  check: keyof Findings;
  /** Words that the finding must have, where the check can fail in several ways. */
  finding?: string;
  file: string;
  /** Must be in the file exactly once. */
  from: string;
  to: string;
}

const store = (name: string): string => `packages/store/src/${name}.ts`;
const gateway = (name: string): string => `packages/gateway/src/${name}.ts`;

// biome-ignore format: a table reads best with one mutant to two lines
export const MUTANTS: Mutant[] = [
  { name: "stale-grants", check: "grants", finding: "on shared", file: store("rules"),
    from: "? [agent_id, JSON.parse(before).agent] :", to: "? [] :" },
  { name: "stale-policies", check: "grants", finding: "on frozen", file: store("rules"),
    from: "shared_version = shared_version +", to: "shared_version = shared_version + 0 *" },
  { name: "pending-is-enough", check: "approvals", file: gateway("call/review"),
    from: '(open?.status === "approved") return { approval: open }', to: "(open) return { approval: undefined }" },
  { name: "any-approval-will-do", check: "approvals", file: gateway("call/review"),
    from: "approval.fingerprint === fingerprint)", to: 'approval.fingerprint === fingerprint || approval.status === "approved")' },
  { name: "claim-ignores-stop", check: "stops", file: store("operations"),
    from: "shared_version = ?12", to: "?12" },
  { name: "revoked-token-lives", check: "revocations", finding: "was admitted", file: store("agents"),
    from: "status = 'revoked', token_hash = lower(hex(randomblob(32))),", to: "" },
  { name: "claim-ignores-token", check: "revocations", finding: "ran after", file: store("operations"),
    from: "token_hash = ?14", to: "1" },
  { name: "approval-spent-twice", check: "once", finding: "was made", file: store("operations"),
    from: "AND status = 'approved' AND expires_at > ?9", to: "" },
  { name: "key-forgotten", check: "once", file: gateway("call/operation"),
    from: "keyHash: call.keyHash ?? null", to: "keyHash: null" },
  { name: "writes-resent", check: "once", file: "packages/tools-github/src/api/transport.ts",
    from: 'effect !== "read" || ', to: "" },
  { name: "write-unclaimed", check: "records", finding: "no operation", file: gateway("call/path"),
    from: "call.tool.writes || approval !== undefined", to: "approval !== undefined" },
  { name: "sweep-leaves-no-row", check: "records", finding: "no operation", file: store("operations"),
    from: "...appendAudit(rows.map((row) => JSON.parse(row.entry))),", to: "" },
  { name: "denials-unrecorded", check: "records", finding: "neither", file: gateway("call/record"),
    from: "scope.defer(storeRow(", to: 'if (entry.status !== "denied") scope.defer(storeRow(' },
  { name: "batch-counts-once", check: "limits", finding: "attempts", file: store("admission"),
    from: "count = count + excluded.count", to: "count = count + 1" },
  { name: "claim-ignores-limit", check: "limits", finding: "writes", file: store("operations"),
    from: "written < ?8", to: "1" },
  { name: "result-unmasked", check: "secrets", finding: "reply to call", file: gateway("call/result"),
    from: "redactor.redactDeep(data ?? null, { keep })", to: "data" },
  { name: "minted-token-unmasked", check: "secrets", finding: "minted", file: "packages/secrets/src/secrets.ts",
    from: "if (!minted.has(value)) redactor.add(value);", to: "" },
  { name: "audit-unmasked", check: "secrets", finding: "GET /admin/audit", file: "packages/audit/src/entry.ts",
    from: "text(fields.user_id, MAX_NAME)", to: "fields.user_id ?? null" },
  { name: "arguments-stored", check: "secrets", finding: "the database", file: gateway("call/hold"),
    from: "const both = [given, args];", to: "const both = [];" },
  { name: "notice-unmasked", check: "secrets", finding: "a notification", file: gateway("call/hold"),
    from: 'resource: targets[0]?.resource ?? ""', to: 'resource: decision.targets[0]?.resource ?? ""' },
  { name: "log-unmasked", check: "secrets", finding: "a log line", file: gateway("log"),
    from: "redactor.redactDeep({ event, ...fields })", to: "{ event, ...fields, cause: String(fields?.cause) }" },
  { name: "seals-unlinked", check: "chain", file: "packages/audit/src/chain.ts",
    from: "(links.at(-1) ?? head).seal", to: "head.seal" },
  { name: "outage-is-a-401", check: "answers", finding: "was entitled", file: gateway("identify"),
    from: "who: tokenHash }))", to: 'who: tokenHash }).catch(() => Promise.reject(unauthenticated(plane, "agent"))))' },
  { name: "hang-up-cancels", check: "answers", finding: "never ended", file: "apps/worker/src/index.ts",
    from: "scope.defer(response);", to: "" },
];
