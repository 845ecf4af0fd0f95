export { containsMask, mask } from "./mask.ts";
export { createRedactor, type Redactor, type RedactorOptions, redact, redactDeep } from "./redactor.ts";
