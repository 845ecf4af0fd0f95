import { createOperatorClient } from "@plane/client";

/** `changed` follows every change that this tab attempts; `signed-out`, any reply that refuses its credential. */
type PlaneEvent = "changed" | "signed-out";

const events = new EventTarget();

export function announce(event: PlaneEvent): void {
  events.dispatchEvent(new Event(event));
}

/** Returns the function that stops listening. */
export function listen(event: PlaneEvent, listener: () => void): () => void {
  events.addEventListener(event, listener);
  return () => events.removeEventListener(event, listener);
}

/** Holds no credential: the browser adds the session cookie, or Cloudflare Access its assertion. */
export const plane = createOperatorClient({
  url: location.origin,
  retries: 1,
  async fetch(url, init) {
    const response = await fetch(url, init);
    if (response.status === 401) announce("signed-out");
    return response;
  },
});
