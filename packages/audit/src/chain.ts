import { type AuditRow, canonicalJson, hmac, toHex } from "@plane/protocol";

/** A sealed row's place and seal. One kept outside the database proves that the rows up to it were not cut or resealed. */
export interface Checkpoint {
  seq: number;
  seal: string;
}

export const CHAIN_START: Checkpoint = { seq: 0, seal: "" };

export type Sealer = (previousSeal: string, row: AuditRow) => Promise<string>;

/**
 * A seal is the HMAC-SHA-256 of the previous seal, a newline, and the row's canonical JSON without its `seal` and its
 * `null` fields. Leaving those out lets a later release add a field without breaking the rows before it.
 */
export async function createSealer(key: string): Promise<Sealer> {
  const sign = await hmac(key);
  return async (previousSeal, row) => {
    const fields = Object.entries(row).filter(([name, value]) => name !== "seal" && value !== null);
    return toHex(await sign(`${previousSeal}\n${canonicalJson(Object.fromEntries(fields))}`));
  };
}

/** The seals of rows that follow `head`, in order. */
export async function sealRows(sealer: Sealer, head: Checkpoint, rows: readonly AuditRow[]): Promise<Checkpoint[]> {
  const links: Checkpoint[] = [];
  for (const row of rows) links.push({ seq: row.seq, seal: await sealer((links.at(-1) ?? head).seal, row) });
  return links;
}

export function formatCheckpoint({ seq, seal }: Checkpoint): string {
  return `${seq}:${seal}`;
}

export function parseCheckpoint(text: string): Checkpoint | undefined {
  const [, seq, seal] = /^([1-9]\d{0,14}):([0-9a-f]{64})$/.exec(text.trim().toLowerCase()) ?? [];
  return seal ? { seq: Number(seq), seal } : undefined;
}
