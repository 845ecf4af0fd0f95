import { setting } from "../connection.ts";
import { usageError } from "../errors.ts";

/** The secrets that a plane makes for itself, with the kind of token that each is. */
export const OWN_SECRETS = { ADMIN_TOKEN: "admin", AUDIT_KEY: "audit" } as const;
export type OwnSecret = keyof typeof OWN_SECRETS;

/** With a shorter one the Worker closes /admin, or seals nothing. */
const MIN_LENGTH = 24;

/** The operator's own value for one of them, if it is exported. */
export function ownSecret(name: OwnSecret): string | undefined {
  const value = setting(name);
  if (value && value.length < MIN_LENGTH)
    throw usageError(
      `${name} is shorter than ${MIN_LENGTH} characters`,
      "choose a longer one, or unset it to have one made",
    );
  return value;
}
