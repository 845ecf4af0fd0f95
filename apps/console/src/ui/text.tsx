import { makeVisible } from "@plane/protocol";
import type { VNode } from "preact";

/** Words that someone else wrote. They cannot hide a character, or reorder what stands around them. */
export function Text({ children }: { children: string }): VNode {
  return <bdi class="words">{makeVisible(children)}</bdi>;
}

/** A name, id or pattern, with the guarantees of `Text`. */
export function Code({ children }: { children: string }): VNode {
  return <code dir="ltr">{makeVisible(children).replaceAll("\n", "⟨U+000A⟩")}</code>;
}

export function Codes({ values }: { values: string | readonly string[] }): VNode {
  return (
    <span class="chips">
      {[values].flat().map((value, at) => (
        <Code key={at}>{value}</Code>
      ))}
    </span>
  );
}

export function Json({ value }: { value: unknown }): VNode {
  return <pre class="block">{makeVisible(JSON.stringify(value, null, 2) ?? "null")}</pre>;
}

export function Muted({ children }: { children: string }): VNode {
  return <span class="muted">{children}</span>;
}

export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}

/** The plane's messages are lowercase fragments. A name at the start keeps its spelling, and a command its end. */
export function sentence(text: string): string {
  const capitalised = text.replace(/^[a-z](?=[a-z]* )/, (first) => first.toUpperCase());
  return /[.?!]$|wrangler /.test(text) ? capitalised : `${capitalised}.`;
}
