import { isRecord, parseJsonWithin, type ValueBudget } from "@plane/registry";
import { createParser } from "eventsource-parser";

export type Message = Record<string, unknown>;

/** What a call may still read, over all of its answers. */
export interface Budget extends ValueBudget {
  readonly maxBytes: number;
  usedBytes: number;
}

export type Allowance = Pick<Budget, "maxBytes" | "maxValues">;

function spend(budget: Budget, bytes: number): void {
  budget.usedBytes += bytes;
  if (budget.usedBytes > budget.maxBytes) throw new RangeError(`it sent more than ${budget.maxBytes} bytes`);
}

async function* textOf(response: Response, budget: Budget): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    spend(budget, chunk.byteLength);
    yield decoder.decode(chunk, { stream: true });
  }
}

/** The length of a body that can be no longer than it says. A compressed or chunked one can. */
function certainLength({ headers }: Response): number | undefined {
  const declared = headers.get("content-length") ?? "";
  const certain = /^\d+$/.test(declared) && !headers.has("content-encoding") && !headers.has("transfer-encoding");
  return certain ? Number(declared) : undefined;
}

export async function wholeText(response: Response, budget: Budget): Promise<string> {
  const length = certainLength(response);
  if (length !== undefined && budget.usedBytes + length <= budget.maxBytes) {
    spend(budget, length);
    return response.text();
  }
  let whole = "";
  for await (const text of textOf(response, budget)) whole += text;
  return whole;
}

export function messagesIn(text: string, budget: Budget): Message[] {
  return [parseJsonWithin(text, "its answer", budget)].flat().filter(isRecord);
}

/** The JSON-RPC messages of an answer, as they arrive. Leaving the loop closes the connection. */
export async function messagesOf(response: Response, budget: Budget): Promise<Message[] | AsyncIterable<Message>> {
  return /^text\/event-stream/i.test(response.headers.get("content-type") ?? "")
    ? eventsOf(response, budget)
    : messagesIn(await wholeText(response, budget), budget);
}

async function* eventsOf(response: Response, budget: Budget): AsyncGenerator<Message> {
  const events: string[] = [];
  const parser = createParser({
    onEvent: ({ event = "message", data }) => event === "message" && data.trim() && events.push(data),
  });
  for await (const text of textOf(response, budget)) {
    parser.feed(text);
    for (const data of events.splice(0)) yield* messagesIn(data, budget);
  }
}
