import { invalidField, isoTime, newToken, type Operator, PlaneError, ROOT_OPERATOR, sha256 } from "@plane/protocol";
import { type Actions, found } from "./action.ts";
import { revoked } from "./agents.ts";

export const operatorActions: Actions<
  "whoAmI" | "listOperators" | "createOperator" | "rotateOperator" | "revokeOperator"
> = {
  whoAmI: async ({ actor }) => actor,
  listOperators: ({ plane }, { query }) => plane.store.operators.list(query),

  async createOperator({ plane, entry }, { body }) {
    const { id, role, email = null, resources = null } = body;
    if (id.toLowerCase() === ROOT_OPERATOR)
      throw invalidField("INVALID_REQUEST", ["id"], "is the name of ADMIN_TOKEN itself");
    // An admin could write a grant or an environment rule around the limit, so it would only seem to hold.
    if (resources && role !== "approver")
      throw invalidField("INVALID_REQUEST", ["resources"], "only an approver can be limited");

    const operator: Operator = { id, role, email, resources, status: "active", created_at: isoTime(plane.now()) };
    const token = newToken("operator");
    const row = entry(`created the ${role} ${id}`, { resource: `operator:${id}`, arguments: body });
    if (await plane.store.operators.create(operator, await sha256(token), row)) return { ...operator, token };
    throw new PlaneError("CONFLICT", "that id or email is taken", {
      hint: `for a new token, rotate it: POST /admin/operators/${id}/rotate`,
    });
  },

  async rotateOperator({ plane, entry }, { params }) {
    const operator = found(await plane.store.operators.get(params.id), "operator");
    const token = newToken("operator");
    const row = entry(`replaced the token of the operator ${operator.id}`, { resource: `operator:${operator.id}` });
    if (!(await plane.store.operators.rotate(operator.id, await sha256(token), row)))
      throw revoked("operator", operator.id);
    return { ...operator, token };
  },

  async revokeOperator({ plane, entry }, { params }) {
    const operator = found(await plane.store.operators.get(params.id), "operator");
    await plane.store.operators.revoke(
      operator.id,
      entry(`revoked the operator ${operator.id}`, { resource: `operator:${operator.id}` }),
    );
    return { ...operator, status: "revoked" };
  },
};
