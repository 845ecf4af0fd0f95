import { type CatalogueEntry, isRecord, type ManualPreview, makeVisible } from "@plane/protocol";
import type { VNode } from "preact";
import { plane } from "../data/plane.ts";
import { Notes } from "../preview/notes.tsx";
import { Sections } from "../preview/sections.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Field, TextArea } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import { badField, type FormValues } from "../ui/form-values.ts";
import { Notice } from "../ui/notice.tsx";
import { Targets } from "../ui/targets.tsx";
import { Json, Text } from "../ui/text.tsx";

interface Parameter {
  name: string;
  required: boolean;
  /** Any other is typed as JSON. */
  isText: boolean;
  /** Text whose schema gives it a shape, and so one line. */
  isName: boolean;
  description: string;
}

function parametersOf({ input_schema: { properties, required } }: CatalogueEntry): Parameter[] {
  return Object.entries(isRecord(properties) ? properties : {}).map(([name, given]) => {
    const schema = isRecord(given) ? given : {};
    const isText = [schema.type].flat().includes("string");
    return {
      name,
      required: Array.isArray(required) && required.includes(name),
      isText,
      isName: isText && Boolean(schema.pattern ?? schema.enum ?? schema.format),
      description: typeof schema.description === "string" ? schema.description : "",
    };
  });
}

function readArgument(values: FormValues, { name, isText, isName }: Parameter): unknown {
  if (!values.text(name)) return undefined;
  if (isText) return isName ? values.text(name) : values.raw(name);
  try {
    return JSON.parse(values.raw(name));
  } catch {
    throw badField(name, `${name} is not valid JSON`, "put text in double quotes");
  }
}

function ParameterField({ name, required, isText, isName, description }: Parameter): VNode {
  const label = makeVisible(isText ? name : `${name} (JSON)`);
  const field = { name, required, label, hint: description && <Text>{description}</Text> };
  return isName ? <Field {...field} /> : <TextArea {...field} />;
}

interface Previewed {
  name: string;
  args: Record<string, unknown>;
  shown: ManualPreview;
}

function resultDialog(result: unknown): VNode {
  return (
    <Dialog title="It ran">
      <Notice tone="good">The run is in the audit, under your name.</Notice>
      <Json value={result} />
    </Dialog>
  );
}

/** The button comes after the whole preview, and sends the very arguments that were previewed. */
function previewDialog({ name, args, shown: { fingerprint, summary, notes, targets, preview } }: Previewed): VNode {
  return (
    <FormDialog
      title={`Run ${name}?`}
      wide
      submit="Run it"
      danger
      onSubmit={() => plane.runTool({ params: { name }, body: { arguments: args, fingerprint } })}
      next={resultDialog}
    >
      <h3>
        <Text>{summary}</Text>
      </h3>
      <Notes notes={notes} />
      <Targets targets={targets} />
      <Sections sections={preview.sections} />
    </FormDialog>
  );
}

/** Arguments, then the preview, then the result. */
export function ManualRun({ tool }: { tool: CatalogueEntry }): VNode {
  const { name } = tool;
  const parameters = parametersOf(tool);

  async function preview(values: FormValues): Promise<Previewed> {
    const args = Object.fromEntries(parameters.map((each) => [each.name, readArgument(values, each)]));
    return {
      name,
      args,
      shown: (await plane.runTool({ params: { name }, body: { arguments: args } })) as ManualPreview,
    };
  }

  return (
    <FormDialog title={`Run ${name}`} submit="Preview" onSubmit={preview} next={previewDialog}>
      <p>Nothing runs until you have seen what it would do.</p>
      {parameters.map((parameter) => (
        <ParameterField key={parameter.name} {...parameter} />
      ))}
    </FormDialog>
  );
}
