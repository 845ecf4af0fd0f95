import type { CachePurgeParams } from "cloudflare/resources/cache/cache";
import type { RecordResponse } from "cloudflare/resources/dns/records";
import type { Zone as ApiZone } from "cloudflare/resources/zones/zones";
import { answer, found, hexId, numbered, Refusal, type Routes } from "./http.ts";

export type DnsRecord = Pick<
  RecordResponse,
  "id" | "name" | "type" | "content" | "ttl" | "proxied" | "comment" | "tags"
>;
type Draft = Pick<DnsRecord, "name" | "type"> & Partial<DnsRecord>;

export interface Zone extends Pick<ApiZone, "id" | "name" | "status" | "account"> {
  records: DnsRecord[];
  purges: Omit<CachePurgeParams, "zone_id">[];
}

export class ZoneStore {
  readonly all: Zone[] = [];
  readonly #accountId: string;

  constructor(accountId: string) {
    this.#accountId = accountId;
  }

  add(name: string, accountId = this.#accountId): Zone {
    const zone: Zone = { id: hexId(), name, status: "active", account: { id: accountId }, records: [], purges: [] };
    this.all.push(zone);
    return zone;
  }

  /** Creates or replaces. What is left out takes its default, and a name outside the zone is put inside it. */
  write(zone: Zone, draft: Draft): DnsRecord {
    const given = draft.name.toLowerCase().replace(/\.$/, "").replace("@", zone.name);
    const name = `.${given}`.endsWith(`.${zone.name}`) ? given : `${given}.${zone.name}`;
    const record: DnsRecord = { id: hexId(), ttl: 1, proxied: false, tags: [], ...draft, name };
    const others = zone.records.filter(({ id }) => id !== record.id);
    if (others.some((other) => other.name === name && [other.type, record.type].includes("CNAME")))
      throw new Refusal(400, 81053, "An A, AAAA, or CNAME record with that host already exists.");
    zone.records = [...others, record];
    return record;
  }
}

export function zoneRoutes(store: ZoneStore): Routes {
  const zoneOf = (id?: string): Zone =>
    found(
      store.all.find((zone) => zone.id === id),
      7003,
      "No such zone.",
    );
  const recordOf = (zoneId?: string, id?: string): DnsRecord =>
    found(
      zoneOf(zoneId).records.find((record) => record.id === id),
      81044,
      "Record does not exist.",
    );

  return {
    "GET /zones": ({ query }) => {
      const zones = store.all
        .filter(({ name }) => name === (query.get("name") ?? name))
        .filter(({ account }) => account.id === (query.get("account.id") ?? account.id))
        .map(({ records: _records, purges: _purges, ...zone }) => zone);
      return answer(...numbered(zones, query, { largest: 50, totals: "pages" }));
    },
    "GET /zones/:zone/dns_records": ({ query }, zone) => {
      const records = zoneOf(zone).records.filter(
        ({ name, type }) => name === (query.get("name.exact") ?? name) && type === (query.get("type") ?? type),
      );
      return answer(...numbered(records, query, { largest: 100, totals: "pages" }));
    },
    "GET /zones/:zone/dns_records/:id": (_, zone, id) => answer(recordOf(zone, id)),
    "POST /zones/:zone/dns_records": async ({ request }, zone) =>
      answer(store.write(zoneOf(zone), (await request.json()) as Draft)),
    "PUT /zones/:zone/dns_records/:id": async ({ request }, zone, id) =>
      answer(store.write(zoneOf(zone), { ...((await request.json()) as Draft), id: recordOf(zone, id).id })),
    "PATCH /zones/:zone/dns_records/:id": async ({ request }, zone, id) =>
      answer(store.write(zoneOf(zone), { ...recordOf(zone, id), ...((await request.json()) as Draft) })),
    "DELETE /zones/:zone/dns_records/:id": (_, zone, id) => {
      const record = recordOf(zone, id);
      zoneOf(zone).records = zoneOf(zone).records.filter((each) => each !== record);
      return answer({ id });
    },
    "POST /zones/:zone/purge_cache": async ({ request }, zone) => {
      const purge = (await request.json()) as Zone["purges"][number];
      if (Object.keys(purge).length !== 1) throw new Refusal(400, 1012, "Request must contain one kind of purge.");
      zoneOf(zone).purges.push(purge);
      return answer({ id: zone });
    },
  };
}
