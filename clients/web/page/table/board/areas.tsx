/** Patches of cells on the map: the zones that lie there, and what an aim would cover. */

import type { View, ZoneView } from "../../../client/wire.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { memo } from "../../ui/memo.ts";
import { nameOf } from "../wording.ts";
import type { Aim } from "./aim.ts";
import { boxOf, type Cell, same } from "./grid.ts";
import { placed } from "./pieces.tsx";
import { Sketch } from "./tool.tsx";

/** The edges that have one of the cells on one side only, as an SVG path. */
function outline(cells: readonly Cell[]): string {
  const inside = new Set(cells.map(String));
  const edge = (x: number, y: number, path: string) => inside.has(`${x},${y}`) ? "" : path;
  return cells.map(([x, y]) =>
    edge(x, y - 1, `M${x} ${y}h1`) + edge(x, y + 1, `M${x} ${y + 1}h1`) +
    edge(x - 1, y, `M${x} ${y}v1`) + edge(x + 1, y, `M${x + 1} ${y}v1`)
  ).join("");
}

const Patch = memo(({ cells, kind }: { cells: readonly Cell[]; kind: string }) => {
  const edge = outline(cells);
  return (
    <Sketch class={`patch ${kind}`}>
      <path class="patch-fill" d={cells.map(([x, y]) => `M${x} ${y}h1v1h-1z`).join("")} />
      <path class="rim" d={edge} />
      <path class="patch-edge" d={edge} />
    </Sketch>
  );
});

/** The ids of the zones that cover a cell. */
export function zonesAt(view: View, cell: Cell): string[] {
  const zones = Object.entries(view.zones ?? {});
  return zones.filter(([, { cells }]) => cells.some((c) => same(c, cell))).map(([id]) => id);
}

/** Each zone has its name on its top edge. Names that would share a place are stacked. */
export function Zones({ view, marked }: { view: View; marked: readonly string[] }) {
  const named = new Map<string, number>();
  return (
    <>
      {Object.entries(view.zones ?? {}).map(([id, { name, cells }]) => {
        if (!cells.length) return null;
        const y = Math.min(...cells.map((cell) => cell[1]));
        const xs = cells.filter((cell) => cell[1] === y).map(([x]) => x);
        const x = (Math.min(...xs) + Math.max(...xs) + 1) / 2;
        const below = named.get(`${x},${y}`) ?? 0;
        named.set(`${x},${y}`, below + 1);
        const top = Math.max(y, 0.2) + below * 0.45;
        return (
          <div key={id} class="zone" role="img" aria-label={`Zone: ${name}`}>
            <Patch cells={cells} kind={marked.includes(id) ? "lasting marked" : "lasting"} />
            <div class="zone-name" style={{ left: `${x}em`, top: `${top}em` }}>
              <bdi>{name}</bdi>
            </div>
          </div>
        );
      })}
    </>
  );
}

/** The cells that an aim would cover, and how often each creature has been picked. */
export function Aimed({ view, aim }: { view: View; aim: Aim }) {
  const picked = Map.groupBy(aim.chosenTargets ?? [], String);
  return (
    <>
      {aim.covered && <Patch cells={aim.covered} kind="aimed" />}
      {aim.hovered && <Patch cells={aim.hovered} kind="hovered" />}
      {[...picked].map(([id, { length }]) => {
        const box = length > 1 && view.creatures[id] && boxOf(view.creatures[id]);
        return box && (
          <div key={id} class="map-times" style={placed(box)} aria-hidden="true">
            <span>×{length}</span>
          </div>
        );
      })}
    </>
  );
}

/** What is known of a zone besides its name. */
export function zoneText(view: View, { source, difficult }: ZoneView): string {
  return [source && `Laid by ${nameOf(view, source)}.`, difficult && "Difficult ground."]
    .filter(Boolean).join(" ");
}

export function EndZone({ name, onEnd }: { name: string; onEnd: () => void }) {
  return <Button small aria-label={`End ${name}`} onClick={onEnd}>End it</Button>;
}

interface ZoneNoteProps {
  view: View;
  ids: readonly string[];
  low: boolean;
  onEnd?: (id: string) => void;
  onClose: () => void;
}

/** Tells of the zones in a cell that was tapped. */
export function ZoneNote({ view, ids, low, onEnd, onClose }: ZoneNoteProps) {
  return (
    <div class={`map-note zones ${low ? "low" : ""}`} role="group" aria-label="Zones here">
      <ul>
        {ids.map((id) => (
          <li key={id} class="row">
            <p class="grow">
              <b>{view.zones![id].name}</b> {zoneText(view, view.zones![id])}
            </p>
            {onEnd && <EndZone name={view.zones![id].name} onEnd={() => onEnd(id)} />}
          </li>
        ))}
      </ul>
      <IconButton small icon="close" label="Close" onClick={onClose} />
    </div>
  );
}
