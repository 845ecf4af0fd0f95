import { Bot, HeartPulse, Inbox, LogOut, Scale, ScrollText, Server, Users, Wrench } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { useActor, useMay } from "../data/actor.ts";
import { pageLink } from "../data/links.ts";
import { plane } from "../data/plane.ts";
import { useAction } from "../data/use-action.ts";
import { useLoad } from "../data/use-load.ts";
import { DialogHost } from "../ui/dialog.tsx";
import { Problem } from "../ui/notice.tsx";
import { Brand } from "./brand.tsx";
import { Routes } from "./routes.tsx";
import { signOut } from "./session-gate.tsx";
import { StopButton, Stops } from "./stops.tsx";

const COUNT_EVERY_MS = 10_000;
const MAX_COUNTED = 20;

/** Each is offered to those who may use the route that it is built on. */
const SECTIONS = [
  { name: "Approvals", icon: Inbox, route: "listApprovals" },
  { name: "Audit", icon: ScrollText, route: "listAudit" },
  { name: "Agents", icon: Bot, route: "listAgents" },
  { name: "Rules", icon: Scale, route: "listPolicies" },
  { name: "Tools", icon: Wrench, route: "listCatalogue" },
  { name: "Servers", icon: Server, route: "listServers" },
  { name: "Operators", icon: Users, route: "listOperators" },
  { name: "Status", icon: HeartPulse, route: "getStatus" },
] as const;

function PendingCount(): VNode | null {
  const query = { status: "pending", limit: MAX_COUNTED } as const;
  const { data } = useLoad("pending", (signal) => plane.listApprovals({ query, signal }), COUNT_EVERY_MS);
  if (!data?.items.length) return null;
  return (
    <span class="count">
      {data.items.length}
      {data.cursor && "+"}
      <span class="visually-hidden"> waiting</span>
    </span>
  );
}

function Navigation(): VNode {
  const may = useMay();
  const current = useLocation().path.split("/")[2] ?? "approvals";
  const list = useRef<HTMLElement>(null);
  // On a phone the sections are a row that scrolls.
  useEffect(() => {
    list.current?.scrollTo({
      left: (list.current.querySelector<HTMLElement>("[aria-current]")?.offsetLeft ?? 0) - innerWidth / 2,
    });
  }, [current]);
  return (
    <nav ref={list} class="sections" aria-label="Sections">
      {SECTIONS.filter(({ route }) => may(route)).map(({ name, icon: Icon }) => (
        <a
          key={name}
          href={pageLink(name.toLowerCase())}
          aria-current={name.toLowerCase() === current ? "page" : undefined}
        >
          <Icon />
          {name}
          {name === "Approvals" && <PendingCount />}
        </a>
      ))}
    </nav>
  );
}

export function Shell(): VNode {
  const { id, role } = useActor();
  const leaving = useAction();
  return (
    <div class="shell">
      <a class="button skip" href="#main">
        Skip to content
      </a>
      <header class="sidebar">
        <Brand />
        <Navigation />
        <StopButton />
        <div class="account">
          <span class="who grow">
            <strong title={id}>{id}</strong>
            <span class="muted">{role}</span>
          </span>
          <button
            type="button"
            class="button quiet icon"
            aria-label="Sign out"
            title={`Sign out ${id}`}
            onClick={() => leaving.run(signOut)}
          >
            <LogOut />
          </button>
        </div>
      </header>
      <main id="main" tabIndex={-1}>
        <div class="banners">
          <Problem error={leaving.error} />
          <Stops />
        </div>
        <Routes />
      </main>
      <DialogHost />
    </div>
  );
}
