import type { GetPromptResult, ListPromptsResult } from "@modelcontextprotocol/server";
import type { Caller } from "./caller.ts";
import { describeTool } from "./listing.ts";
import { withMcpNames } from "./names.ts";

const TASK = { name: "task", description: "What to work on, such as a repository and a number.", required: false };

export async function listPrompts(caller: Caller): Promise<ListPromptsResult> {
  const { items } = await (await caller.api()).listSkills({ params: {}, query: undefined, body: undefined });
  return { prompts: items.map(({ name, description }) => ({ name, description, arguments: [TASK] })) };
}

/** A skill as a prompt, with the schemas of those of its tools that the listing leaves out. */
export async function getPrompt(caller: Caller, name: string, task: string | undefined): Promise<GetPromptResult> {
  const skill = await (await caller.api()).getSkill({ params: { name }, query: undefined, body: undefined });
  const unlisted = skill.tools.filter((tool) => tool.deferred).map((tool) => describeTool(tool, caller));
  const text = [
    withMcpNames(skill.instructions, caller.isBuiltIn),
    unlisted.length > 0 &&
      `These tools are not in your list. Call them through call_tool:\n${JSON.stringify(unlisted)}`,
    task?.trim() && `The task: ${task}`,
  ]
    .filter(Boolean)
    .join("\n\n");
  return { description: skill.description, messages: [{ role: "user", content: { type: "text", text } }] };
}
