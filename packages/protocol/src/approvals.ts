import * as z from "zod";
import { Environment, Target, Time } from "./common.ts";

export const ApprovalStatus = z.enum(["pending", "approved", "rejected", "spent", "lapsed"]);
export type ApprovalStatus = z.infer<typeof ApprovalStatus>;

/** A request for approval, as its agent sees it. */
export const Approval = z.object({
  id: z.string(),
  url: z.string().describe("Where a person decides."),
  status: ApprovalStatus,
  agent_id: z.string(),
  user_id: z.string().nullable().describe("Whom the agent claims to act for. Not verified."),
  tool_id: z.string(),
  resource: z.string(),
  environment: Environment,
  targets: z.array(Target),
  source: z.string().describe("The rule that asked."),
  decision_reason: z.string(),
  fingerprint: z.string(),
  runnable: z.boolean().describe("Whether the arguments are stored, so that the call can be run by this id."),
  created_at: Time,
  expires_at: Time,
  decided_by: z.string().nullable(),
  decided_at: Time.nullable(),
  reason: z.string().nullable().describe("What the person who decided wrote."),
  operation_id: z.string().nullable(),
});
export type Approval = z.infer<typeof Approval>;

/** A request for approval, as operators see it. */
export const ApprovalItem = Approval.extend({
  summary: z.string().describe("The effect in one line."),
  notes: z.array(z.string()).describe("What the plane wants the approver to know, such as an earlier run."),
  cannot_decide: z.string().nullable().describe("Why the operator who asks may not decide, if so."),
});
export type ApprovalItem = z.infer<typeof ApprovalItem>;

export const PreviewSection = z.object({
  kind: z.enum(["text", "diff"]).describe("A diff is unified hunks: each line starts with @@, +, -, \\ or a space."),
  title: z.string(),
  text: z.string().describe("Masked, with invisible characters made visible."),
  continued: z.boolean().optional().describe("Carries on the previous page's last section, possibly within a line."),
});
export type PreviewSection = z.infer<typeof PreviewSection>;

/** Puts back together the sections that a page's end has cut, perhaps within a line. */
export function joinSections(sections: readonly PreviewSection[]): PreviewSection[] {
  const joined: PreviewSection[] = [];
  for (const { continued, ...section } of sections) {
    const last = joined.at(-1);
    if (continued && last) last.text += section.text;
    else joined.push(section);
  }
  return joined;
}

export const PreviewPage = z.object({
  sections: z.array(PreviewSection),
  page: z.int(),
  pages: z.int(),
  cursor: z.string().nullable(),
});
export type PreviewPage = z.infer<typeof PreviewPage>;

export const ApprovalDetail = ApprovalItem.extend({
  preview: PreviewPage.nullable().describe("null once it has been swept."),
});
export type ApprovalDetail = z.infer<typeof ApprovalDetail>;

export const Verdict = z.strictObject({ reason: z.string().trim().max(1000).optional() });
export type Verdict = z.infer<typeof Verdict>;

export const ManualRun = z.strictObject({
  arguments: z.unknown().meta({ type: "object" }).optional(),
  fingerprint: z.string().max(200).optional().describe("From the preview. With it the call runs, once."),
});
export type ManualRun = z.infer<typeof ManualRun>;

/** The answer to a manual run without a fingerprint. With one, `data` is the tool's result. */
export const ManualPreview = z.object({
  fingerprint: z.string(),
  expires_at: Time,
  environment: Environment,
  targets: z.array(Target),
  summary: z.string(),
  notes: z.array(z.string()),
  preview: z.object({ sections: z.array(PreviewSection) }),
});
export type ManualPreview = z.infer<typeof ManualPreview>;
