import type { VNode } from "preact";
import { pageLink } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { useLoad } from "../data/use-load.ts";
import { Notice, Problem } from "../ui/notice.tsx";
import { count } from "../ui/text.tsx";

export function WaitingNotice(): VNode {
  const { data, error, reload } = useLoad("servers", (signal) => plane.listServers({ signal }));
  const servers = data?.items.filter(({ waiting }) => waiting > 0) ?? [];
  if (servers.length === 0) return <Problem error={error} retry={reload} />;
  return (
    <Notice tone="info">
      <strong>Definitions are waiting for acceptance:</strong>{" "}
      {servers.map(({ name, waiting }, at) => (
        <span key={name}>
          {at > 0 && ", "}
          <a href={pageLink("servers", name)}>
            {count(waiting, "tool")} of {name}
          </a>
        </span>
      ))}
    </Notice>
  );
}
