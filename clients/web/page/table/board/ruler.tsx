import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { MapView, SystemEntry, View } from "../../../client/wire.ts";
import { lengthOf } from "../wording.ts";
import { type Cell, cellOf, cellsBetween, middleOf, onto, type Spot } from "./grid.ts";
import { Caption, type PointerTool, Sketch } from "./tool.tsx";

interface Measure {
  from: Cell;
  to: Cell;
  /** Whether only its start has been tapped, so that its end still follows the pointer. */
  open?: boolean;
}

/** "6 cells · 30 ft". */
function lengthText(cells: number, rules?: SystemEntry): string {
  const count = `${cells} ${cells === 1 ? "cell" : "cells"}`;
  return [count, lengthOf(cells, rules)].filter(Boolean).join(" · ");
}

/** Measures a drag, or from one tap to the next, in a straight line. It sends nothing. */
export function useRuler(
  inUse: boolean,
  view: View,
  map: MapView,
  rules?: SystemEntry,
): PointerTool {
  const measure = useSignal<Measure>();
  useEffect(() => void (measure.value = undefined), [inUse]);
  const cellAt = (spot: Spot) => onto(map, cellOf(spot));
  const { from, to, open } = measure.value ?? {};
  const alternating = view.settings.diagonals === "alternating";
  const ends = from && to && [middleOf(from), middleOf(to)];
  return {
    grab: (start) => ({
      move: (end) => void (measure.value = { from: cellAt(start), to: cellAt(end) }),
      finish() {},
      cancel() {},
    }),
    tap: (at) =>
      void (measure.value = { from: open ? from! : cellAt(at), to: cellAt(at), open: !open }),
    hover: (at) => void (at && open && (measure.value = { from: from!, to: cellAt(at), open })),
    overlay: ends && (
      <>
        <Sketch class="ruler">
          <polyline class="rim" points={ends.join(" ")} />
          <polyline points={ends.join(" ")} />
          {ends.map(([x, y], index) => <circle key={index} cx={x} cy={y} r="0.14" />)}
        </Sketch>
        <Caption at={ends[1]}>
          {lengthText(cellsBetween(from, to, alternating), rules)}
        </Caption>
      </>
    ),
  };
}
