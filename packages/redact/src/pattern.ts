/** A regular expression built from others. Each one that is put in stays a unit, as if it were in brackets. */
export function pattern(template: TemplateStringsArray, ...parts: RegExp[]): RegExp {
  return new RegExp(String.raw(template, ...parts.map(({ source }) => `(?:${source})`)));
}
