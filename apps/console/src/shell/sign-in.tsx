import { createOperatorClient, PlaneError } from "@plane/client";
import type { ComponentChildren, VNode } from "preact";
import { plane } from "../data/plane.ts";
import { Field } from "../ui/fields.tsx";
import { Form } from "../ui/form.tsx";
import { badField } from "../ui/form-values.ts";
import { useTitle } from "../ui/layout.tsx";
import { Notice } from "../ui/notice.tsx";
import { Brand } from "./brand.tsx";

function whenRefused(message: string, hint: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof PlaneError && error.code === "UNAUTHENTICATED" ? badField("token", message, hint) : error;
  };
}

/** The token is sent once and kept nowhere. What comes back is a cookie that scripts cannot read. */
async function signIn(token: string): Promise<void> {
  await createOperatorClient({ url: location.origin, token: token.replace(/^Bearer\s+/i, "") })
    .signIn()
    .catch(
      whenRefused(
        "that is not an operator's token",
        "it may have been rotated or revoked, and an agent's does not work here",
      ),
    );
  await plane.whoAmI().catch(whenRefused("the browser did not keep the session", "allow cookies for this site"));
}

export function Doorway({ children }: { children: ComponentChildren }): VNode {
  return (
    <main class="doorway">
      <Brand />
      <div class="card padded stack">{children}</div>
    </main>
  );
}

export function SignIn({ again }: { again: boolean }): VNode {
  useTitle("Sign in");
  return (
    <Doorway>
      <div>
        <h1>Sign in</h1>
        <p class="muted">Review what agents ask to do, and see what they did.</p>
      </div>
      {again && (
        <Notice tone="info" role="status">
          Your session has ended.
        </Notice>
      )}
      <Form submit="Sign in" onSubmit={(values) => signIn(values.text("token"))}>
        <Field
          name="token"
          label="Operator token"
          required
          hint="Your own token, or the plane's ADMIN_TOKEN."
          input={{ type: "password", autocomplete: "current-password" }}
        />
      </Form>
    </Doorway>
  );
}
