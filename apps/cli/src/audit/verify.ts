import { type Checkpoint, formatCheckpoint, parseCheckpoint, verifyChain } from "@plane/audit";
import { type AuditRow, HOUR_MS } from "@plane/protocol";
import { operatorClient, setting } from "../connection.ts";
import { EXIT, usageError } from "../errors.ts";
import { count, type JsonOption, note, oneLine, print, show } from "../output.ts";
import { readExport } from "./read-export.ts";
import { auditPages, withProgress } from "./rows.ts";

function checkpointFrom(text: string | undefined, flag: string): Checkpoint | undefined {
  if (text === undefined) return undefined;
  const checkpoint = parseCheckpoint(text);
  if (!checkpoint) throw usageError(`${flag} is not a checkpoint`, "one is a row's number, a colon and 64 hex digits");
  return checkpoint;
}

export async function verifyAudit(
  file: string | undefined,
  options: JsonOption & { checkpoint?: string; from?: string },
): Promise<void> {
  const key = setting("AUDIT_KEY");
  if (!key) throw usageError("AUDIT_KEY is not set", "it is the secret that the plane seals rows with");
  const checkpoint = checkpointFrom(options.checkpoint, "--checkpoint");
  const from = checkpointFrom(options.from, "--from");
  if (checkpoint && from && checkpoint.seq <= from.seq)
    throw usageError("--checkpoint must be later than --from, or it would check nothing");

  const pages = file === undefined ? auditPages(operatorClient(), { after: from?.seq ?? 0 }) : readExport(file);
  let unsealedSince: string | null = null;
  // The time that the unsealed rows span, and for a live plane the present. A time that cannot be read makes both NaN.
  let [earliest, latest] = file === undefined ? [Date.now(), Date.now()] : [Infinity, -Infinity];
  async function* rows(): AsyncGenerator<AuditRow> {
    for await (const page of withProgress(pages, "Verifying")) {
      for (const { timestamp } of page.filter((row) => row.seal === null)) {
        unsealedSince ??= timestamp;
        [earliest, latest] = [Math.min(earliest, Date.parse(timestamp)), Math.max(latest, Date.parse(timestamp))];
      }
      yield* page;
    }
  }
  const { broken, sealed, unsealed, head } = await verifyChain(rows(), { key, checkpoint, from });

  // Without this, a plane that stopped sealing, or whose last seals were stripped, would pass for ever.
  const stalled = !broken && !(latest - earliest <= HOUR_MS);
  // A live plane may have sealed nothing yet. A file is verified to be relied on.
  const intact = !broken && !stalled && (sealed > 0 || file === undefined);
  if (!intact) process.exitCode = EXIT.failed;
  const reached = head.seq > 0 ? formatCheckpoint(head) : null;
  const result = { intact, broken: broken ?? null, sealed, unsealed, stalled, checkpoint: reached };
  show(options, result, () => {
    if (broken) {
      print(`Broken: ${broken.message}.`, "red");
      print(`${count(sealed, "row")} before it verified. Nothing after it was checked.`);
      if (file !== undefined && broken.kind === "removed")
        note("hint: an export made with filters has gaps, and one made with --after needs --from");
      return;
    }
    if (sealed === 0) print("Nothing is proved: no sealed row was found.", "yellow");
    else print(`Intact: ${count(sealed, "sealed row")}, up to checkpoint ${reached}`, "green");
    print(`Not sealed yet: ${count(unsealed, "row")}${unsealed > 0 ? `, since ${oneLine(unsealedSince)}` : ""}.`);
    if (stalled) print("They span over an hour: sealing has stopped, or seals were removed. Try plane doctor.", "red");
    if (!checkpoint) note("Without --checkpoint, rows cut from the end cannot be told from a short history.");
  });
}
