import type { ServerTool } from "@plane/protocol";
import { Wrench } from "lucide-preact";
import type { VNode } from "preact";
import { useMay } from "../data/actor.ts";
import { plane } from "../data/plane.ts";
import { usePages } from "../data/use-pages.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { Checkbox, Field } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import type { FormValues } from "../ui/form-values.ts";
import { type Columns, PagedTable } from "../ui/list.tsx";
import { NameCell } from "../ui/name-cell.tsx";
import { Empty } from "../ui/states.tsx";
import { Code, Codes } from "../ui/text.tsx";

const listed = (values: string[] = []): VNode | false => values.length > 0 && <Codes values={values} />;

const COLUMNS: Columns<ServerTool> = {
  Tool: ({ name, description }) => (
    <NameCell about={description}>
      <Code>{name}</Code>
    </NameCell>
  ),
  "Treated as": ({ settings }) => (settings.read_only ? "A read" : "A write"),
  Facts: ({ settings }) => listed(settings.facts),
  "Kept fields": ({ settings }) => listed(settings.keep),
};

function SettingsDialog({ server, tool: { name, settings } }: { server: string; tool: ServerTool }): VNode {
  const save = (values: FormValues): Promise<ServerTool> =>
    plane.configureServerTool({
      params: { name: server, tool: name.slice(server.length + 1) },
      body: { read_only: values.checked("read_only"), facts: values.words("facts"), keep: values.words("keep") },
    });
  return (
    <FormDialog title={`Settings of ${name}`} submit="Save" onSubmit={save}>
      <Field
        name="facts"
        label="Facts"
        initial={settings.facts?.join(", ")}
        hint="Arguments that rules may test, separated by commas."
      />
      <Field
        name="keep"
        label="Kept fields"
        initial={settings.keep?.join(", ")}
        hint="Result fields whose names look secret but are not, such as issue_key."
      />
      <Checkbox name="read_only" initial={settings.read_only}>
        I vouch that it changes nothing, so it may be given tier 1
      </Checkbox>
    </FormDialog>
  );
}

export function AcceptedTools({ server }: { server: string }): VNode {
  const pages = usePages(server, ({ query, signal }) =>
    plane.listServerTools({ params: { name: server }, query: { ...query, status: "accepted" }, signal }),
  );
  const settings = (tool: ServerTool): VNode => (
    <DialogButton look="small" subject={`of ${tool.name}`} dialog={<SettingsDialog server={server} tool={tool} />}>
      Settings
    </DialogButton>
  );
  return (
    <PagedTable
      label="Accepted tools"
      pages={pages}
      columns={{ ...COLUMNS, ...(useMay()("configureServerTool") && { Actions: settings }) }}
      rowKey={(tool) => tool.name}
      empty={<Empty icon={Wrench} title="No definition has been accepted" />}
    />
  );
}
