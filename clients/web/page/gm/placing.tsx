import { useState } from "preact/hooks";
import type { View } from "../../client/wire.ts";
import { boxOf, type Cell, cellsIn } from "../table/board/grid.ts";
import { lineUp } from "../table/creature.tsx";
import { useAim, useWorkspace, type Workspace } from "../table/workspace.ts";
import { nameOf } from "../table/wording.ts";
import { Button } from "../ui/button.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { MapTool } from "./frames.tsx";

export function hasGrid({ view, rules }: Workspace): boolean {
  return !!view.map && rules?.board !== "melees";
}

export function unplaced(workspace: Workspace): string[] {
  const { view } = workspace;
  return hasGrid(workspace) ? lineUp(view).filter((id) => !view.creatures[id].at) : [];
}

/** The nearest place to a cell where a creature covers no wall and nobody else. */
function roomNear(view: View, id: string, [x, y]: Cell): Cell | undefined {
  const { width, height, walls } = view.map!;
  const boxes = Object.values(view.creatures).flatMap((each) => boxOf(each) ?? []);
  const taken = new Set([...walls, ...boxes.flatMap(cellsIn)].map(String));
  const free = (cell: Cell) => cell[0] < width && cell[1] < height && !taken.has(String(cell));
  const apart = (cell: Cell) => Math.hypot(cell[0] - x, cell[1] - y);
  return cellsIn({ x: 0, y: 0, width, height }).sort((one, other) => apart(one) - apart(other))
    .find((at) => cellsIn(boxOf({ ...view.creatures[id], at })!).every(free));
}

/** Asks for a cell for each of some creatures, or for one object. */
export function PlaceCreatures({ ids }: { ids: readonly string[] }) {
  const workspace = useWorkspace();
  const { view } = workspace;
  const [done, setDone] = useState(0);
  const [together, setTogether] = useState(false);
  const [id, ...rest] = ids.slice(done);
  const next = () => rest.length && !together ? setDone(done + 1) : workspace.showTool(undefined);
  const put = (target: string, at: Cell) => {
    const kind = target in view.creatures ? "creature" : "object";
    return workspace.send({ type: "edit", kind, target, set: { at } });
  };
  async function onCell(at: Cell) {
    if (!await put(id, at)) return;
    next();
    for (const other of together ? rest : []) {
      const room = other in workspace.view.creatures && roomNear(workspace.view, other, at);
      if (room && !await put(other, room)) break;
    }
  }
  useAim("tool", { onCell, chosenTargets: [id] });
  return (
    <MapTool title={`Place ${nameOf(view, id)}`}>
      <p role="status">Pick a cell for {nameOf(view, id)}.</p>
      {rest.length > 0 && (
        <div class="row">
          <Checkbox
            label={`Put the other ${rest.length} round it`}
            value={together}
            onChange={setTogether}
          />
          <Button small onClick={() => setDone(done + 1)}>Skip this one</Button>
        </div>
      )}
    </MapTool>
  );
}
