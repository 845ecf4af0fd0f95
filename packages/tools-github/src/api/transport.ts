import { Octokit } from "@octokit/core";
import { PlaneError, type ProviderHost } from "@plane/registry";
import { type Answer, type Effect, failureOf } from "./failures.ts";
import type { Settings } from "./settings.ts";

export const USER_AGENT = "tool-plane";
const API_VERSION = "2022-11-28";
const RETRY_DELAYS_MS = [100, 400];

export interface Credential {
  value(): Promise<string>;
  /** Told when GitHub answers 401. Returns whether the next `value` will be a different one. */
  rejected?(): boolean;
}

export interface ApiRequest {
  /** As GitHub documents it: "GET /repos/{owner}/{repo}". Parameters are encoded into it, never joined to it. */
  route: string;
  parameters?: object;
  effect: Effect;
  subject: string;
  credential: Credential;
  signal: AbortSignal;
  /** Hands over the body as a stream, or a 302 as it is, instead of parsing JSON. */
  download?: boolean;
}

/** Follows no redirect, retries only reads, and throws only `PlaneError`s. */
export type Send = (request: ApiRequest) => Promise<Answer>;

export function createTransport(host: ProviderHost, { apiUrl, secret }: Settings): Send {
  const { endpoint } = new Octokit({ baseUrl: apiUrl, userAgent: USER_AGENT }).request;

  /** Octokit builds the request but does not send it: its JSON codec rewrites text that looks like a BigInt. */
  async function exchange(request: ApiRequest, token: string): Promise<Answer | undefined> {
    const { method, url, body } = endpoint(request.route, { ...request.parameters });
    const headers = {
      accept: "application/vnd.github+json",
      authorization: `Bearer ${token}`,
      "user-agent": USER_AGENT,
      "x-github-api-version": API_VERSION,
      ...(body && { "content-type": "application/json" }),
    };
    try {
      const sent = body ? JSON.stringify(body) : undefined;
      const response = await host.fetch(url, {
        method,
        headers,
        body: sent,
        signal: request.signal,
        redirect: "manual",
      });
      const streamed = request.download && response.status < 400;
      return {
        status: response.status,
        headers: Object.fromEntries(response.headers),
        data: streamed ? response.body : await jsonOf(response, request.effect),
      };
    } catch (thrown) {
      // The host refuses an answer that is too large to hold. Whatever else went wrong, nothing was answered.
      if (thrown instanceof PlaneError && request.effect === "read") throw thrown;
      return undefined;
    }
  }

  return async (request) => {
    const { effect, subject, credential, signal } = request;
    for (let attempt = 0; ; attempt++) {
      const answer = await exchange(request, await credential.value());
      if (answer && (answer.status < 300 || (request.download && answer.status === 302))) return answer;

      const transient = !answer || answer.status >= 500 || (answer.status === 401 && credential.rejected?.());
      const delayMs = RETRY_DELAYS_MS[attempt];
      if (effect !== "read" || !transient || delayMs === undefined || signal.aborted)
        throw failureOf(answer, { effect, subject, secret, now: host.now() });
      await new Promise((resume) => setTimeout(resume, delayMs * (1 + Math.random() / 2)));
    }
  };
}

/** A failure may come from a proxy, in any form, and its status still counts. A success must be JSON, or empty for a write. */
async function jsonOf(response: Response, effect: Effect): Promise<unknown> {
  if (!response.ok) return response.json().catch(() => undefined);
  const text = await response.text();
  return text || effect !== "write" ? JSON.parse(text) : undefined;
}
