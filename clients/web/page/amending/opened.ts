/** Which step of play is open on this screen. It lies over whatever else is open. */

import { signal } from "@preact/signals";

export const openedStep = signal<number | undefined>(undefined);
/** The seat through whose eyes the GM is shown it, if not their own. */
export const openedAs = signal<string | undefined>(undefined);

/** Show the whole step that holds commit `seq`, with what this seat can do about it. */
export function openStep(seq: number, seenBy?: string): void {
  openedAs.value = seenBy;
  openedStep.value = seq;
}

export function closeStep(): void {
  openedStep.value = undefined;
}
