import { createHmac } from "node:crypto";
import type { Evidence } from "../evidence.ts";

/** Recomputes every seal from the export, by the documented recipe and with Node's own HMAC. */
export function* checkChain({ audit, auditKey, storedAuditRows, integrity, ledger }: Evidence): Iterable<string> {
  if (integrity !== "ok") yield `the database is damaged: ${integrity}`;
  if (audit.length !== storedAuditRows) yield `${audit.length} of ${storedAuditRows} rows were exported`;

  let previous = { seq: 0, seal: "" };
  for (const { seal, ...row } of audit) {
    const fields = Object.fromEntries(Object.entries(row).filter(([, value]) => value !== null));
    const expected = createHmac("sha256", auditKey)
      .update(`${previous.seal}\n${sortedJson(fields)}`)
      .digest("hex");
    if (row.seq !== previous.seq + 1) yield `row ${row.seq} follows row ${previous.seq}`;
    if (seal !== expected) yield `row ${row.seq} has ${seal ? "a wrong" : "no"} seal`;
    previous = { seq: row.seq, seal: seal ?? "" };
  }

  const checkpoints = ledger.notifications.flatMap((body) => JSON.parse(body).data?.checkpoint ?? []);
  if (checkpoints.length === 0) yield "no checkpoint was ever sent";
  for (const checkpoint of checkpoints) {
    const [seq, seal] = checkpoint.split(":");
    if (audit[seq - 1]?.seal !== seal) yield `the checkpoint sent for row ${seq} is not in the chain`;
  }
}

function sortedJson(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(sortedJson).join(",")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const fields = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
  return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${sortedJson(field)}`).join(",")}}`;
}
