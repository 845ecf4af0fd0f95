import { ok, PermissionTier, type ToolEntry } from "@plane/registry";
import * as z from "zod";
import type { Github } from "../api/client.ts";
import { githubTool } from "../define.ts";
import { itemNumber, markdown, repository } from "../names.ts";
import { listPage, paging } from "../paging.ts";
import { onConversation } from "../pulls/reading.ts";

const commenting = { toolSet: "github-issues", identifiers: ["number"] };
const numbered = { ...repository, number: itemNumber };

export const listComments = (github: Github): ToolEntry =>
  githubTool({
    ...commenting,
    name: "github.list_comments",
    description: "Read the conversation under an issue or a pull request, oldest first.",
    keywords: [
      "ticket, discussion, thread, replies, responses, answered, said, saying, wrote, catch up, heard back, get back",
      "latest, updates, reporter, posted, bot, activity, debate, decided, follow up, people, think, feedback, new",
    ],
    permissionTier: PermissionTier.READ_ONLY,
    parameters: z.strictObject({ ...numbered, ...paging }),
    ...onConversation(github, "read"),
    handler(args, { resolved: { client } }) {
      return listPage(
        client,
        "GET /issues/{issue_number}/comments",
        { issue_number: args.number },
        args,
        (comment) => ({
          id: comment.id,
          author: comment.user?.login,
          body: comment.body,
          created_at: comment.created_at,
        }),
      );
    },
  });

export const addComment = (github: Github): ToolEntry =>
  githubTool({
    ...commenting,
    name: "github.add_comment",
    description: "Post a comment in the conversation under an issue or a pull request.",
    keywords: [
      "ticket, reply, respond, answer, tell, say, ask, thank, explain, mention, ping, notify",
      "inform, know, share, chime in, follow up, update, progress, findings, reporter, author",
      "contributor, eta, summary, status, results, acknowledge, remind, nudge, user, link, announce",
    ],
    permissionTier: PermissionTier.CONFIRM_ONCE,
    parameters: z.strictObject({ ...numbered, body: markdown.min(1) }),
    ...onConversation(github, "write"),
    async handler({ number, body }, { resolved: { client } }) {
      const comment = { issue_number: number, body };
      const { id, html_url: url } = await client.write(
        "POST /issues/{issue_number}/comments",
        comment,
        `issue ${number}`,
      );
      return ok({ id, url }, { made: { comment: Number(id) } });
    },
  });
