import type { MapView, SystemEntry } from "../../../client/wire.ts";
import { dark } from "../../ui/theme.tsx";
import { lengthOf } from "../wording.ts";
import { TERRAINS } from "./ground.ts";

export function Legend({ map, rules }: { map: MapView; rules?: SystemEntry }) {
  return (
    <ul class="map-legend" aria-label="Map key">
      {lengthOf(1, rules) && <li>1 cell = {lengthOf(1, rules)}</li>}
      {TERRAINS.filter(({ id }) => map[id].length).map((terrain) => (
        <li key={terrain.id}>
          <Swatch terrain={terrain} /> {terrain.label}
        </li>
      ))}
    </ul>
  );
}

export function Swatch({ terrain }: { terrain: (typeof TERRAINS)[number] }) {
  return (
    <svg class="swatch" viewBox="0 0 24 24" aria-hidden="true">
      <rect width="24" height="24" fill={terrain.fill[Number(dark.value)]} stroke="none" />
      <path d={terrain.motif} />
    </svg>
  );
}
