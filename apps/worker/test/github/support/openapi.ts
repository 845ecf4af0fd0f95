import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { Ajv } from "ajv";

const file = createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json");
const description = JSON.parse(readFileSync(file, "utf8"));
const bodies = new Ajv({ strict: false, validateFormats: false });
const queries = new Ajv({ strict: false, validateFormats: false, coerceTypes: true });

function inlined(node) {
  if (Array.isArray(node)) return node.map(inlined);
  if (typeof node !== "object" || node === null) return node;
  if (node.$ref)
    return inlined(
      node.$ref
        .split("/")
        .slice(1)
        .reduce((parent, name) => parent[name], description),
    );
  // Ajv accepts `nullable` only beside a `type`.
  const entries = Object.entries(node).filter(([name]) => name !== "nullable" || node.type);
  return Object.fromEntries(entries.map(([name, value]) => [name, inlined(value)]));
}

/** Literal parts first, so that /pulls/comments/1 is not read as a pull request called "comments". */
const routes = Object.keys(description.paths)
  .sort()
  .map((path) => ({ path, pattern: new RegExp(`^${path.replace(/\{[^}]+\}/g, "([^/]+)")}$`) }));

const validators = new Map();

function compile(path, method) {
  const { parameters = [], requestBody } = description.paths[path][method];
  const declared = inlined(parameters);
  const body = inlined(requestBody?.content["application/json"].schema);
  return {
    parameters: queries.compile({
      type: "object",
      properties: Object.fromEntries(declared.map(({ name, schema }) => [name, schema])),
      required: declared.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: false,
    }),
    body: body && bodies.compile({ additionalProperties: false, ...body }),
    bodyRequired: requestBody?.required,
  };
}

/** How a request departs from GitHub's own description of its API, if it does. An unknown field counts. */
export function departure({ method, url, body, headers }) {
  const verb = method.toLowerCase();
  const route = routes.find(({ path, pattern }) => description.paths[path][verb] && pattern.test(url.pathname));
  if (!route) return "no such route";
  if (!headers["user-agent"] || !headers["x-github-api-version"]) return "a required header is missing";

  const name = `${verb} ${route.path}`;
  if (!validators.has(name)) validators.set(name, compile(route.path, verb));
  const validate = validators.get(name);
  const values = route.pattern.exec(url.pathname).slice(1).map(decodeURIComponent);
  const inPath = [...route.path.matchAll(/\{([^}]+)\}/g)].map(([, each], index) => [each, values[index]]);
  if (!validate.parameters(Object.fromEntries([...inPath, ...url.searchParams])))
    return JSON.stringify(validate.parameters.errors);
  if (body === undefined) return validate.bodyRequired ? "the body is missing" : undefined;
  return validate.body?.(body) ? undefined : JSON.stringify(validate.body?.errors ?? "no body is expected");
}
