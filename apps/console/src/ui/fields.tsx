import { Search } from "lucide-preact";
import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { useEffect, useId, useState } from "preact/hooks";

const TYPING_PAUSE_MS = 150;
/** Most of what is typed here is a name, which a phone's keyboard must not improve. */
const VERBATIM = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: false } as const;

export interface FieldProps {
  name: string;
  label: string;
  hint?: ComponentChildren;
  required?: boolean;
  initial?: string | number | undefined;
  placeholder?: string;
}

interface Control {
  id: string;
  name: string;
  required: boolean | undefined;
  "aria-describedby": string | undefined;
}

function Labelled({
  name,
  label,
  hint,
  required,
  children,
}: FieldProps & { children(control: Control): VNode }): VNode {
  const id = useId();
  return (
    <div class={required ? "field required" : "field"}>
      <label for={id}>{label}</label>
      {children({ id, name, required, "aria-describedby": hint ? `${id}-hint` : undefined })}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

type InputProps = FieldProps & { input?: InputHTMLAttributes<HTMLInputElement> };

export function Field({ input, ...field }: InputProps): VNode {
  const { initial, placeholder } = field;
  return (
    <Labelled {...field}>
      {(control) => (
        <input {...VERBATIM} {...control} defaultValue={String(initial ?? "")} placeholder={placeholder} {...input} />
      )}
    </Labelled>
  );
}

export function TextArea({ prose, maxLength, ...field }: FieldProps & { prose?: boolean; maxLength?: number }): VNode {
  return (
    <Labelled {...field}>
      {(control) => (
        <textarea
          {...(!prose && { ...VERBATIM, class: "mono" })}
          {...control}
          rows={2}
          maxLength={maxLength}
          defaultValue={String(field.initial ?? "")}
          placeholder={field.placeholder}
        />
      )}
    </Labelled>
  );
}

type SelectProps = FieldProps & { options: Record<string, string>; onChoose?(value: string): void };

/** `options` are labels by value. `placeholder` labels the blank choice, which exists only if it is given. */
export function Select({ options, onChoose, ...field }: SelectProps): VNode {
  const choices = [...(field.placeholder ? [["", field.placeholder]] : []), ...Object.entries(options)];
  const [chosen, setChosen] = useState(String(field.initial ?? choices[0]?.[0]));
  function choose(value: string): void {
    setChosen(value);
    onChoose?.(value);
  }
  return (
    <Labelled {...field}>
      {(control) => (
        <select {...control} value={chosen} onInput={(event) => choose(event.currentTarget.value)}>
          {choices.map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}

interface CheckboxProps {
  name: string;
  value?: string;
  initial?: boolean | undefined;
  children: ComponentChildren;
}

export function Checkbox({ name, value = "on", initial, children }: CheckboxProps): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" name={name} value={value} defaultChecked={initial} />
      <span>{children}</span>
    </label>
  );
}

/** A value that follows another once that has stopped changing. */
export function useSettled(value: string): string {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function SearchBox({ label, onSearch }: { label: string; onSearch(text: string): void }): VNode {
  const [typed, setTyped] = useState("");
  const settled = useSettled(typed.trim());
  useEffect(() => onSearch(settled), [settled]);
  return (
    <search class="search">
      <Search />
      <input
        {...VERBATIM}
        type="search"
        maxLength={128}
        aria-label={label}
        placeholder={label}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
    </search>
  );
}
