import { Octokit } from "@octokit/core";
import { isRecord, type ProviderHost } from "@plane/registry";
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
  accept?: string;
  /** Hands over the body as a stream, or a 302 as it is, instead of parsing JSON. */
  download?: boolean;
}

/** Follows no redirect, retries only reads, and throws only `PlaneError`s. */
export type Send = (request: ApiRequest) => Promise<Answer>;

export function createTransport(host: ProviderHost, { apiUrl, secret }: Settings): Send {
  const octokit = new Octokit({ baseUrl: apiUrl, userAgent: USER_AGENT });

  async function exchange(request: ApiRequest, token: string): Promise<Answer | undefined> {
    const { route, parameters, signal } = request;
    try {
      // Octokit's own JSON codec rewrites text that looks like a BigInt, so bodies go through the platform's.
      const { body } = octokit.request.endpoint(route, { ...parameters });
      const answer = await octokit.request(route, {
        ...parameters,
        ...(body ? { data: JSON.stringify(body) } : {}),
        headers: {
          accept: request.accept ?? "application/vnd.github+json",
          authorization: `Bearer ${token}`,
          "x-github-api-version": API_VERSION,
        },
        request: { fetch: host.fetch, signal, redirect: "manual", parseSuccessResponseBody: false },
      });
      if (request.download) return answer;
      const text = await new Response(answer.data).text();
      return { ...answer, data: text && answer.status < 300 ? JSON.parse(text) : undefined };
    } catch (error) {
      // Octokit's error also holds the request, so only the answer is taken from it.
      return isRecord(error) ? (error.response as Answer | undefined) : undefined;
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
