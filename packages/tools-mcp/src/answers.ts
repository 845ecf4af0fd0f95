import { isRecord, parseJson } from "@plane/registry";
import { createParser } from "eventsource-parser";

export type Message = Record<string, unknown>;

/** What a session may still read, over all of its answers. */
export interface Budget {
  readonly maxBytes: number;
  usedBytes: number;
}

async function* textOf(response: Response, budget: Budget): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const chunk of (response.body ?? []) as AsyncIterable<Uint8Array>) {
    budget.usedBytes += chunk.byteLength;
    if (budget.usedBytes > budget.maxBytes) throw new RangeError(`it sent more than ${budget.maxBytes} bytes`);
    yield decoder.decode(chunk, { stream: true });
  }
}

export async function wholeText(response: Response, budget: Budget): Promise<string> {
  let whole = "";
  for await (const text of textOf(response, budget)) whole += text;
  return whole;
}

export function messagesIn(text: string): Message[] {
  return [parseJson(text, "its answer")].flat().filter(isRecord);
}

/** The JSON-RPC messages of an answer, as they arrive. Leaving the loop closes the connection. */
export async function* messagesOf(response: Response, budget: Budget): AsyncGenerator<Message> {
  if (!/^text\/event-stream/i.test(response.headers.get("content-type") ?? "")) {
    yield* messagesIn(await wholeText(response, budget));
    return;
  }
  const events: string[] = [];
  const parser = createParser({
    onEvent: ({ event = "message", data }) => event === "message" && data.trim() && events.push(data),
  });
  for await (const text of textOf(response, budget)) {
    parser.feed(text);
    for (const data of events.splice(0)) yield* messagesIn(data);
  }
}
