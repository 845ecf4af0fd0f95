import type { Operator, OperatorWithToken, Role } from "@plane/protocol";
import { Plus, Users } from "lucide-preact";
import type { VNode } from "preact";
import { Standing } from "../agents/standing.tsx";
import { useMay } from "../data/actor.ts";
import { plane } from "../data/plane.ts";
import { usePages } from "../data/use-pages.ts";
import { DialogButton } from "../ui/dialog.tsx";
import { Field, Select } from "../ui/fields.tsx";
import { FormDialog } from "../ui/form.tsx";
import type { FormValues } from "../ui/form-values.ts";
import { Page } from "../ui/layout.tsx";
import { type Columns, PagedTable } from "../ui/list.tsx";
import { Empty } from "../ui/states.tsx";
import { Code, Codes, Muted, Text } from "../ui/text.tsx";
import { TokenActions } from "../ui/token-actions.tsx";
import { tokenDialog } from "../ui/token-dialog.tsx";

const ROLES: Record<Role, string> = {
  auditor: "Auditor: reads everything",
  approver: "Approver: also decides requests, and may stop the plane",
  admin: "Admin: also changes agents and rules",
};

const COLUMNS: Columns<Operator> = {
  Operator: ({ id }) => <Code>{id}</Code>,
  Status: (operator) => <Standing of={operator} />,
  Role: ({ role }) => role,
  Email: ({ email }) => email && <Text>{email}</Text>,
  "Decides for": ({ role, resources }) => {
    if (role === "auditor") return <Muted>Nothing</Muted>;
    return resources ? <Codes values={resources} /> : "Every resource";
  },
};

function actions({ id, status }: Operator): VNode | null {
  if (status !== "active") return null;
  return (
    <div class="actions end">
      <TokenActions
        id={id}
        look="small"
        rotate={plane.rotateOperator}
        revoke={plane.revokeOperator}
        afterRotating="Their sessions end with it."
        afterRevoking="Their token and sessions stop working. What they decided stays on record."
      />
    </div>
  );
}

function create(values: FormValues): Promise<OperatorWithToken> {
  return plane.createOperator({
    body: {
      id: values.text("id"),
      role: values.text("role") as Role,
      email: values.optional("email"),
      resources: values.optional("resources") ? values.words("resources") : undefined,
    },
  });
}

function NewOperatorDialog(): VNode {
  return (
    <FormDialog title="New operator" submit="Create" onSubmit={create} next={tokenDialog}>
      <Field name="id" label="Id" required hint="The name on their decisions and changes." />
      <Select name="role" label="Role" options={ROLES} />
      <Field name="email" label="Email" hint="For signing in through Cloudflare Access." input={{ type: "email" }} />
      <Field name="resources" label="Decides only for" hint="Patterns such as acme/*, separated by commas." />
    </FormDialog>
  );
}

export function OperatorsPage(): VNode {
  const pages = usePages("operators", plane.listOperators);
  const mayChange = useMay()("createOperator");
  return (
    <Page
      title="Operators"
      about="The people who run the plane. Only someone signed in with ADMIN_TOKEN can change them."
      actions={
        mayChange && (
          <DialogButton look="primary" icon={Plus} dialog={<NewOperatorDialog />}>
            New operator
          </DialogButton>
        )
      }
    >
      <PagedTable
        label="Operators"
        pages={pages}
        columns={{ ...COLUMNS, ...(mayChange && { Actions: actions }) }}
        rowKey={(operator) => operator.id}
        empty={
          <Empty icon={Users} title="No named operators">
            Until each person has their own token, the audit can only say that root did it.
          </Empty>
        }
      />
    </Page>
  );
}
