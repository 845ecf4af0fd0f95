// By its path, because the package declares no entry point that the import check can follow.
import type { Endpoints } from "@octokit/types/dist-types/index.js";
import { errFromThrow, type ProviderHost } from "@plane/registry";
import { type Repository, resourceOf } from "../names.ts";
import { createCache } from "./cache.ts";
import { type Answer, type Effect, requireMutated } from "./failures.ts";
import type { Settings } from "./settings.ts";
import { createSignIn, type Permissions } from "./sign-in.ts";
import { type ApiRequest, createTransport } from "./transport.ts";

/** A documented route under the repository, without that prefix: "GET /pulls/{pull_number}". */
export type Route = keyof Routes;
type Routes = {
  [Full in keyof Endpoints as Full extends `${infer Method} /repos/{owner}/{repo}${infer Rest}`
    ? `${Method} ${Rest}`
    : never]: Endpoints[Full];
};
export type Data<R extends Route> = Routes[R]["response"]["data"];
export type Input<R extends Route> = Omit<Routes[R]["parameters"], "owner" | "repo">;

/** `subject` names what is asked for in an error message. */
type Call<Of extends Route> = <R extends Of>(route: R, input: Input<R>, subject?: string) => Promise<Data<R>>;
export type ReadRoute = Extract<Route, `GET ${string}`>;

/** One call's authenticated way to one repository. */
export interface Client {
  readonly repository: Repository;
  readonly signal: AbortSignal;
  read: Call<ReadRoute>;
  stage: Call<Exclude<Route, ReadRoute>>;
  write: Call<Exclude<Route, ReadRoute>>;
  /** A read whose headers or stream matter. */
  answer(route: ReadRoute, input: object, options?: ReadOptions): Promise<Answer>;
  /** A write that only GraphQL offers. Nothing confines it to the repository but the ids in `variables`, and the token. */
  mutate(query: string, variables: object, subject: string): Promise<void>;
  searchCode(input: object): Promise<Answer>;
  /** The repository's settings, always read afresh. */
  describe(): Promise<Data<"GET ">>;
  /** Whether another name now leads elsewhere. It asks with this repository's token, which sees any old name of its own. */
  isOldName(other: Repository): Promise<boolean>;
  /** Up to a minute old, which suits a read. Whether a write is a release is never decided from it. */
  recentDefaultBranch(): Promise<string>;
}

export type FoundCode = Endpoints["GET /search/code"]["response"]["data"];

type ReadOptions = Partial<Pick<ApiRequest, "subject" | "download">>;

export interface Github {
  host: ProviderHost;
  /**
   * Reads are signed with a token that can only read. One that can write is minted by the first write, so never for a
   * call that is denied or still waits for approval.
   */
  open(repository: Repository, context: { signal: AbortSignal }, permissions: Permissions): Client;
}

const DEFAULT_BRANCH_TTL_MS = 60_000;

export function createGithub(host: ProviderHost, settings: Settings): Github {
  const send = createTransport(host, settings);
  const signIn = createSignIn(host, settings, send);
  // An Enterprise Server has it beside /api/v3, not beneath.
  const graphqlRoute = `POST ${settings.apiUrl.replace(/\/v3$/, "")}/graphql`;
  const defaultBranches = createCache<string>(host.now);

  function open({ owner, repo }: Repository, { signal }: { signal: AbortSignal }, permissions: Permissions): Client {
    const repository = { owner, repo };
    const name = resourceOf(repository);
    const reader = signIn.to(repository, readOnly(permissions), signal);
    const writer = signIn.to(repository, { metadata: "read", ...permissions }, signal);

    const request = (effect: Effect, route: Route, input: object, options: ReadOptions = {}): Promise<Answer> =>
      send({
        route: route.replace(" ", " /repos/{owner}/{repo}"),
        parameters: { ...input, owner, repo },
        effect,
        subject: options.subject ? `${options.subject} in ${name}` : name,
        download: options.download,
        credential: effect === "read" ? reader : writer,
        signal,
      });
    const call =
      (effect: Effect): Call<Route> =>
      async (route, input, subject) =>
        (await request(effect, route, input, { subject })).data as never;

    async function describe(): Promise<Data<"GET ">> {
      const described = await call("read")("GET ", {});
      defaultBranches.set(name, described.default_branch, host.now() + DEFAULT_BRANCH_TTL_MS);
      return described;
    }

    return {
      repository,
      signal,
      read: call("read"),
      stage: call("stage"),
      write: call("write"),
      answer: (route, input, options) => request("read", route, input, options),
      async mutate(query, variables, subject) {
        const about = { effect: "write", subject: `${subject} in ${name}` } as const;
        const answer = await send({
          ...about,
          route: graphqlRoute,
          parameters: { query, variables },
          credential: writer,
          signal,
        });
        requireMutated(answer, { ...about, secret: settings.secret, now: host.now() });
      },
      searchCode: (parameters) =>
        send({
          route: "GET /search/code",
          parameters,
          effect: "read",
          subject: `a search of ${name}`,
          credential: reader,
          signal,
        }),
      describe,
      async isOldName(other) {
        const route = "GET /repos/{owner}/{repo}";
        try {
          await send({ route, parameters: other, effect: "read", subject: "PLANE_REPO", credential: reader, signal });
          return false;
        } catch (error) {
          const { code } = errFromThrow(error).error;
          if (!["RESOURCE_MOVED", "UPSTREAM_NOT_FOUND", "UPSTREAM_FORBIDDEN"].includes(code)) throw error;
          return code === "RESOURCE_MOVED";
        }
      },
      recentDefaultBranch: async () => defaultBranches.get(name) ?? (await describe()).default_branch,
    };
  }

  return { host, open };
}

function readOnly({ workflows: _hasNoReadLevel, ...permissions }: Permissions): Permissions {
  return Object.fromEntries(["metadata", ...Object.keys(permissions)].map((area) => [area, "read"]));
}
