import { DatabaseSync } from "node:sqlite";
import type { DatabaseListResponse, DatabaseQueryParams, QueryResult } from "cloudflare/resources/d1/database/database";
import type { Key } from "cloudflare/resources/kv/namespaces/keys";
import type { Namespace } from "cloudflare/resources/kv/namespaces/namespaces";
import type { Bucket, BucketListResponse } from "cloudflare/resources/r2/buckets/buckets";
import type { ObjectListResponse } from "cloudflare/resources/r2/buckets/objects";
import { type Asked, answer, cursored, found, hexId, numbered, Refusal, type Routes } from "./http.ts";

export interface KvEntry extends Omit<Key, "name"> {
  value: Uint8Array<ArrayBuffer>;
}

export class StorageStore {
  readonly namespaces: (Namespace & { entries: Map<string, KvEntry> })[] = [];
  readonly databases: (DatabaseListResponse & { sqlite: DatabaseSync })[] = [];
  readonly buckets: (Bucket & { objects: ObjectListResponse[] })[] = [];

  addNamespace(title: string): { id: string; entries: Map<string, KvEntry> } {
    const namespace = { id: hexId(), title, entries: new Map() };
    this.namespaces.push(namespace);
    return namespace;
  }

  addDatabase(name: string, uuid: string = crypto.randomUUID()): { uuid: string; sqlite: DatabaseSync } {
    const database = { uuid, name, sqlite: new DatabaseSync(":memory:") };
    this.databases.push(database);
    return database;
  }
}

export function storageRoutes(store: StorageStore): Routes {
  const entriesOf = (id?: string): Map<string, KvEntry> =>
    found(
      store.namespaces.find((each) => each.id === id),
      10013,
      "namespace not found",
    ).entries;
  const entryOf = (id?: string, key = ""): KvEntry => found(entriesOf(id).get(key), 10009, "get: 'key not found'");
  const bucketsOf = ({ request }: Asked): StorageStore["buckets"] =>
    store.buckets.filter(({ jurisdiction = null }) => jurisdiction === request.headers.get("cf-r2-jurisdiction"));

  return {
    "GET /storage/kv/namespaces": ({ query }) => {
      const namespaces = store.namespaces.map(({ id, title }): Namespace => ({ id, title }));
      return answer(...numbered(namespaces, query, { largest: 100, totals: "pages" }));
    },
    "GET /storage/kv/namespaces/:id/keys": ({ query }, id) => {
      const keys = [...entriesOf(id)]
        .filter(([name]) => name.startsWith(query.get("prefix") ?? ""))
        .map(([name, { expiration, metadata }]): Key => ({ name, expiration, metadata }));
      return answer(...cursored(keys, query, "limit"));
    },
    "GET /storage/kv/namespaces/:id/metadata/:key": (_, id, key) => answer(entryOf(id, key).metadata ?? null),
    "GET /storage/kv/namespaces/:id/values/:key": (_, id, key) => {
      const { value, expiration } = entryOf(id, key);
      const headers = {
        "content-type": "application/octet-stream",
        ...(expiration && { expiration: `${expiration}` }),
      };
      return new Response(value, { headers });
    },
    // A write replaces the expiry and the metadata along with the value.
    "PUT /storage/kv/namespaces/:id/values/:key": async ({ request, query }, id, key) => {
      const form = await request.formData();
      const now = Math.floor(Date.now() / 1000);
      const ttl = query.get("expiration_ttl");
      const expiration = ttl === null ? Number(query.get("expiration")) || undefined : now + Number(ttl);
      if (expiration && expiration < now + 60) throw new Refusal(400, 10034, "Expiration must be at least 60 s away.");
      const value = new Uint8Array(await new Blob([form.get("value") ?? ""]).arrayBuffer());
      entriesOf(id).set(key, { value, expiration, metadata: JSON.parse(String(form.get("metadata"))) ?? undefined });
      return answer(null);
    },
    "DELETE /storage/kv/namespaces/:id/values/:key": (_, id, key) => {
      entriesOf(id).delete(key);
      return answer(null);
    },

    "GET /d1/database": ({ query }) => {
      const databases = store.databases.map(({ uuid, name }): DatabaseListResponse => ({ uuid, name }));
      return answer(...numbered(databases, query, { largest: 40, totals: "count" }));
    },
    // It answers to a name and to any spelling of the id, as the real one might.
    "POST /d1/database/:id/query": async ({ request }, id) => {
      const bare = (text = ""): string => text.toLowerCase().replaceAll("-", "");
      const database = store.databases.find(({ uuid, name }) => bare(uuid) === bare(id) || name === id);
      const { sqlite } = found(database, 7404, "The database could not be found");
      return answer(runBatch(sqlite, (await request.json()) as DatabaseQueryParams.D1SingleQuery));
    },

    "GET /r2/buckets": (asked) => {
      const [buckets, info] = cursored(bucketsOf(asked), asked.query, "per_page");
      return answer<BucketListResponse>({ buckets: buckets.map(({ objects: _objects, ...bucket }) => bucket) }, info);
    },
    "GET /r2/buckets/:name/objects": (asked, name) => {
      const { objects } = found(
        bucketsOf(asked).find((each) => each.name === name),
        10006,
        "The bucket does not exist.",
      );
      const matching = objects.filter(({ key }) => key?.startsWith(asked.query.get("prefix") ?? ""));
      return answer(...cursored(matching, asked.query, "per_page"));
    },
  };
}

/** Every statement runs, in one transaction. */
function runBatch(sqlite: DatabaseSync, { sql, params = [] }: DatabaseQueryParams.D1SingleQuery): QueryResult[] {
  const changes = (): number => Number(sqlite.prepare("SELECT total_changes() AS n").get()?.n);
  const results: QueryResult[] = [];
  sqlite.exec("BEGIN");
  try {
    for (let rest = sql.trim(); rest; ) {
      const statement = sqlite.prepare(rest);
      const before = changes();
      results.push({ success: true, results: statement.all(...params), meta: { changes: changes() - before } });
      rest = rest.slice(statement.sourceSQL.length).trim();
    }
    sqlite.exec("COMMIT");
    return results;
  } catch (error) {
    sqlite.exec("ROLLBACK");
    throw new Refusal(400, 7500, `${error}: SQLITE_ERROR`);
  }
}
