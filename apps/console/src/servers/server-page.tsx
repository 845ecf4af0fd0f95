import { PlaneError, type Server } from "@plane/protocol";
import { RefreshCw } from "lucide-preact";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useMay } from "../data/actor.ts";
import { pageLink, withQuery } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { useAction } from "../data/use-action.ts";
import { useLoad } from "../data/use-load.ts";
import { BackLink, Page, Properties, Tabs } from "../ui/layout.tsx";
import { Notice, Problem } from "../ui/notice.tsx";
import { RemoveButton } from "../ui/remove-button.tsx";
import { Await } from "../ui/states.tsx";
import { Code, Muted, sentence, Text } from "../ui/text.tsx";
import { Ago } from "../ui/time.tsx";
import { AcceptedTools } from "./accepted-tools.tsx";
import { WaitingTools } from "./waiting-tools.tsx";

async function findServer(name: string, signal: AbortSignal): Promise<Server> {
  const server = (await plane.listServers({ signal })).items.find((each) => each.name === name);
  if (!server) throw new PlaneError("NOT_FOUND", "there is no such server");
  return server;
}

function Particulars({ server }: { server: Server }): VNode {
  const { name, url, secret_name, checked_at, error, skipped } = server;
  const show = useLocation().query.show === "accepted" ? "accepted" : undefined;
  const link = (show?: string): string => withQuery(pageLink("servers", name), { show });
  return (
    <>
      {error && (
        <Notice tone="bad">
          <strong>The last check failed.</strong> <Text>{sentence(error)}</Text>
        </Notice>
      )}
      {skipped && (
        <Notice tone="warn">
          <strong>The plane cannot offer some of its tools.</strong>
          {skipped.map(({ name, reason }) => (
            <p key={name}>
              <Code>{name}</Code>: <Text>{reason}</Text>
            </p>
          ))}
        </Notice>
      )}
      <div class="card padded">
        <Properties
          wide
          of={{
            Address: <Code>{url}</Code>,
            Secret: secret_name ? <Code>{secret_name}</Code> : <Muted>None</Muted>,
            "Last check": checked_at && <Ago at={checked_at} />,
          }}
        />
      </div>
      <Tabs
        label="Definitions"
        links={{ [`Waiting (${server.waiting})`]: link(), [`Accepted (${server.accepted})`]: link("accepted") }}
        current={link(show)}
      />
      {show ? <AcceptedTools server={name} /> : <WaitingTools server={name} />}
    </>
  );
}

export function ServerPage({ name }: { name: string }): VNode {
  const { route } = useLocation();
  const may = useMay();
  const loaded = useLoad(name, (signal) => findServer(name, signal));
  const { busy, error, run } = useAction();
  const params = { name };

  const actions = loaded.data && may("deleteServer") && (
    <>
      <button
        type="button"
        class="button"
        aria-disabled={busy}
        onClick={() => run(() => plane.refreshServer({ params }))}
      >
        <RefreshCw />
        Check now
      </button>
      <RemoveButton
        look=""
        subject={`server ${name}`}
        remove={() => plane.deleteServer({ params }).then(() => route(pageLink("servers")))}
      >
        Its tools leave the catalogue at once, with their acceptances and settings.
      </RemoveButton>
    </>
  );

  return (
    <Page
      title={loaded.data?.name ?? "Server"}
      back={<BackLink href={pageLink("servers")}>Servers</BackLink>}
      actions={actions}
    >
      <Problem error={error} />
      <Await loaded={loaded}>{(server) => <Particulars server={server} />}</Await>
    </Page>
  );
}
