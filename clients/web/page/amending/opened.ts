/** Which step of play is open on this screen. It lies over whatever else is open. */

import { signal } from "@preact/signals";

export const openedStep = signal<number | undefined>(undefined);

/** Show the whole step that holds commit `seq`, with what this seat can do about it. */
export function openStep(seq: number): void {
  openedStep.value = seq;
}

export function closeStep(): void {
  openedStep.value = undefined;
}
