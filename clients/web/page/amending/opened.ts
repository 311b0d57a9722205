/** Which step of play is open on this screen. It lies over whatever else is open. */

import { signal } from "@preact/signals";

export const openedStep = signal<number | undefined>(undefined);
/** The seat through whose eyes the GM is shown it, if not their own. */
export const openedAs = signal<string | undefined>(undefined);

/** Show the whole step that holds commit `seq`, with what this seat can do about it. */
export function openStep(seq: number, seenBy?: string): void {
  afterDropping.value = undefined;
  openedAs.value = seenBy;
  openedStep.value = seq;
}

/** Set while the step is open only so that it can be dropped. It is called once that is done. */
export const afterDropping = signal<(() => void) | undefined>(undefined);

/** Open the GM's Amend dialog on dropping a step, to settle the conflicts that it has. */
export function openToDrop(seq: number, then: () => void): void {
  openStep(seq);
  afterDropping.value = then;
}

export function closeStep(): void {
  afterDropping.value = undefined;
  openedStep.value = undefined;
}
