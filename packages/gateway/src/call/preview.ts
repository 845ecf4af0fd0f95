import { clip, makeVisible, PlaneError, type PreviewSection } from "@plane/protocol";
import { mask, type Redactor } from "@plane/redact";
import type { Preview, PreviewPart, RunContext } from "@plane/registry";
import type { ParsedCall } from "./call.ts";
import { unifiedDiff } from "./diff.ts";
import { wholeCharacter } from "./text-window.ts";

/** In characters. A preview is never cut, so a larger one is refused. */
const MAX_PREVIEW = 1_000_000;
const PAGE = 64_000;
const MAX_SUMMARY = 300;

/** What the approver will read: masked only where it is credential-shaped, and with nothing invisible left in it. */
export async function buildPreview(
  call: ParsedCall,
  context: RunContext<unknown, unknown>,
): Promise<{ summary: string; sections: PreviewSection[] }> {
  const { tool, plane } = call;
  const args = { ...call.args };
  for (const name of tool.entry.secretArguments ?? []) if (args[name] !== undefined) args[name] = mask("secret");
  const preview =
    (await tool.entry.controlPolicy?.confirm(args, context)) ?? argumentsPreview(tool.name, args, plane.redactor);

  const masked = (text: string): string => plane.redactor.redactStrings(text) as string;
  const line = (text: string): string => makeVisible(masked(text)).replaceAll("\n", "⟨U+000A⟩");
  let size = 0;
  const sections = preview.parts.map((part): PreviewSection => {
    const section = {
      kind: "text" in part ? "text" : "diff",
      title: line(part.title),
      text: makeVisible(textOf(part, masked)),
    } as const;
    size += section.title.length + section.text.length;
    if (size <= MAX_PREVIEW) return section;
    throw new PlaneError("TOO_LARGE", `the call needs approval, and its preview passes ${MAX_PREVIEW} characters`, {
      hint: "nobody was asked: split it into smaller calls",
    });
  });
  return { summary: clip(line(preview.summary), MAX_SUMMARY), sections };
}

function textOf(part: PreviewPart, masked: (text: string) => string): string {
  if ("text" in part) return masked(part.text);
  return "patch" in part ? masked(part.patch) : unifiedDiff(part.before ?? "", part.after ?? "", masked);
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
      if (rest + section.title.length > room && page.length > 0) {
        page = [];
        pages.push(page);
        room = PAGE;
      }
      const end = rest <= PAGE ? section.text.length : pageEnd(section.text, start);
      page.push({ ...section, text: section.text.slice(start, end), ...(start > 0 && { continued: true }) });
      room = end < section.text.length ? 0 : room - (end - start) - section.title.length;
      start = end;
    } while (start < section.text.length);
  }
  return pages;
}

function pageEnd(text: string, start: number): number {
  const lineEnd = text.lastIndexOf("\n", start + PAGE - 1) + 1;
  return lineEnd > start ? lineEnd : wholeCharacter(text, start + PAGE);
}
