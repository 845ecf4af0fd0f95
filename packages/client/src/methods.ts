import { type Page, PlaneError, type Route, type RouteData, type RouteRequest } from "@plane/protocol";
import type { Exchange, Transport } from "./transport.ts";

type Input<R extends Route> = RouteRequest<R> & { signal?: AbortSignal | undefined };

/** One method for each route. It gives the reply's `data`, or throws a `PlaneError` with the reply's code. */
export type Methods<Routes extends Record<string, Route>> = {
  [Name in keyof Routes]: (
    ...input: object extends Input<Routes[Name]> ? [Input<Routes[Name]>?] : [Input<Routes[Name]>]
  ) => Promise<RouteData<Routes[Name]>>;
};

export function methodsFor<Routes extends Record<string, Route>>(
  routes: Routes,
  transport: Transport,
): Methods<Routes> {
  const method =
    (route: Route) =>
    async (exchange: Exchange = {}): Promise<unknown> => {
      const reply = await transport(route, exchange);
      if (!reply.ok) throw PlaneError.from(reply);
      return reply.data;
    };
  return Object.fromEntries(
    Object.entries(routes).map(([name, route]) => [name, method(route)]),
  ) as unknown as Methods<Routes>;
}

/** Every item of a list, a page at a time: `everyItem((cursor) => plane.listAgents({ query: { cursor } }))`. */
export async function* everyItem<Item>(
  list: (cursor: string | undefined) => Promise<Page<Item>>,
): AsyncGenerator<Item> {
  let cursor: string | undefined;
  do {
    const page = await list(cursor);
    yield* page.items;
    cursor = page.cursor ?? undefined;
  } while (cursor);
}
