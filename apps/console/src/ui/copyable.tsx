import { Check, Copy } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Code } from "./text.tsx";

export function Copyable({ children }: { children: string }): VNode {
  const [label, setLabel] = useState("Copy");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(children);
      setLabel("Copied");
    } catch {
      setLabel("Select it to copy");
    }
  }

  return (
    <div class="copyable">
      <Code>{children}</Code>
      <button type="button" class="button small" aria-live="polite" onClick={copy}>
        {label === "Copied" ? <Check /> : <Copy />}
        {label}
      </button>
    </div>
  );
}
