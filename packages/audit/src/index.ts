export { type Checkpoint, createSealer, formatCheckpoint, parseCheckpoint, sealRows } from "./chain.ts";
export { type AuditFields, auditEntry } from "./entry.ts";
export { argumentShape } from "./shape.ts";
export { recordTargets } from "./targets.ts";
export { type Break, type Verification, type VerifyOptions, verifyChain } from "./verify.ts";
