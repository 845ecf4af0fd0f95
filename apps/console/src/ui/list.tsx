import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Pages } from "../data/use-pages.ts";
import { Await } from "./states.tsx";

/** How each cell is drawn, by its column's heading. The first names the row; `Actions` holds its buttons. */
export type Columns<Row> = Record<string, (row: Row) => ComponentChildren>;

interface TableProps<Row> {
  label: string;
  columns: Columns<Row>;
  rowKey: (row: Row) => string | number;
}

export function Table<Row>({ label, columns, rowKey, rows }: TableProps<Row> & { rows: readonly Row[] }): VNode {
  return (
    <div class="card">
      <table aria-label={label}>
        <thead>
          <tr>
            {Object.keys(columns).map((name) => (
              <th key={name} scope="col">
                <span class={name === "Actions" ? "visually-hidden" : undefined}>{name}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {Object.entries(columns).map(([name, cell]) => (
                <td key={name} data-column={name}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface PagedProps<Item> {
  label: string;
  pages: Pages<Item>;
  empty: VNode;
  children: (items: Item[]) => ComponentChildren;
}

/** One page of a list, with its loading, error and empty states and the way to its neighbours. */
export function Paged<Item>({ label, pages, empty, children }: PagedProps<Item>): VNode {
  const { number, previous, next } = pages;
  const top = useRef<HTMLDivElement>(null);
  // Reading starts again at the top of the list, for the eye and for the keyboard.
  const turn = (go: (() => void) | undefined) => (): void => {
    go?.();
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  };
  return (
    <div class="stack paged" ref={top} tabIndex={-1}>
      <Await loaded={pages}>{({ items }) => (items.length > 0 ? children(items) : empty)}</Await>
      {(previous || next) && (
        <nav class="pager" aria-label={`Pages of ${label}`}>
          <span class="muted grow">Page {number}</span>
          <button type="button" class="button small" disabled={!previous} onClick={turn(previous)}>
            <ChevronLeft />
            Previous
          </button>
          <button type="button" class="button small" disabled={!next} onClick={turn(next)}>
            Next
            <ChevronRight />
          </button>
        </nav>
      )}
    </div>
  );
}

export function PagedTable<Row>({
  pages,
  empty,
  ...table
}: TableProps<Row> & { pages: Pages<Row>; empty: VNode }): VNode {
  return (
    <Paged label={table.label} pages={pages} empty={<div class="card">{empty}</div>}>
      {(rows) => <Table {...table} rows={rows} />}
    </Paged>
  );
}
