import type { AuditQuery } from "@plane/protocol";

/** The address of a console page. Each part stays one segment, whatever it holds. */
export function pageLink(...parts: (string | number)[]): string {
  return `/console/${parts.map(encodeURIComponent).join("/")}`;
}

/** An address with a query, less the parameters that are blank. */
export function withQuery(path: string, query: Record<string, string | undefined>): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export type AuditFilter = Partial<Record<Exclude<keyof AuditQuery, "limit" | "cursor" | "after">, string>>;

export function auditLink(filter: AuditFilter): string {
  return withQuery(pageLink("audit"), filter);
}
