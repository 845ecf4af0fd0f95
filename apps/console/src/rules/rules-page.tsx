import { Fragment, type VNode } from "preact";
import { pageLink } from "../data/links.ts";
import { Page, Tabs } from "../ui/layout.tsx";
import { Check } from "./check.tsx";
import { ENVIRONMENTS } from "./environments.tsx";
import { LIMITS } from "./limits.tsx";
import { POLICIES } from "./policies.tsx";
import { RuleList } from "./rule-list.tsx";

const TABS = [
  { name: "policies", label: "Policies", view: (): VNode => <RuleList kind={POLICIES} /> },
  { name: "environments", label: "Environments", view: (): VNode => <RuleList kind={ENVIRONMENTS} /> },
  { name: "limits", label: "Limits", view: (): VNode => <RuleList kind={LIMITS} /> },
  { name: "check", label: "Check a call", view: (): VNode => <Check /> },
] as const;

export function RulesPage({ tab }: { tab?: string }): VNode {
  const current = TABS.find(({ name }) => name === tab) ?? TABS[0];
  const links = Object.fromEntries(TABS.map(({ name, label }) => [label, pageLink("rules", name)]));
  return (
    <Page title="Rules" about="What holds across agents. An agent's own grants are on its page.">
      <Tabs label="Rules" links={links} current={pageLink("rules", current.name)} />
      <Fragment key={current.name}>{current.view()}</Fragment>
    </Page>
  );
}
