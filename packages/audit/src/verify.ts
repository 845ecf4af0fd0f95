import type { AuditRow } from "@plane/protocol";
import { CHAIN_START, type Checkpoint, createSealer } from "./chain.ts";

export interface Break {
  kind: "changed" | "removed" | "inserted" | "cut";
  seq: number;
  message: string;
}

export interface Verification {
  /** The first break, if there is one. Nothing after it was checked. */
  broken?: Break;
  sealed: number;
  /** Rows at the end that no seal protects yet. */
  unsealed: number;
  /** The last row whose seal held. */
  head: Checkpoint;
}

export interface VerifyOptions {
  key: string;
  /** A checkpoint kept elsewhere. Without one, a cut tail cannot be told from a short history. */
  checkpoint?: Checkpoint;
  /** Trust everything up to this checkpoint, and check only the rows after it. */
  from?: Checkpoint;
}

/** Checks every row, oldest first, holding one at a time. */
export async function verifyChain(
  rows: AsyncIterable<AuditRow> | Iterable<AuditRow>,
  { key, checkpoint, from = CHAIN_START }: VerifyOptions,
): Promise<Verification> {
  const sealer = await createSealer(key);
  const found: Verification = { sealed: 0, unsealed: 0, head: from };
  const broken = (kind: Break["kind"], seq: number, message: string): Verification => ({
    ...found,
    broken: { kind, seq, message },
  });

  for await (const row of rows) {
    const expected = found.head.seq + found.unsealed + 1;
    if (row.seq <= from.seq && expected === from.seq + 1 && from !== CHAIN_START) continue;
    if (row.seq > expected) return broken("removed", expected, `row ${expected} is missing: the next is ${row.seq}`);
    if (row.seq !== expected)
      return broken("inserted", row.seq, `a row numbered ${row.seq} stands where ${expected} should`);
    if (row.seal === null) {
      found.unsealed++;
      continue;
    }
    if (found.unsealed > 0) {
      const seq = found.head.seq + 1;
      return broken("inserted", seq, `row ${seq} has no seal although later rows have: it was inserted or replaced`);
    }
    if (row.seal !== (await sealer(found.head.seal, row))) {
      const doubt = found.sealed === 0 ? ", or the key is not the one that sealed it" : "";
      return broken(
        "changed",
        row.seq,
        `row ${row.seq} does not match its seal: it was changed or put in another's place${doubt}`,
      );
    }
    if (row.seq === checkpoint?.seq && row.seal !== checkpoint.seal) {
      return broken(
        "changed",
        row.seq,
        `row ${row.seq} does not match the checkpoint: rows up to it were changed and sealed again`,
      );
    }
    found.head = { seq: row.seq, seal: row.seal };
    found.sealed++;
  }

  if (checkpoint && checkpoint.seq > found.head.seq) {
    return broken(
      "cut",
      found.head.seq + 1,
      `the sealed rows end at ${found.head.seq}, but the checkpoint is at ${checkpoint.seq}`,
    );
  }
  return found;
}
