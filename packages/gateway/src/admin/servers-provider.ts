import type { Server, ServerToolSettings } from "@plane/protocol";
import { RESERVED_PROVIDERS, type Registry, type ToolEntry } from "@plane/registry";
import type { RemoteTool } from "@plane/store";

type Endpoint = Pick<Server, "name" | "url" | "secret_name">;

/** A remote tool's definition. It is stored, compared and shown whole, with whatever else the provider puts in it. */
export interface Definition {
  name: string;
  description: string;
  input_schema: Record<string, unknown>;
}

export interface Offer {
  definitions: Definition[];
  skipped: NonNullable<Server["skipped"]>;
}

/** All that the gateway knows of MCP. The host supplies it. */
export interface RemoteProvider {
  addressProblem(url: string, requestOrigin?: string): string | undefined;
  ruleNames(server: string): { resource: string; toolSet: string };
  /** What it gives must be masked and bounded. Throws a `PlaneError` if the server fails. */
  read(server: Endpoint, deadlineMs: number): Promise<Offer>;
  /** From the server's names to the plane's. A tool keeps the name that it is `known` by. */
  nameTools(server: string, offered: string[], known: ReadonlyMap<string, string>): Promise<Map<string, string>>;
  entries(
    tools: readonly { name: string; server: Endpoint; definition: Definition; settings: ServerToolSettings }[],
  ): ToolEntry[];
}

/** The names that no server may have. */
export function ownProviders(builtIn: Registry): Set<string> {
  return new Set([...RESERVED_PROVIDERS, ...builtIn.tools.map(({ name }) => name.slice(0, name.indexOf(".")))]);
}

/** A server whose name a built-in provider has since taken is left out: the clash would fail every call. */
export function remoteEntries(remote: RemoteProvider, builtIn: Registry, tools: readonly RemoteTool[]): ToolEntry[] {
  if (tools.length === 0) return [];
  const taken = ownProviders(builtIn);
  return remote.entries(
    tools
      .filter(({ server }) => !taken.has(server))
      .map(({ name, server, url, secret_name, definition, settings }) => ({
        name,
        server: { name: server, url, secret_name },
        definition: definition as Definition,
        settings: settings as ServerToolSettings,
      })),
  );
}
