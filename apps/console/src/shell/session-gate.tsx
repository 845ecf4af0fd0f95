import { type Actor, PlaneError } from "@plane/protocol";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ActorContext } from "../data/actor.ts";
import { listen, plane } from "../data/plane.ts";
import { useLoad } from "../data/use-load.ts";
import { Problem } from "../ui/notice.tsx";
import { Loading } from "../ui/states.tsx";
import { Doorway, SignIn } from "./sign-in.tsx";

async function whoAmI(signal?: AbortSignal): Promise<Actor | null> {
  try {
    return await plane.whoAmI({ signal });
  } catch (error) {
    if (error instanceof PlaneError && error.code === "UNAUTHENTICATED") return null;
    throw error;
  }
}

export async function signOut(): Promise<void> {
  await plane.signOut();
  // Whoever is still known without a session is known through Cloudflare Access, and leaves by its door.
  if (await whoAmI()) location.assign("/cdn-cgi/access/logout");
}

/** Stands in for every page until someone is signed in. The address stays, so they land on the link that they opened. */
export function SessionGate({ children }: { children: ComponentChildren }): VNode {
  const { data: actor, error, reload } = useLoad("me", whoAmI);
  const [wasSignedIn, setWasSignedIn] = useState(false);

  useEffect(() => {
    if (!actor) return undefined;
    setWasSignedIn(true);
    // Once is enough: the question that this sets off is itself answered with a 401.
    const stopListening = listen("signed-out", () => {
      stopListening();
      reload();
    });
    return stopListening;
  }, [actor, error]);

  if (actor === null) return <SignIn again={wasSignedIn} />;
  if (!actor) return <Doorway>{error ? <Problem error={error} retry={reload} /> : <Loading />}</Doorway>;
  return (
    <ActorContext.Provider key={actor.id} value={actor}>
      {children}
    </ActorContext.Provider>
  );
}
