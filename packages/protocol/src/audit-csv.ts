import { AuditRow } from "./audit.ts";
import { makeVisible } from "./visible.ts";

const COLUMNS = Object.keys(AuditRow.shape) as (keyof AuditRow)[];

/**
 * Where a spreadsheet could see a formula begin: at the start of a cell, and after whatever another locale's or an
 * import dialog's separator would make the start of one. The full-width signs count in East Asian locales.
 */
const FORMULA_START = /(^|[;\t\n])(?=[ "]*[=+\-@＝＋－＠])/g;

/** The first line of an audit export as CSV, with its line ending. */
export const auditCsvHeader = `${COLUMNS.join(",")}\r\n`;

/**
 * One row as a line of CSV (RFC 4180), with its line ending. No cell can run as a formula or hide a character. That
 * changes some text, so seals are verified against JSON Lines, never against CSV.
 */
export function auditCsvLine(row: AuditRow): string {
  return `${COLUMNS.map((column) => cell(row[column])).join(",")}\r\n`;
}

function cell(value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  const text = makeVisible(typeof value === "string" ? value : JSON.stringify(value));
  return `"${text.replace(FORMULA_START, "$1'").replaceAll('"', '""')}"`;
}
