import { type Actor, HOUR_MS, newToken, PlaneError, ROOT_OPERATOR, sha256 } from "@plane/protocol";
import { windowEnd } from "@plane/store";
import { unauthenticated } from "../identify.ts";
import type { Plane } from "../plane.ts";
import type { Action } from "./action.ts";

/** A bearer token, the console's session, or an email address that the host has verified. */
export type Credential = { token: string } | { session: string } | { verifiedEmail: string };

export interface SignedIn {
  actor: Actor;
  /** Of the operator's current token. */
  tokenHash: string;
}

export const SESSION_LIFETIME_MS = 12 * HOUR_MS;

const SIGN_INS_PER_HOUR = 200;

const ROOT: Actor = { id: ROOT_OPERATOR, role: "admin", email: null, resources: null };

/** The first credential that holds counts. With `ADMIN_TOKEN` unset or short this throws `SECRET_NOT_CONFIGURED`, whoever asks. */
export async function authenticate(plane: Plane, credentials: readonly Credential[]): Promise<SignedIn> {
  const root: SignedIn = { actor: ROOT, tokenHash: await sha256(plane.rootToken()) };
  for (const credential of credentials) {
    const signedIn = await find(plane, credential, root);
    if (signedIn) return signedIn;
  }
  throw unauthenticated(plane, "operator");
}

async function find(plane: Plane, credential: Credential, root: SignedIn): Promise<SignedIn | undefined> {
  if ("verifiedEmail" in credential) return findOperator(plane, "email", credential.verifiedEmail);
  if ("token" in credential) {
    const hash = await sha256(credential.token);
    if (sameDigest(hash, root.tokenHash)) return root;
    return credential.token.startsWith("plane_operator_") ? findOperator(plane, "token_hash", hash) : undefined;
  }
  const session = await plane.store.operators.findSession(await sha256(credential.session), plane.now());
  if (!session) return undefined;
  const holder = session.operator_id === ROOT_OPERATOR ? root : await findOperator(plane, "id", session.operator_id);
  return holder && sameDigest(session.binding, await binding(credential.session, holder)) ? holder : undefined;
}

async function findOperator(
  { store }: Plane,
  by: "id" | "token_hash" | "email",
  value: string,
): Promise<SignedIn | undefined> {
  const active = await store.operators.findActive(by, value);
  if (!active) return undefined;
  const { id, role, email, resources } = active.operator;
  return { actor: { id, role, email, resources }, tokenHash: active.tokenHash };
}

/** Ends the session when the operator's token is replaced, without storing anything that `ADMIN_TOKEN` could be guessed from. */
function binding(session: string, { tokenHash }: SignedIn): Promise<string> {
  return sha256(`${session} ${tokenHash}`);
}

/** Compares two digests in constant time. */
function sameDigest(a: string, b: string): boolean {
  let difference = a.length ^ b.length;
  for (let at = 0; at < a.length; at++) difference |= a.charCodeAt(at) ^ b.charCodeAt(at);
  return difference === 0;
}

/** Returns the new session's token. */
export async function openSession({ plane, entry }: Action, holder: SignedIn): Promise<string> {
  const session = newToken("session");
  const now = plane.now();
  // Each one writes an audit row, and even an auditor can do it.
  const counter = { windowEnd: windowEnd(now, HOUR_MS), caller: holder.actor.id, tool: "" };
  if ((await plane.store.counters.bump("sign-ins", counter)) > SIGN_INS_PER_HOUR) {
    throw new PlaneError("RATE_LIMITED", `over the limit of ${SIGN_INS_PER_HOUR} sign-ins an hour`, {
      retry_after: (counter.windowEnd - now) / 1000,
    });
  }
  await plane.store.operators.openSession(
    {
      token_hash: await sha256(session),
      operator_id: holder.actor.id,
      binding: await binding(session, holder),
      expires_at: now + SESSION_LIFETIME_MS,
    },
    now,
    entry("signed in to the console"),
  );
  return session;
}

export async function closeSession({ plane, entry }: Action, session: string): Promise<void> {
  await plane.store.operators.closeSession(await sha256(session), entry("signed out of the console"));
}
