/**
 * Makes a double click, a double tap and a held or doubled Enter count once, on the whole page.
 *
 * A press often changes what is under it: End turn becomes the next creature's End turn, and
 * Remove gives way to the next sheet's. So for a moment a small, invisible shield covers the spot
 * that was pressed. Every other spot stays live. A control that is meant to be pressed again and
 * again says so with `data-repeats`, on itself or on an element around it.
 */

import { signal } from "@preact/signals";

/** Two presses closer than this are one, in milliseconds. It is the usual double-click time. */
const DOUBLE = 500;
const CONTROL = "button, a, summary, [role=button], [type=checkbox], [type=radio]";
const REPEATING = "[data-repeats], [role=tab], textarea";

const shielded = signal<{ left: string; top: string } | undefined>(undefined);
let lowering: ReturnType<typeof setTimeout> | undefined;
/** When Enter or Space last pressed something, if no other key or pointer has been used since. */
let keyedAt = -Infinity;

/** Runs after the page has answered a press, so it sees what a second one would land on. */
function afterPress(target: Element, { clientX, clientY }: MouseEvent | Touch) {
  if (target.matches(".shield")) return;
  const pressed = target.closest(CONTROL);
  const next = document.elementFromPoint(clientX, clientY)?.closest(CONTROL);
  const once = pressed && !pressed.closest(REPEATING);
  if (!once && (!next || next === pressed)) return;
  shielded.value = { left: `${clientX}px`, top: `${clientY}px` };
  clearTimeout(lowering);
  lowering = setTimeout(() => (shielded.value = undefined), DOUBLE);
}

function beforeKey(event: KeyboardEvent) {
  const target = event.target as Element;
  const control = target.closest(CONTROL);
  const presses = event.key === "Enter" || (event.key === " " && control);
  if (!presses || target.closest(REPEATING)) keyedAt = -Infinity;
  else if (event.repeat || event.timeStamp - keyedAt < DOUBLE) {
    event.preventDefault();
    event.stopPropagation();
  } else if (control || target.matches("input")) keyedAt = event.timeStamp;
}

export function guardPresses(): void {
  // A click that a key made has no count, and no place.
  addEventListener("click", (event) => event.detail && afterPress(event.target as Element, event));
  // A tap whose end was handled, as on the map, makes no click.
  addEventListener("touchend", (event) => {
    if (event.defaultPrevented) afterPress(event.target as Element, event.changedTouches[0]);
  });
  addEventListener("resize", () => (shielded.value = undefined));
  addEventListener("keydown", beforeKey, { capture: true });
  addEventListener("pointerdown", () => (keyedAt = -Infinity), { capture: true });
}

/** It must be in the topmost dialog, if one is open, since all below that is inert. */
export function Shield() {
  const keepFocus = (event: Event) => event.preventDefault();
  return shielded.value && <div class="shield" style={shielded.value} onMouseDown={keepFocus} />;
}
