import { useLayoutEffect } from "preact/hooks";

/** Keeps the row or plot that was last used in its place when the view's width changes, as when a file opens beside it. */
export function useSteadyScroll(): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let width = window.innerWidth;
    let anchor: { element: Element; top: number } | undefined;

    function anchorTo(element: Element | null | undefined) {
      const { top = 0, bottom = 0 } = element?.getBoundingClientRect() ?? {};
      anchor = element && bottom > 0 && top < window.innerHeight ? { element, top } : undefined;
    }
    for (const type of ["click", "keydown"]) {
      window.addEventListener(type, ({ target }) => anchorTo((target as Element).closest("tr, figure")), options);
    }
    // A scroll that comes with a new width is the browser's own.
    window.addEventListener("scroll", () => width === window.innerWidth && anchorTo(anchor?.element), options);

    const reflow = new ResizeObserver(() => {
      if (width === window.innerWidth) return;
      width = window.innerWidth;
      if (anchor?.element.isConnected) window.scrollBy(0, anchor.element.getBoundingClientRect().top - anchor.top);
    });
    reflow.observe(document.body);
    return () => {
      reflow.disconnect();
      listening.abort();
    };
  }, []);
}
