import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { plane } from "../data/plane.ts";
import { useLoad } from "../data/use-load.ts";
import { Field, type FieldProps, useSettled } from "./fields.tsx";

const limit = 12;

const SUGGEST = {
  agent: async (prefix: string, signal: AbortSignal): Promise<string[]> =>
    (await plane.listAgents({ query: { prefix, limit }, signal })).items.map(({ id }) => id),
  tool: async (search: string, signal: AbortSignal): Promise<string[]> =>
    (await plane.listCatalogue({ query: { search, limit }, signal })).items.map(({ name }) => name),
};

/** A field for agents or tools, which suggests endings for the last name in it. */
export function NameField({ of, ...field }: FieldProps & { of: keyof typeof SUGGEST }): VNode {
  const list = useId();
  const [typed, setTyped] = useState("");
  const settled = useSettled(typed);
  const word = settled.split(/[\s,]/).at(-1) ?? "";
  const before = settled.slice(0, settled.length - word.length);
  const { data: names = [] } = useLoad(word, async (signal) => (word ? SUGGEST[of](word, signal) : []));
  return (
    <>
      <Field {...field} input={{ list, onInput: (event) => setTyped(event.currentTarget.value) }} />
      <datalist id={list}>
        {names.map((name) => (
          <option key={name} value={before + name} />
        ))}
      </datalist>
    </>
  );
}
