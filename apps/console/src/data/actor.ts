import { type Actor, hasAccess, OPERATOR_ROUTES, type OperatorRoutes } from "@plane/protocol";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

export const ActorContext = createContext<Actor | undefined>(undefined);

export function useActor(): Actor {
  const actor = useContext(ActorContext);
  if (!actor) throw new Error("nobody is signed in");
  return actor;
}

/** Reads the table that the plane itself enforces, so that what is offered cannot drift from what is allowed. */
export function useMay(): (route: keyof OperatorRoutes) => boolean {
  const actor = useActor();
  return (route) => hasAccess(actor, OPERATOR_ROUTES[route].access);
}
