import { checkRule, matchesTool, nearest, RuleError } from "@plane/policy";
import {
  type ConfigKind,
  canonicalJson,
  fieldPath,
  invalidField,
  type Limit,
  MAX_RULE_LENGTH,
  PlaneError,
  quotable,
  type Tier,
  tierProblem,
} from "@plane/protocol";
import type { Catalogue } from "../catalogue.ts";

type Path = readonly PropertyKey[];

/** Refuses a rule that is malformed or can match no tool. `path` is where it stands in the request. */
export function checkSavedRule(kind: ConfigKind, rule: object, catalogue: Catalogue, path: Path = []): void {
  if (JSON.stringify(rule).length > MAX_RULE_LENGTH) {
    throw invalidField("TOO_LARGE", path, `a rule may take ${MAX_RULE_LENGTH} characters`, "split it into several");
  }
  if (kind === "limit") {
    const { tool, per_minute, writes_per_hour } = rule as Limit;
    if (per_minute === undefined && writes_per_hour === undefined) {
      throw invalidField(
        "INVALID_REQUEST",
        [...path, "per_minute"],
        "a limit sets per_minute, writes_per_hour or both",
      );
    }
    checkToolSelector(tool, catalogue, [...path, "tool"]);
    return;
  }
  try {
    checkRule(kind, rule, catalogue.infos);
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const field = fieldPath(error.field === undefined ? path : [...path, error.field]);
    throw new PlaneError(
      "INVALID_REQUEST",
      path.length ? `${fieldPath(path)}: ${error.message}` : error.message,
      field ? { field } : {},
    );
  }
}

function checkToolSelector(selector: string, { infos }: Catalogue, path: Path): void {
  if (infos.some((tool) => matchesTool(selector, tool))) return;
  const guess = nearest(
    selector,
    infos.flatMap((tool) => [tool.name, `set:${tool.set}`]),
  );
  throw invalidField(
    "INVALID_REQUEST",
    path,
    `${quotable(selector)} matches no tool`,
    guess && `did you mean ${guess}?`,
  );
}

export function checkTier(name: string, tier: Tier, catalogue: Catalogue, path: Path): void {
  checkToolSelector(name, catalogue, path);
  const tool = catalogue.registry.get(name);
  const problem = tool ? tierProblem(tool, tier) : "a tier is set for one tool, by its exact name";
  if (problem) throw invalidField("INVALID_REQUEST", path, problem);
}

export function shippedPolicy(id: string): PlaneError {
  return new PlaneError(
    "PERMISSION_DENIED",
    `the policy ${id} ships with the plane, and no request can change or remove it`,
    {
      source: `policy:${id}`,
      hint: "that takes an edit of its row in the database",
    },
  );
}

/** Whether a stored rule says the same as this one. */
export function isSameRule(stored: string, rule: object): boolean {
  return canonicalJson(JSON.parse(stored)) === canonicalJson(rule);
}
