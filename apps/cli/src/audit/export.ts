import { type AuditRow, auditCsvHeader, auditCsvLine } from "@plane/protocol";
import { operatorClient } from "../connection.ts";
import { writeWhole } from "../files.ts";
import { count, note, safeJson, stream } from "../output.ts";
import { auditPages, type FilterOptions, filtersFrom, withProgress } from "./rows.ts";

const FORMATS = {
  jsonl: { start: "", line: (row: AuditRow): string => `${safeJson(row)}\n` },
  csv: { start: auditCsvHeader, line: auditCsvLine },
};

export async function exportAudit(
  options: FilterOptions & { format?: keyof typeof FORMATS; out?: string; after?: number },
): Promise<void> {
  const { out = "-", after = 0 } = options;
  const format = options.format ?? (/\.csv$/i.test(out) ? "csv" : "jsonl");
  const pages = auditPages(operatorClient(), { ...filtersFrom(options), after });

  async function* text(): AsyncGenerator<string> {
    // Excel reads a file as UTF-8 only if it starts with a byte order mark.
    let start = (format === "csv" && out !== "-" ? "\ufeff" : "") + FORMATS[format].start;
    let written = 0;
    let last = after;
    for await (const rows of withProgress(pages, "Exporting")) {
      yield start + rows.map(FORMATS[format].line).join("");
      start = "";
      written += rows.length;
      last = rows.at(-1)?.seq ?? last;
    }
    note(`Exported ${count(written, "row")}${written > 0 ? `, up to row ${last}` : ""}.`);
  }

  await (out === "-" ? stream(text()) : writeWhole(out, text(), { replace: true }));
}
