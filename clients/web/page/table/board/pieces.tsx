/** What stands on the map. Lengths are in `em`, and one `em` is one cell. */

import type { CreatureView, Thing } from "../../../client/wire.ts";
import { Icon, type IconName } from "../../ui/icons.tsx";
import { memo } from "../../ui/memo.ts";
import { describe, Face, HealthBar } from "../creature.tsx";
import { titleOf } from "../wording.ts";
import type { Aim } from "./aim.ts";
import { type Box, boxOf } from "./grid.ts";

export const THING_ICONS: Record<NonNullable<Thing["kind"]>, IconName> = {
  object: "flag",
  door: "door",
  container: "box",
  device: "settings",
  trap: "alert",
  item: "sword",
};

export function placed({ x, y, width, height }: Box) {
  return { translate: `${x}em ${y}em`, width: `${width}em`, height: `${height}em` };
}

/** The classes that say how a creature or object stands to the turn and to the aim. */
export function stateOf(id: string, active?: string, selected?: string, aim?: Aim): string {
  return [
    id === active && "active",
    id === selected && "selected",
    aim?.targets?.includes(id) && "target",
    aim?.chosenTargets?.includes(id) && "chosen",
  ].filter(Boolean).join(" ");
}

export const Token = memo(({ creature, state }: { creature: CreatureView; state: string }) => (
  <div
    class={`token size-${creature.size} ${creature.health} ${state}`}
    style={placed(boxOf(creature)!)}
    role="img"
    aria-label={describe(creature)}
    title={describe(creature)}
  >
    <Face creature={creature} />
    <HealthBar creature={creature} />
    {!!creature.effects?.length && <span class="token-effects">{creature.effects.length}</span>}
  </div>
));

export const Prop = memo(({ thing, state }: { thing: Thing; state: string }) => (
  <div
    class={`prop ${thing.hidden ? "unseen" : ""} ${thing.open ? "open" : ""} ${state}`}
    style={placed(boxOf({ at: thing.at, size: "medium" })!)}
    role="img"
    aria-label={titleOf(thing)}
    title={titleOf(thing)}
  >
    <span>
      <Icon name={THING_ICONS[thing.kind ?? "object"]} />
    </span>
  </div>
));
