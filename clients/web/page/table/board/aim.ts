import type { Cell } from "./grid.ts";

/** What the board is being asked to pick, and what has been picked so far. */
export interface Aim {
  /** The creatures and objects that may be picked. */
  targets?: readonly string[];
  chosenTargets?: readonly unknown[];
  onTarget?: (id: string) => void;
  /** The cells that may be picked. Left out, `onCell` takes any. */
  cells?: readonly Cell[];
  chosenCell?: Cell;
  onCell?: (cell: Cell) => void;
  /** With these, dragging marks cells instead of moving the map. */
  stroke?: "line" | "box";
  onStroke?: (cells: Cell[]) => void;
  /** Called after a pick by keyboard, to take the focus back. */
  onKeyed?: () => void;
}
