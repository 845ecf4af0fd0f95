import { PlaneError, type ProviderHost } from "@plane/registry";
import * as z from "zod";
import { refusal, unanswered } from "./failures.ts";
import { type Account, API_TOKEN } from "./settings.ts";

export interface ApiRequest {
  /** `GET` if left out. Any other is a write. */
  method?: "POST" | "PUT" | "PATCH" | "DELETE";
  /** Segments, each of which stays one segment whatever it holds. */
  path: readonly string[];
  query?: Readonly<Record<string, string | number | boolean | undefined>>;
  headers?: Readonly<Record<string, string>>;
  /** Sent as JSON, unless it is a form. */
  body?: object;
}

const PageInfo = z.object({
  page: z.number().nullish(),
  per_page: z.number().nullish(),
  total_count: z.number().nullish(),
  total_pages: z.number().nullish(),
  cursor: z.string().nullish(),
  is_truncated: z.boolean().nullish(),
});
export type PageInfo = z.infer<typeof PageInfo>;

const Envelope = z.object({
  success: z.boolean(),
  errors: z.array(z.object({ code: z.number().optional(), message: z.string().optional() })).catch([]),
  result: z.unknown().optional(),
  result_info: PageInfo.nullish(),
});

/** Cloudflare's API for the length of one call. It never retries, follows no redirect, and throws only `PlaneError`. */
export interface Api {
  accountId: string;
  /** A path under the configured account. */
  account(...segments: string[]): string[];
  /** The envelope's `result`, which must have the given shape. */
  request<Result>(request: ApiRequest, shape: z.ZodType<Result>): Promise<Result>;
  page<Result>(request: ApiRequest, shape: z.ZodType<Result>): Promise<{ result: Result; info: PageInfo }>;
  /** A body that comes without an envelope. */
  download(request: ApiRequest): Promise<{ bytes: Uint8Array<ArrayBuffer>; headers: Headers }>;
}

/** A reply is held in memory several times over on its way through the gateway, and a Worker has 128 MB. */
const MAX_REPLY_MIB = 8;

export function createApi(host: ProviderHost, account: Account, signal: AbortSignal): Api {
  async function exchange(request: ApiRequest): Promise<{ response: Response; bytes: Uint8Array<ArrayBuffer> }> {
    const { method, body } = request;
    const url = address(account.apiUrl, request);
    const isForm = body instanceof FormData;
    const headers = {
      ...request.headers,
      ...(body && !isForm && { "content-type": "application/json" }),
      authorization: `Bearer ${host.requireSecret(API_TOKEN)}`,
      "user-agent": "tool-plane",
    };
    if (signal.aborted) throw unanswered("the call ran out of time before Cloudflare was asked", false);
    try {
      const sent = isForm ? body : body && JSON.stringify(body);
      const response = await host.fetch(url, { method, headers, body: sent, redirect: "manual", signal });
      return { response, bytes: await readBounded(response, request) };
    } catch (thrown) {
      if (thrown instanceof PlaneError) throw thrown;
      throw unanswered(`Cloudflare ${signal.aborted ? "did not answer in time" : "could not be reached"}`, !!method);
    }
  }

  function refused(request: ApiRequest, response: Response, bytes: Uint8Array): PlaneError {
    return refusal(response, readEnvelope(bytes)?.errors ?? [], { writes: !!request.method, now: host.now() });
  }

  const page: Api["page"] = async (request, shape) => {
    const { response, bytes } = await exchange(request);
    const envelope = response.ok ? readEnvelope(bytes) : undefined;
    if (!response.ok || envelope?.success === false) throw refused(request, response, bytes);
    // Some deletions answer with no body at all.
    const isBareDeletion = request.method === "DELETE" && bytes.length === 0;
    const result = shape.safeParse(envelope?.result);
    if (!(envelope || isBareDeletion) || !result.success)
      throw unanswered("Cloudflare's reply does not have the documented form", !!request.method);
    return { result: result.data, info: envelope?.result_info ?? {} };
  };

  return {
    accountId: account.id,
    account: (...segments) => ["accounts", account.id, ...segments],
    page,
    request: async (request, shape) => (await page(request, shape)).result,
    async download(request) {
      const { response, bytes } = await exchange(request);
      // Stored bytes come as an octet stream, so a value that merely looks like an envelope is not taken for one.
      const isJson = response.headers.get("content-type")?.startsWith("application/json");
      if (!response.ok || (isJson && readEnvelope(bytes)?.success === false)) throw refused(request, response, bytes);
      return { bytes, headers: response.headers };
    },
  };
}

/**
 * A URL drops `.` and `..` however they are escaped, and a server may do so between escaped slashes too. Either would send
 * the request to another endpoint.
 */
export function isAddressable(segment: string): boolean {
  return segment !== "" && segment.isWellFormed() && !/(?:^|[\\/])\.\.?(?:[\\/]|$)/.test(segment);
}

function address(base: string, { path, query = {} }: ApiRequest): string {
  if (!path.every(isAddressable)) throw new PlaneError("INVALID_ARGUMENTS", "that name cannot be part of an address");
  const url = new URL(`${base}/${path.map(encodeURIComponent).join("/")}`);
  for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, String(value));
  return url.href;
}

async function readBounded(response: Response, { method }: ApiRequest): Promise<Uint8Array<ArrayBuffer>> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const reader = response.body?.getReader();
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    size += read.value.length;
    if (size > MAX_REPLY_MIB * 1024 * 1024) {
      await reader?.cancel();
      const message = `Cloudflare's reply is larger than ${MAX_REPLY_MIB} MiB`;
      throw method ? unanswered(message, true) : new PlaneError("TOO_LARGE", message);
    }
    chunks.push(read.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function readEnvelope(bytes: Uint8Array): z.infer<typeof Envelope> | undefined {
  try {
    return Envelope.parse(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}
