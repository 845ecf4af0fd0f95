import { isRecord, issueWording, unknownFieldHint } from "@plane/protocol";
import type * as z from "zod";
import { checkEach, fault, MAX_FAULTS, type Remark } from "./problems.ts";
import { ConfigFile, EXTENSION } from "./schema.ts";

const SECTIONS = Object.keys(ConfigFile.shape).filter((name) => name !== "$schema");

/** The file as its schema reads it, or the faults in its shape. */
export function readShape(value: unknown): ConfigFile | Remark[] {
  if (value !== undefined && !isRecord(value)) return [fault([], `expected a map with some of ${SECTIONS.join(", ")}`)];
  const fields = Object.fromEntries(Object.entries(value ?? {}).filter(([name]) => !EXTENSION.test(name)));
  const parsed = ConfigFile.safeParse(fields, { error: issueWording, reportInput: true });
  if (!parsed.success) return checkEach(parsed.error.issues, toFaults);
  // Applying a file removes what it leaves out, so one that a failed command left empty must not pass.
  if (!SECTIONS.some((name) => fields[name] != null))
    return [fault([], "there are no rules here; to mean none, write grants: []")];
  return parsed.data;
}

function toFaults(issue: z.core.$ZodIssue): Remark[] {
  if (issue.code === "unrecognized_keys")
    return issue.keys
      .slice(0, MAX_FAULTS)
      .map((name) => fault([...issue.path, name], `unknown field; ${unknownFieldHint(issue, name)}`));
  if (issue.input === undefined) return [fault(issue.path, "required")];
  if (issue.input === null) return [fault(issue.path, "has no value")];
  const message = issue.code === "invalid_key" ? (issue.issues[0]?.message ?? issue.message) : issue.message;
  const wantsText = issue.code === "invalid_union" || (issue.code === "invalid_type" && issue.expected === "string");
  const unquoted = wantsText && [issue.input].flat().some((each) => ["number", "boolean"].includes(typeof each));
  const hint = unquoted ? "; text that looks like a number, true or false needs quotes" : "";
  return [fault(issue.path, message.replace(/^Invalid (input|option): /, "") + hint)];
}
