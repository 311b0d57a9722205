/** Folds long runs of struck lines away, so that what was taken back does not drown the log. */

import type { Line } from "../../client/wire.ts";

/** A run of up to this many struck lines is short enough to leave in sight. */
const SHORT = 5;

export interface Folded {
  /** The lines to show. Of a run that is folded, only the first is among them. */
  rows: readonly Line[];
  /** The length of each long run, by its first line. */
  runs: ReadonlyMap<Line, number>;
}

/** `opened` holds the first seq of each run that the reader has unfolded. */
export function folded(
  lines: readonly Line[],
  isStruck: (seq: number) => boolean,
  opened: readonly number[],
): Folded {
  const rows: Line[] = [];
  const runs = new Map<Line, number>();
  for (let place = 0; place < lines.length;) {
    let end = place;
    while (end < lines.length && isStruck(lines[end].seq)) end++;
    const first = lines[place];
    if (end - place > SHORT) runs.set(first, end - place);
    rows.push(first);
    if (runs.has(first) && !opened.includes(first.seq)) place = end;
    else for (place++; place < end; place++) rows.push(lines[place]);
  }
  return { rows, runs };
}
