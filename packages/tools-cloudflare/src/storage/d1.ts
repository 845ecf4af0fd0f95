import { defineTool, err, ok, PermissionTier } from "@plane/registry";
import * as z from "zod";
import { accountTargets, type CloudflareTool, METADATA } from "../cloudflare.ts";
import { databaseId } from "../names.ts";
import { listed, numberedPages, paging } from "../paging.ts";

const Databases = z.array(z.object({ uuid: z.string(), name: z.string(), created_at: z.string().nullish() }));

const count = z.number().nullish();
const Statements = z.array(
  z.object({
    success: z.boolean().nullish(),
    results: z.array(z.unknown()).nullish(),
    meta: z.object({ changes: count, last_row_id: count, rows_read: count, rows_written: count }).nullish(),
  }),
);

export const listD1Databases: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.list_d1_databases",
    description: "List the account's D1 databases, with their ids.",
    keywords: ["uuid, database id, instances, provisioned, called, named, staging, production"],
    toolSet: "cloudflare-storage",
    ...METADATA,
    parameters: z.strictObject(paging),
    targets: accountTargets,
    handler(args, context) {
      const api = cloudflare.api(context);
      const pages = numberedPages(api, { path: api.account("d1", "database") }, Databases);
      return listed(args, pages, ({ uuid, ...database }) => ({ id: uuid, ...database }));
    },
  });

export const queryD1: CloudflareTool = (cloudflare) =>
  defineTool({
    name: "cloudflare.query_d1",
    description:
      "Run SQL, one statement or several, on a D1 database. Every query counts as a write, a SELECT too. Use LIMIT to " +
      "keep results small.",
    keywords: [
      "table, row, column, schema, index, migration, alter, drop, update, delete, join, backfill, seed, records, data",
      "many, total, sum, average, top, users, customers, orders, how many, signups, accounts, look up, find, fetch",
      "get, create, add, report, stats, analytics, aggregate, group by, truncate, pragma, field, payments, email",
    ],
    toolSet: "cloudflare-storage",
    // The API has no read-only mode, and no reading of SQL text can promise one.
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z.strictObject({
      database_id: databaseId,
      sql: z.string().trim().min(1).max(1_000_000),
      params: z
        .array(z.union([z.string(), z.number(), z.null()]))
        .max(100)
        .optional()
        .describe("Values for each ?."),
    }),
    facts: ["self"],
    identifiers: ["database_id"],
    targets: ({ database_id }) => [
      {
        resource: `d1:${database_id}`,
        facts: { self: database_id === cloudflare.plane().databaseId ? ["database"] : [] },
      },
    ],
    controlPolicy: {
      confirm({ database_id, sql, params = [] }) {
        const values = params.map((value, index) => `?${index + 1} = ${JSON.stringify(value)}\n`).join("");
        return {
          summary: `Run SQL on the D1 database ${database_id}`,
          parts: [{ title: "SQL", text: sql }, ...(values ? [{ title: "Parameters", text: values }] : [])],
        };
      },
    },
    async handler({ database_id, ...body }, context) {
      const api = cloudflare.api(context);
      const path = api.account("d1", "database", database_id, "query");
      const statements = await api.request({ method: "POST", path, body }, Statements);
      const failed = statements.findIndex(({ success }) => success === false);
      if (failed !== -1)
        return statements.some(({ success }) => success !== false)
          ? err("OUTCOME_UNKNOWN", `D1 reports that statement ${failed + 1} failed, and that others did not`)
          : err("UPSTREAM_REJECTED", "D1 reports that the query failed");
      return ok({ statements: statements.map(({ results, meta }) => ({ rows: results ?? [], ...meta })) });
    },
  });
