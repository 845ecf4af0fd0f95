import type { JsonSchema } from "@plane/registry";

export interface RemoteServer {
  name: string;
  url: string;
  /** The secret that is sent as its bearer token. */
  secret_name: string | null;
}

/** An argument that the server also wants as the header `Mcp-Param-NAME`. */
export interface HeaderParameter {
  name: string;
  path: string[];
}

/** All that the plane keeps of a server's tool. A change to any of it must be accepted. */
export interface Definition {
  /** As the server spells it. */
  name: string;
  description: string;
  input_schema: JsonSchema;
  headers: HeaderParameter[];
  /** What the server claims of the tool. Operators see it; no decision reads it. */
  hints: Record<string, boolean>;
}

/** The part of the plane's redactor that is needed here. */
export interface Masking {
  redactDeep(value: unknown, options?: { keep?: readonly string[] }): unknown;
  redactStrings(value: unknown): unknown;
}

/** How rules name a server. */
export function ruleNames(server: string): { resource: string; toolSet: string } {
  return { resource: `mcp:${server}`, toolSet: `mcp-${server}` };
}
