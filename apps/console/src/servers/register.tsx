import { type NewServer, PlaneError } from "@plane/protocol";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { pageLink } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { Field } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import type { FormValues } from "../ui/form-values.ts";
import { Codes } from "../ui/text.tsx";

/** Registers a server and opens its page. Where existing rules would reach its tools, it shows them and asks again. */
export function RegisterDialog(): VNode {
  const { route } = useLocation();

  async function register(body: NewServer): Promise<void> {
    route(pageLink("servers", (await plane.createServer({ body })).name));
  }

  async function attempt(values: FormValues): Promise<VNode | undefined> {
    const body = { name: values.text("name"), url: values.text("url"), secret: values.optional("secret") };
    try {
      await register(body);
      return undefined;
    } catch (error) {
      const covered_by = error instanceof PlaneError && error.details.covered_by;
      if (!covered_by) throw error;
      return (
        <FormDialog
          title={`Existing rules would cover ${body.name}`}
          submit="Register all the same"
          danger
          onSubmit={() => register({ ...body, covered_by })}
        >
          <p>These were written before this server, and will apply to each of its tools that you accept.</p>
          <Codes values={covered_by} />
        </FormDialog>
      );
    }
  }

  return (
    <FormDialog title="Register a server" submit="Register" onSubmit={attempt} next={(question) => question}>
      <Field name="name" label="Name" required hint="Lowercase letters and digits. Its tools become NAME.tool." />
      <Field name="url" label="Address" required placeholder="https://" input={{ type: "url" }} />
      <Field
        name="secret"
        label="Name of its secret"
        hint="Such as MCP_TRACKER, set with wrangler secret put. Never the credential itself."
      />
    </FormDialog>
  );
}
