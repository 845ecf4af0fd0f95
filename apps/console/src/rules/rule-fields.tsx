import { Environment, type Grant } from "@plane/protocol";
import type { VNode } from "preact";
import { Checkbox, Field, TextArea } from "../ui/fields.tsx";
import { badField, type FormValues } from "../ui/form-values.ts";
import { NameField } from "../ui/name-field.tsx";
import { readFactLines, writeFactLines } from "./fact-lines.ts";

/** What grants and policies alike say about which calls they cover. */
export type Coverage = Pick<Grant, "tool" | "resource" | "environment_scope" | "when">;

export function writePatterns(patterns: Grant["tool"] | undefined): string {
  return [patterns ?? []].flat().join(", ");
}

export function readPatterns(values: FormValues, name: string): string | string[] {
  const [first, ...others] = values.words(name);
  if (!first) throw badField(name, `give at least one ${name}, or * for all`);
  return others.length > 0 ? [first, ...others] : first;
}

export function readWhen(values: FormValues): Grant["when"] {
  return readFactLines("when", values.raw("when"));
}

export function readCoverage(values: FormValues): Coverage {
  const scope = Environment.options.filter((each) => values.chosen("environment_scope").includes(each));
  if (scope.length === 0) throw badField("environment_scope", "choose at least one environment");
  return {
    tool: readPatterns(values, "tool"),
    resource: readPatterns(values, "resource"),
    environment_scope: scope.length === Environment.options.length ? "*" : scope,
    when: readWhen(values),
  };
}

export function ResourcesField({ initial }: { initial: Grant["resource"] | undefined }): VNode {
  return (
    <Field
      name="resource"
      label="Resources"
      required
      initial={writePatterns(initial)}
      hint="Such as acme/*, worker:api or zone:example.com, separated by commas."
    />
  );
}

export function ToolsField({ initial, required }: { initial: Grant["tool"] | undefined; required: boolean }): VNode {
  return (
    <NameField
      of="tool"
      name="tool"
      label="Tools"
      required={required}
      initial={writePatterns(initial)}
      hint="Names, patterns such as github.*, or set:NAME, separated by commas."
    />
  );
}

export function WhenField({ initial }: { initial: Grant["when"] }): VNode {
  return (
    <TextArea
      name="when"
      label="Only when"
      initial={writeFactLines(initial)}
      hint="One fact to a line, as in branch = agent/*. Repeat a fact to give it more patterns."
    />
  );
}

/** No environment is chosen beforehand: a rule's scope is never implied. */
export function CoverageFields({ rule }: { rule?: Coverage | undefined }): VNode {
  const scope = [rule?.environment_scope ?? []].flat();
  return (
    <>
      <ToolsField initial={rule?.tool} required />
      <ResourcesField initial={rule?.resource} />
      <fieldset class="choices">
        <legend>Environments</legend>
        {Environment.options.map((each) => (
          <Checkbox
            key={each}
            name="environment_scope"
            value={each}
            initial={scope.includes(each) || scope.includes("*")}
          >
            {each}
          </Checkbox>
        ))}
      </fieldset>
      <WhenField initial={rule?.when} />
    </>
  );
}
