const DOTTED_NAME = /\b[a-z][a-z0-9]*\.[a-z0-9_]+/g;

/** Model providers refuse a dot in a tool's name. */
export function mcpName(name: string): string {
  return name.replace(".", "_");
}

/** No provider's name has an underscore, so the first one was the dot. The plane's own spelling is taken as it is. */
export function planeName(name: string): string {
  return name.includes(".") ? name : name.replace("_", ".");
}

/** Respells the tools that a text mentions, so that a model is pointed to names that it has. */
export function withMcpNames(text: string, isTool: (name: string) => boolean): string {
  return text.replace(DOTTED_NAME, (name) => (isTool(name) ? mcpName(name) : name));
}
