import { type AuditRow, isRecord, PlaneError, parseJson } from "@plane/protocol";
import { CliError } from "../errors.ts";
import { nameOf, readPieces } from "../files.ts";

/** D1 holds at most 2 MB in a row, and escapes can make its JSON a few times longer. */
const MAX_LINE = 16 * 2 ** 20;
const HINT =
  "verify takes JSON Lines as plane audit export writes them: one row to a line, with no list, comma or comment around it; a CSV export cannot be verified";

/** The rows of a JSON Lines export, a batch at a time. They are passed on untouched, so that any change meets the seal. */
export async function* readExport(path: string): AsyncGenerator<AuditRow[]> {
  let number = 0;
  let found = false;
  const parse = (line: string): AuditRow[] => {
    const place = `line ${++number} of ${nameOf(path)}`;
    if (line.trim() === "") return [];
    if (/\}\r\{/.test(line))
      throw new CliError(`${place} holds several rows, ended by CR alone`, { hint: "save it with LF or CRLF" });
    found = true;
    return [toRow(line, place)];
  };

  let unfinished = "";
  for await (const piece of readPieces(path)) {
    const lines = piece.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield lines.flatMap(parse);
    if (unfinished.length > MAX_LINE)
      throw new CliError(`line ${number + 1} of ${nameOf(path)} is longer than any audit row`, { hint: HINT });
  }
  yield parse(unfinished);
  if (!found) throw new CliError(`${nameOf(path)} holds no rows`);
}

function toRow(line: string, place: string): AuditRow {
  try {
    const row = parseJson(line, place);
    if (repeatsField(line, row)) throw new CliError(`${place} gives a field twice, as no export does`);
    if (isRecord(row) && Number.isSafeInteger(row.seq) && (row.seal === null || typeof row.seal === "string"))
      return row as AuditRow;
  } catch (error) {
    throw error instanceof PlaneError ? new CliError(error.message, { hint: HINT }) : error;
  }
  throw new CliError(`${place} is not an audit row: it needs a whole number as seq, and a seal or null`, {
    hint: HINT,
  });
}

/** Parsing keeps only a field's last value, so the seal would hold while a reader of the file saw the first. */
function repeatsField(line: string, row: unknown): boolean {
  const fieldsIn = (json: string): number => json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, "").split(":").length;
  const again = JSON.stringify(row);
  return line !== again && fieldsIn(line) !== fieldsIn(again);
}
