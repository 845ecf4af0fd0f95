import { isRecord } from "@plane/registry";
import { propertiesOf, Unusable } from "./schema.ts";
import type { HeaderParameter } from "./server.ts";

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]{1,64}$/;
const PLAIN_VALUE = /^(?!=\?base64\?)[!-~](?:[ -~]*[!-~])?$/;

/** The arguments that a server's own schema marks with `x-mcp-header`. */
export function headerParameters(schema: unknown, path: string[] = []): HeaderParameter[] {
  if (!isRecord(schema)) return [];
  const name = path.length > 0 ? schema["x-mcp-header"] : undefined;
  if (name === undefined) {
    const fields = propertiesOf(schema);
    return Object.keys(fields)
      .sort()
      .flatMap((field) => headerParameters(fields[field], [...path, field]));
  }
  if (typeof name !== "string" || !HEADER_NAME.test(name)) throw new Unusable("an x-mcp-header is not a header's name");
  return [{ name, path }];
}

/** What a 2026-07-28 call repeats of its body in headers. */
export function callHeaders(
  tool: string,
  parameters: readonly HeaderParameter[],
  args: unknown,
): Record<string, string> {
  const mirrored = parameters.flatMap(({ name, path }): [string, string][] => {
    const value = path.reduce((at, field) => (isRecord(at) ? at[field] : undefined), args);
    return ["string", "number", "boolean"].includes(typeof value) ? [[`mcp-param-${name}`, encode(String(value))]] : [];
  });
  return { "mcp-name": encode(tool), ...Object.fromEntries(mirrored) };
}

function encode(value: string): string {
  if (PLAIN_VALUE.test(value)) return value;
  return `=?base64?${btoa(Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte)).join(""))}?=`;
}
