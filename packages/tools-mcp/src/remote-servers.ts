import { err, type Failure, PlaneError, type ProviderHost, type ToolEntry } from "@plane/registry";
import { addressProblem } from "./address.ts";
import { Client } from "./client.ts";
import { listTools, MAX_LIST_BYTES, MAX_LIST_VALUES, type Offer, readOffer } from "./definitions.ts";
import { type AcceptedTool, toEntry } from "./entry.ts";
import { nameTools } from "./names.ts";
import { blankFailure } from "./quoted-fields.ts";
import { type Masking, type RemoteServer, ruleNames } from "./server.ts";
import { within } from "./within.ts";

export interface RemoteServers {
  /** Why the plane will not send to this address, if it will not. */
  addressProblem(url: string, requestOrigin?: string): string | undefined;
  ruleNames: typeof ruleNames;
  /** Asks a server for its tools. What comes back is masked and bounded. Throws a `PlaneError`. */
  read(server: RemoteServer, deadlineMs: number): Promise<Offer>;
  nameTools: typeof nameTools;
  /** Contacts no server. */
  entries(tools: readonly AcceptedTool[]): ToolEntry[];
}

/** Make one for each isolate. The host should reach only the secrets that servers may be sent. */
export function createRemoteServers(host: ProviderHost, masking: Masking): RemoteServers {
  const client = new Client(host);

  /** An address is judged again at each use: the settings may have changed since it was registered. */
  function refusal({ name, url }: RemoteServer): Failure | undefined {
    const problem = addressProblem(host, masking, url);
    return problem === undefined ? undefined : err("UPSTREAM_ERROR", `the address of ${name} is refused: ${problem}`);
  }

  return {
    addressProblem: (url, requestOrigin) => addressProblem(host, masking, url, requestOrigin),
    ruleNames,
    nameTools,

    async read(server, deadlineMs) {
      const refused = refusal(server);
      if (refused) throw PlaneError.from(refused);
      const listed = await within(deadlineMs, (signal) =>
        client.visit(server, { signal, maxBytes: MAX_LIST_BYTES, maxValues: MAX_LIST_VALUES }, listTools),
      ).catch((error: unknown) => {
        throw blankFailure(error, (value) => masking.redactDeep(value));
      });
      return readOffer(listed, masking);
    },

    entries: (tools) =>
      [...Map.groupBy(tools, ({ server }) => server.name).values()].flatMap((own) => {
        const unavailable = own[0] && refusal(own[0].server);
        return own.map((tool) => toEntry(tool, { client, masking, unavailable }));
      }),
  };
}
