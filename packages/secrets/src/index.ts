export { createSecrets, MissingSecretError, type Secrets, type SecretsOptions } from "./secrets.ts";
