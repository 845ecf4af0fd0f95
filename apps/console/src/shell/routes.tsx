import { Compass } from "lucide-preact";
import type { VNode } from "preact";
import { useErrorBoundary, useLayoutEffect } from "preact/hooks";
import { Route, Router, useLocation } from "preact-iso/router";
import { AgentPage } from "../agents/agent-page.tsx";
import { AgentsPage } from "../agents/agents-page.tsx";
import { ApprovalsPage } from "../approvals/approvals-page.tsx";
import { AuditPage } from "../audit/audit-page.tsx";
import { AuditRowPage } from "../audit/row-detail.tsx";
import { pageLink } from "../data/links.ts";
import { OperatorsPage } from "../operators/operators-page.tsx";
import { StatusPage } from "../operators/status-page.tsx";
import { RulesPage } from "../rules/rules-page.tsx";
import { ServerPage } from "../servers/server-page.tsx";
import { ServersPage } from "../servers/servers-page.tsx";
import { ToolsPage } from "../tools/tools-page.tsx";
import { Page } from "../ui/layout.tsx";
import { Problem } from "../ui/notice.tsx";
import { Empty } from "../ui/states.tsx";

function NotFound(): VNode {
  return (
    <Page title="Not found">
      <div class="card">
        <Empty icon={Compass} title="The console has no such page">
          Check the link, or go to <a href={pageLink("approvals")}>Approvals</a>.
        </Empty>
      </div>
    </Page>
  );
}

/** A link that led away is gone with its page, and the keyboard's place with it. */
function restoreFocus(): void {
  if (document.activeElement === document.body) document.getElementById("main")?.focus({ preventScroll: true });
}

/** A page that fails to draw leaves the navigation and the emergency stop standing. */
export function Routes(): VNode {
  const [error, reset] = useErrorBoundary();
  // On leaving an address, so that the next page gets its own try.
  useLayoutEffect(() => reset, [useLocation().url]);
  if (error) {
    return (
      <Page title="This page could not be shown">
        <Problem error={error} retry={reset} />
      </Page>
    );
  }
  return (
    <Router onRouteChange={restoreFocus}>
      <Route path="/console" component={ApprovalsPage} />
      <Route path="/console/approvals/:id?" component={ApprovalsPage} />
      <Route path="/console/audit" component={AuditPage} />
      <Route path="/console/audit/:seq" component={AuditRowPage} />
      <Route path="/console/agents" component={AgentsPage} />
      <Route path="/console/agents/:id" component={AgentPage} />
      <Route path="/console/rules/:tab?" component={RulesPage} />
      <Route path="/console/tools" component={ToolsPage} />
      <Route path="/console/servers" component={ServersPage} />
      <Route path="/console/servers/:name" component={ServerPage} />
      <Route path="/console/operators" component={OperatorsPage} />
      <Route path="/console/status" component={StatusPage} />
      <Route default component={NotFound} />
    </Router>
  );
}
