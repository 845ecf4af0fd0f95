import type { NewStop, Stop } from "@plane/protocol";
import { OctagonX } from "lucide-preact";
import type { VNode } from "preact";
import { useMay } from "../data/actor.ts";
import { plane } from "../data/plane.ts";
import { usePages } from "../data/use-pages.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { Checkbox, Field } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import type { FormValues } from "../ui/form-values.ts";
import { Paged } from "../ui/list.tsx";
import { NameField } from "../ui/name-field.tsx";
import { Notice } from "../ui/notice.tsx";
import { Code, Text } from "../ui/text.tsx";
import { Ago } from "../ui/time.tsx";

const STOPS_EVERY_MS = 10_000;

function readStop(values: FormValues): NewStop {
  const [agent, tool, resource] = ["agent", "tool", "resource"].map(values.word);
  return { agent, tool, resource, writes_only: values.checked("writes_only"), reason: values.optional("reason") };
}

function StopDialog(): VNode {
  return (
    <FormDialog
      title="Emergency stop"
      submit="Stop now"
      danger
      onSubmit={(values) => plane.stop({ body: readStop(values) })}
    >
      <p>Every agent's calls are refused from the next request on, approved ones too, until an admin resumes them.</p>
      <Field name="reason" label="Reason" input={{ maxLength: 500 }} />
      <details>
        <summary>Stop only some calls</summary>
        <div class="stack">
          <NameField of="agent" name="agent" label="Agent" placeholder="Every agent" />
          <NameField of="tool" name="tool" label="Tool" placeholder="Every tool" />
          <Field name="resource" label="Resource" placeholder="Every resource" />
          <Checkbox name="writes_only">Stop writes only, and let reads go on</Checkbox>
        </div>
      </details>
    </FormDialog>
  );
}

export function StopButton(): VNode | null {
  if (!useMay()("stop")) return null;
  return (
    <DialogButton look="stop risky" icon={OctagonX} dialog={<StopDialog />}>
      Emergency stop
    </DialogButton>
  );
}

function Scope({ stop: { agent, tool, resource, writes_only } }: { stop: Stop }): VNode {
  const parts = Object.entries({ by: agent, to: tool, on: resource });
  return (
    <>
      All {writes_only ? "writes" : "calls"}
      {parts.map(
        ([word, pattern]) =>
          pattern && (
            <span key={word}>
              {` ${word} `}
              <Code>{pattern}</Code>
            </span>
          ),
      )}
    </>
  );
}

function StopNotice({ stop }: { stop: Stop }): VNode {
  const may = useMay();
  const question = (
    <FormDialog title="Lift this stop?" submit="Resume" onSubmit={() => plane.resume({ body: { id: stop.id } })}>
      <p>
        <Scope stop={stop} /> will be decided by the rules again, unless another stop covers them.
      </p>
    </FormDialog>
  );
  const resume = may("resume") && (
    <DialogButton look="small" dialog={question}>
      Resume
    </DialogButton>
  );
  return (
    <Notice tone="bad" role="status" action={resume}>
      <strong>
        <Scope stop={stop} /> are stopped.
      </strong>{" "}
      <Text>{stop.stopped_by}</Text> stopped them <Ago at={stop.stopped_at} />
      {stop.reason ? <Text>{`: ${stop.reason}`}</Text> : "."}
      {!resume && <p>Only an admin can resume them.</p>}
    </Notice>
  );
}

/** The stops in force, above every page. A plane that cannot be reached is for the page itself to report. */
export function Stops(): VNode | null {
  const pages = usePages("stops", plane.listStops, { limit: 5, everyMs: STOPS_EVERY_MS });
  if (!pages.data?.items.length && !pages.previous) return null;
  return (
    <Paged label="stops" pages={{ ...pages, error: undefined }} empty={<p class="muted">No more stops.</p>}>
      {(stops) => stops.map((stop) => <StopNotice key={stop.id} stop={stop} />)}
    </Paged>
  );
}
