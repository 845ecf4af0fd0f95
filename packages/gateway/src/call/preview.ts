import { clip, makeVisible, type PreviewSection } from "@plane/protocol";
import { mask, type Redactor } from "@plane/redact";
import type { Preview, PreviewPart, RunContext } from "@plane/registry";
import type { ParsedCall } from "./call.ts";
import { type Budget, DIFF_EFFORT, type Masks, maskedPatch, tooLargeToReview, unifiedDiff } from "./diff.ts";
import { wholeCharacter } from "./text-window.ts";

/** In characters. A preview is never cut, so a larger one is refused. */
const MAX_PREVIEW = 1_000_000;
const PAGE = 64_000;
const MAX_SUMMARY = 300;

/** What the approver will read: masked, with nothing invisible left in it. */
export async function buildPreview(
  call: ParsedCall,
  context: RunContext<unknown, unknown>,
): Promise<{ summary: string; sections: PreviewSection[] }> {
  const { tool, plane } = call;
  const args = { ...call.args };
  for (const name of tool.entry.secretArguments ?? []) if (args[name] !== undefined) args[name] = mask("secret");
  const preview =
    (await tool.entry.controlPolicy?.confirm(args, context)) ?? argumentsPreview(tool.name, args, plane.redactor);

  const masks: Masks = {
    written: (text) => plane.redactor.redactStrings(text) as string,
    existing: (text) => plane.redactor.redact(text),
  };
  const budget: Budget = { characters: MAX_PREVIEW, effort: DIFF_EFFORT };
  const shown = (text: string): string => {
    // Spelling out invisible characters can make a text ten times as long, so it is measured before as well as after.
    const visible = text.length > budget.characters ? text : makeVisible(text);
    budget.characters -= visible.length;
    if (budget.characters < 0) throw tooLargeToReview();
    return visible;
  };
  const line = (text: string): string => shown(masks.written(text)).replaceAll("\n", "⟨U+000A⟩");

  const sections = preview.parts.map(
    (part): PreviewSection => ({
      kind: "text" in part ? "text" : "diff",
      title: line(part.title),
      text: shown(textOf(part, masks, budget)),
    }),
  );
  return { summary: clip(line(preview.summary), MAX_SUMMARY), sections };
}

function textOf(part: PreviewPart, masks: Masks, budget: Budget): string {
  if ("text" in part) return masks.written(part.text);
  return "patch" in part
    ? maskedPatch(part.patch, masks)
    : unifiedDiff(part.before ?? "", part.after ?? "", masks, budget);
}

function argumentsPreview(tool: string, args: Record<string, unknown>, redactor: Redactor): Preview {
  return {
    summary: `Call ${tool}`,
    parts: [{ title: "Arguments", text: JSON.stringify(redactor.redactStrings(args), null, 2) }],
  };
}

/** Splits sections over pages, at a line's end where there is one. There is always a first page. */
export function paginate(sections: readonly PreviewSection[]): PreviewSection[][] {
  let page: PreviewSection[] = [];
  const pages = [page];
  let room = PAGE;
  for (const section of sections) {
    let start = 0;
    do {
      const rest = section.text.length - start;
      if (rest + section.title.length > room && room < PAGE / 2) {
        page = [];
        pages.push(page);
        room = PAGE;
      }
      const end = rest <= room ? section.text.length : pageEnd(section.text, start, room);
      page.push({ ...section, text: section.text.slice(start, end), ...(start > 0 && { continued: true }) });
      room = end < section.text.length ? 0 : room - (end - start) - section.title.length;
      start = end;
    } while (start < section.text.length);
  }
  return pages;
}

function pageEnd(text: string, start: number, room: number): number {
  const lineEnd = text.lastIndexOf("\n", start + room - 1) + 1;
  return lineEnd > start ? lineEnd : wholeCharacter(text, start + room);
}
