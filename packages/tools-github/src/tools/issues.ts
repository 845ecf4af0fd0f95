import { err, ok, PermissionTier, type ToolEntry, type ToolResult } from "@plane/registry";
import * as z from "zod";
import type { Data, Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { assignees, itemNumber, labels, login, markdown, repository, title } from "../names.ts";
import { listPage, paging, textCursor } from "../paging.ts";
import { labelsOf, loginsOf } from "../summaries.ts";

const issueTool = { toolSet: "github-issues", identifiers: ["number"] };
const issue = { ...repository, number: itemNumber };

function issueSummary(found: Data<"GET /issues/{issue_number}">): object {
  return {
    number: found.number,
    title: found.title,
    state: found.state,
    author: found.user?.login,
    labels: labelsOf(found.labels),
    assignees: loginsOf(found.assignees),
    comments: found.comments,
    updated_at: found.updated_at,
  };
}

export const listIssues = (github: Github): ToolEntry =>
  githubTool({
    ...issueTool,
    name: "github.list_issues",
    description: "List a repository's issues, newest first, by state, label or assignee.",
    keywords: [
      "backlog, open, outstanding, unresolved, unassigned, assigned, reported, filed, known",
      "already, duplicate, similar, complaints, triage, priority, todo, work on, search, pick up",
      "next, closed, milestone, tagged, mine, stale, requests, plate, work, anyone else",
    ],
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject({
      ...repository,
      state: z.enum(["open", "closed", "all"]).default("open"),
      labels: labels.optional().describe("Only those with all of these."),
      assignee: login.optional().describe("A user, or none."),
      ...paging,
    }),
    identifiers: [],
    handler(args, context) {
      const filter = { state: args.state, labels: args.labels?.join(",") || undefined, assignee: args.assignee };
      // GitHub lists pull requests among the issues, so a page can be short, or empty, and still have a cursor.
      return listPage(github.open(args, context, { issues: "read" }), "GET /issues", filter, args, (found) =>
        found.pull_request ? undefined : issueSummary(found),
      );
    },
  });

export const getIssue = (github: Github): ToolEntry =>
  githubTool({
    ...issueTool,
    name: "github.get_issue",
    description: "Read one issue's description, state, labels and assignees.",
    keywords: [
      "report, repro, reproduce, requirements, acceptance criteria, spec, body, status",
      "still open, assigned, summary, say, text, filed, context, understand, asking, closed, owns",
    ],
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject({ ...issue, cursor: textCursor }),
    async handler({ number, cursor, ...args }, context) {
      const client = github.open(args, context, { issues: "read" });
      const found = await client.read("GET /issues/{issue_number}", { issue_number: number }, `issue ${number}`);
      if (found.pull_request) return isPullRequest(number, "github.get_pull_request");
      return ok(
        { ...issueSummary(found), state_reason: found.state_reason, url: found.html_url },
        { window: { field: "body", text: found.body ?? "", cursor } },
      );
    },
  });

export const createIssue = (github: Github): ToolEntry =>
  githubTool({
    ...issueTool,
    name: "github.create_issue",
    description: "File a new issue, with labels and assignees if wanted.",
    keywords: [
      "report, log, track, record, capture, flag, write up, follow up, todo, later, backlog, reminder",
      "feature request, enhancement, crash, regression, tech debt, maintainers, document, note, jot, idea",
      "item, suggest, request, found, vulnerability, broken, escalate, write down, somebody, someone",
    ],
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z.strictObject({
      ...repository,
      title,
      body: markdown.optional(),
      labels: labels.optional(),
      assignees: assignees.optional(),
    }),
    identifiers: [],
    async handler({ owner, repo, ...fields }, context) {
      const client = github.open({ owner, repo }, context, { issues: "write" });
      const made = await client.write("POST /issues", fields, "a new issue");
      return ok({ ...issueSummary(made), url: made.html_url }, { made: { issue: made.number } });
    },
  });

export const updateIssue = (github: Github): ToolEntry =>
  githubTool({
    ...issueTool,
    name: "github.update_issue",
    description: "Edit, close, reopen, label or assign an issue. Fields that are left out stay as they are.",
    keywords: [
      "triage, resolve, done, complete, mark, duplicate, wontfix, won't fix, not planned, tag",
      "priority, reassign, unassign, hand, owner, take, claim, retitle, description, relabel",
      "finished, wrap up, body, append, dismiss, stale, invalid, severity, responsible, belongs",
    ],
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z
      .strictObject({
        ...issue,
        title: title.optional(),
        body: markdown.optional(),
        state: z.enum(["open", "closed"]).optional(),
        state_reason: z.enum(["completed", "not_planned"]).optional().describe("Why it is closed."),
        labels: labels.optional().describe("Replaces all of its labels."),
        assignees: assignees.optional().describe("Replaces all of its assignees."),
      })
      .refine((args) => Object.keys(args).length > Object.keys(issue).length, "give a field to change"),
    identifiers: ["number", "state"],
    async handler({ owner, repo, number, ...fields }, context) {
      const client = github.open({ owner, repo }, context, { issues: "write" });
      const subject = `issue ${number}`;
      // GitHub would edit a pull request by this route too, around the rules on its branch.
      const { pull_request } = await client.read("GET /issues/{issue_number}", { issue_number: number }, subject);
      if (pull_request) return isPullRequest(number, "github.update_pull_request");
      return ok(
        issueSummary(await client.write("PATCH /issues/{issue_number}", { issue_number: number, ...fields }, subject)),
      );
    },
  });

function isPullRequest(number: number, tool: string): ToolResult {
  return err("INVALID_ARGUMENTS", `${number} is a pull request, not an issue`, {
    hint: `use ${tool}`,
    field: "number",
  });
}
