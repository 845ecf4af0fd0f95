import { ENVIRONMENTS, type Environment, type EnvironmentScope } from "./types.ts";

/** A set of environments, one bit each. A stricter environment has a higher bit. */
export type Scope = number;
export const EVERYWHERE: Scope = 0b111;

/** The bit of an environment, and 0 for anything else. */
export function bitOf(environment: unknown): Scope {
  return environment === "production" ? 4 : environment === "staging" ? 2 : environment === "development" ? 1 : 0;
}

export function scopeOf(scope: EnvironmentScope): Scope {
  if (typeof scope !== "string") return scope.reduce((bits, environment) => bits | bitOf(environment), 0);
  return scope === "*" ? EVERYWHERE : bitOf(scope);
}

export function environmentsIn(scope: Scope): Environment[] {
  return ENVIRONMENTS.filter((environment) => scope & bitOf(environment));
}

/** With nothing to go on, `production`. */
export function strictestIn(scope: Scope): Environment {
  return scope === 1 ? "development" : scope === 2 || scope === 3 ? "staging" : "production";
}

/** The strictest of some environments. It is `production` if there are none, or if one is not recognised. */
export function strictest(environments: Iterable<Environment>): Environment {
  let scope = 0;
  for (const environment of environments) scope |= bitOf(environment) || EVERYWHERE;
  return strictestIn(scope);
}
