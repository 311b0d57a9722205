import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

/**
 * Updates move, hide and remove controls, and a browser then drops the focus on the body.
 * Give it back or, if the control is gone, to the nearest part round it that can hold it.
 */
export function useKeptFocus(root: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    let trail: HTMLElement[] = [];
    const watching = new AbortController();
    const options = { signal: watching.signal, capture: true };
    addEventListener("pointerdown", () => (trail = []), options);
    addEventListener("focusin", (event) => {
      trail = event.composedPath().filter((each): each is HTMLElement =>
        each === event.target || (each instanceof HTMLElement && each.tabIndex < 0 &&
          each.hasAttribute("tabindex"))
      );
    }, options);
    const observer = new MutationObserver(() => {
      const focused = document.activeElement;
      if (!trail.length || (focused !== document.body && !focused?.closest("[hidden]"))) return;
      trail.find((each) => each.getClientRects().length)?.focus({ preventScroll: true });
    });
    observer.observe(root.current!, {
      childList: true,
      subtree: true,
      attributeFilter: ["hidden"],
    });
    return () => {
      watching.abort();
      observer.disconnect();
    };
  }, []);
}

/** A `ref` that moves the focus to an element that the user has just opened. */
export function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

const closers: RefObject<(() => void) | undefined>[] = [];

addEventListener("keydown", ({ key, target }) => {
  if (key !== "Escape" || !(target instanceof Element) || target.closest("dialog")) return;
  if (target === document.body || target.closest(".dock, .board")) closers.at(-1)?.current?.();
});

/**
 * While `close` is given, Escape calls it, whether the focus is in the dock or on the board. Of
 * several things that are open, the latest closes first.
 */
export function useEscape(close: (() => void) | undefined): void {
  const latest = useRef(close);
  latest.current = close;
  useLayoutEffect(() => {
    if (!close) return;
    closers.push(latest);
    return () => void closers.splice(closers.indexOf(latest), 1);
  }, [!close]);
}
