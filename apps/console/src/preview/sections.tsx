import { makeVisible, type PreviewSection } from "@plane/protocol";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Code } from "../ui/text.tsx";
import { type Line, readLines } from "./lines.ts";
import { useReached } from "./use-reached.ts";

/** preview.css estimates the height of a full chunk from this. */
const CHUNK_LINES = 200;

function Row({ line: { kind, text, before, after } }: { line: Line }): VNode {
  const signed = before !== undefined || after !== undefined;
  return (
    <div class={`line ${kind}`}>
      <span class="number" aria-hidden="true" data-number={before} />
      <span class="number" aria-hidden="true" data-number={after} />
      <span class="sign">{signed && text[0]}</span>
      <span>{signed ? text.slice(1) : text}</span>
    </div>
  );
}

/**
 * Far from the screen, a run of lines is one text node that the browser does not lay out, so that a diff of any length
 * costs little and can still be searched and read aloud. It becomes numbered rows as it comes near.
 */
function Chunk({ lines, diff }: { lines: Line[]; diff: boolean }): VNode {
  const [element, near] = useReached("1500px");
  return (
    <div ref={element} class={lines.length === CHUNK_LINES ? "chunk full" : "chunk"}>
      {diff && near ? (
        lines.map((line, at) => <Row key={at} line={line} />)
      ) : (
        <pre>{lines.map((line) => `${line.text}\n`).join("")}</pre>
      )}
    </div>
  );
}

function draw({ kind, title, text }: PreviewSection): VNode {
  const lines = readLines(kind, makeVisible(text));
  const chunks = Array.from({ length: Math.ceil(lines.length / CHUNK_LINES) }, (_, at) =>
    lines.slice(at * CHUNK_LINES, (at + 1) * CHUNK_LINES),
  );
  const total = (wanted: Line["kind"]): string =>
    lines.filter((line) => line.kind === wanted).length.toLocaleString("en");
  return (
    <figure class={`change ${kind}`}>
      <figcaption>
        <span class="grow">
          <Code>{title}</Code>
        </span>
        {lines.length === 0 && <span class="muted">{kind === "diff" ? "No change" : "Empty"}</span>}
        {lines.length > 0 && kind === "diff" && (
          <span class="totals">
            <ins>+{total("added")}</ins> <del>−{total("removed")}</del>
          </span>
        )}
      </figcaption>
      {chunks.map((chunk, at) => (
        <Chunk key={at} lines={chunk} diff={kind === "diff"} />
      ))}
    </figure>
  );
}

/** A text or a diff, whole. Long lines wrap, so nothing can hide beyond the right edge. */
export function Change({ kind, title, text }: PreviewSection): VNode {
  return useMemo(() => draw({ kind, title, text }), [kind, title, text]);
}

export function Sections({ sections }: { sections: readonly PreviewSection[] }): VNode {
  return (
    <div class="changes">
      {sections.map((section, at) => (
        <Change key={at} {...section} />
      ))}
    </div>
  );
}
