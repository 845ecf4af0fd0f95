import { type AuditQuery, type AuditRow, auditCsvHeader, auditCsvLine, MAX_PAGE, MINUTE_MS } from "@plane/protocol";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { plane } from "../data/plane.ts";
import { Select } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import type { FormValues } from "../ui/form-values.ts";
import { count } from "../ui/text.tsx";

const FORMATS = {
  // Without the byte order mark, Excel reads UTF-8 as the system's code page.
  csv: { type: "text/csv", start: `\ufeff${auditCsvHeader}`, line: auditCsvLine },
  jsonl: { type: "application/jsonl", start: "", line: (row: AuditRow): string => `${JSON.stringify(row)}\n` },
};

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MINUTE_MS);
}

/** Saves every matching row or none: a file that stopped short would pass for the whole record. */
export function ExportDialog({ query }: { query: Partial<AuditQuery> }): VNode {
  const [fetched, setFetched] = useState<number>();
  const closing = useMemo(() => new AbortController(), []);
  useEffect(() => () => closing.abort(), [closing]);

  async function download(values: FormValues): Promise<void> {
    const extension = values.text("format") as keyof typeof FORMATS;
    const { type, start, line } = FORMATS[extension];
    const parts: BlobPart[] = [start];
    let cursor: string | undefined;
    let rows = 0;
    do {
      setFetched(rows);
      const page = await plane.listAudit({
        query: { ...query, after: 0, limit: MAX_PAGE, cursor },
        signal: closing.signal,
      });
      // A blob for each page leaves the script's memory, and the browser may keep it on disk.
      parts.push(new Blob(page.items.map(line)));
      rows += page.items.length;
      cursor = page.cursor ?? undefined;
    } while (cursor);
    save(new Blob(parts, { type }), `audit-${new Date().toISOString().slice(0, 10)}.${extension}`);
  }

  return (
    <FormDialog title="Export audit rows" submit="Download" onSubmit={download}>
      <p>Every row{Object.keys(query).length > 0 && " that matches the filter"}, from all pages, oldest first.</p>
      <Select
        name="format"
        label="Format"
        options={{ csv: "CSV, safe to open in a spreadsheet", jsonl: "JSON Lines, exactly as recorded" }}
      />
      {fetched !== undefined && (
        <p class="muted" role="status">
          {count(fetched, "row")} fetched so far.
        </p>
      )}
    </FormDialog>
  );
}
