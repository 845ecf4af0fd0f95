import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Tool Plane`;
  }, [title]);
}

export function BackLink({ href, children }: { href: string; children: string }): VNode {
  return (
    <a class="back" href={href}>
      <ChevronLeft />
      {children}
    </a>
  );
}

interface Titled {
  title: string;
  about?: ComponentChildren;
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

function Heading({ as: Tag, title, about, actions }: Titled & { as: "h1" | "h2" }): VNode {
  return (
    <div class="heading">
      <div class="grow">
        <Tag>{title}</Tag>
        {about && <p class="muted">{about}</p>}
      </div>
      {actions && <div class="actions">{actions}</div>}
    </div>
  );
}

export function Page({ back, children, ...heading }: Titled & { back?: VNode }): VNode {
  useTitle(heading.title);
  return (
    <div class="page">
      {back}
      <Heading as="h1" {...heading} />
      {children}
    </div>
  );
}

export function Section({ children, ...heading }: Titled): VNode {
  return (
    <section class="stack" aria-label={heading.title}>
      <Heading as="h2" {...heading} />
      {children}
    </section>
  );
}

/** Links to sibling views, as addresses by their labels. */
export function Tabs({
  label,
  links,
  current,
}: {
  label: string;
  links: Record<string, string>;
  current: string;
}): VNode {
  return (
    <nav class="tabs" aria-label={label}>
      {Object.entries(links).map(([name, href]) => (
        <a key={name} href={href} aria-current={href === current ? "page" : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}

/** Values by their names, less those that are absent. */
export function Properties({ of, wide = false }: { of: Record<string, ComponentChildren>; wide?: boolean }): VNode {
  return (
    <dl class={wide ? "properties wide" : "properties"}>
      {Object.entries(of).map(
        ([name, value]) =>
          value && (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
