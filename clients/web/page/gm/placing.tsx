import { useState } from "preact/hooks";
import type { Cell } from "../table/board/grid.ts";
import { lineUp } from "../table/creature.tsx";
import { type Desk, useAim, useDesk } from "../table/desk.ts";
import { nameOf } from "../table/wording.ts";
import { Button } from "../ui/button.tsx";
import { MapTool } from "./frames.tsx";

export function hasGrid({ view, rules }: Desk): boolean {
  return !!view.map && rules?.board !== "melees";
}

export function unplaced(desk: Desk): string[] {
  const { view } = desk;
  return hasGrid(desk) ? lineUp(view).filter((id) => !view.creatures[id].at) : [];
}

/** Asks for a cell for each of some creatures or objects in turn. */
export function PlaceCreatures({ ids }: { ids: readonly string[] }) {
  const desk = useDesk();
  const { view } = desk;
  const [done, setDone] = useState<string[]>([]);
  const [id, ...rest] = ids.filter((id) => !done.includes(id));
  function next() {
    if (rest.length) setDone([...done, id]);
    else desk.take(undefined);
  }
  async function onCell(at: Cell) {
    const thing = view.objects?.[id];
    const moved = await desk.send(
      thing
        ? { type: "place", objects: [{ ...thing, at }] }
        : { type: "adjust", creature: id, set: { at } },
    );
    if (moved) next();
  }
  useAim("tool", { onCell, chosenTargets: [id] });
  return (
    <MapTool title={`Place ${nameOf(view, id)}`}>
      <div class="row">
        <p class="grow" role="status">
          Pick a cell for {nameOf(view, id)}.{rest.length > 0 && ` ${rest.length} more to place.`}
        </p>
        {rest.length > 0 && <Button small onClick={next}>Skip</Button>}
      </div>
    </MapTool>
  );
}
