/** Cells, and what stands on them. */

import type { CreatureView, View } from "../../../client/wire.ts";

export type Cell = [number, number];

/** A rectangle of cells. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const SPANS = { tiny: 1, small: 1, medium: 1, large: 2, huge: 3, gargantuan: 4 };

export function boxOf({ at, size }: Pick<CreatureView, "at" | "size">): Box | undefined {
  return at && { x: at[0], y: at[1], width: SPANS[size], height: SPANS[size] };
}

export function boxRound(cells: readonly Cell[], margin = 0): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of cells) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  const more = 1 + 2 * margin;
  return {
    x: left - margin,
    y: top - margin,
    width: right - left + more,
    height: bottom - top + more,
  };
}

export function cellsIn({ x, y, width, height }: Box): Cell[] {
  return Array.from(
    { length: width * height },
    (_, index) => [x + index % width, y + Math.floor(index / width)],
  );
}

/** The cells from just after `from` to `to`, so that a quick drag leaves no gaps. */
export function cellsAlong(from: Cell, to: Cell): Cell[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  return Array.from({ length }, (_, index) => {
    const share = (index + 1) / length;
    return [from[0] + Math.round(dx * share), from[1] + Math.round(dy * share)];
  });
}

export function same(one: Cell | undefined, other: Cell): boolean {
  return one?.[0] === other[0] && one[1] === other[1];
}

export function holds(box: Box | undefined, [x, y]: Cell): boolean {
  return !!box && x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** The ids of what is in a cell: standing creatures, then fallen ones, then objects. */
export function occupants(view: View, cell: Cell): string[] {
  const fallen = (id: string) => Number(view.creatures[id].health === "down");
  const creatures = Object.keys(view.creatures).filter((id) =>
    holds(boxOf(view.creatures[id]), cell)
  );
  const things = Object.values(view.objects ?? {}).filter(({ at }) => same(at, cell));
  return [...creatures.sort((a, b) => fallen(a) - fallen(b)), ...things.map(({ id }) => id)];
}
