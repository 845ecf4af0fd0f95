import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Whether the element has ever come within `rootMargin` of the screen. */
export function useReached(rootMargin: string): [RefObject<HTMLDivElement | null>, boolean] {
  const element = useRef<HTMLDivElement>(null);
  const [reached, setReached] = useState(false);
  useLayoutEffect(() => {
    if (reached || !element.current) return undefined;
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setReached(true),
      { rootMargin },
    );
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [reached, rootMargin]);
  return [element, reached];
}
