/** The small parts that show a creature wherever it appears. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { CreatureView, EffectView, PoolEntry, SystemEntry } from "../../client/wire.ts";
import { Icon } from "../ui/icons.tsx";
import { type Pictures, usePortrait } from "./pictures/pictures.ts";
import { canHold, capitalised, initials, poolName, titled, titleOf } from "./wording.ts";

/** How full to draw the bar of a creature whose numbers are not known. */
const SHARE = { unhurt: 1, hurt: 0.75, bloodied: 0.5, critical: 0.2, down: 0 };
const MOST_PIPS = 6;
const MOST_WHILE_WAITING = 2;

function sideClass(side: string): string {
  if (side === "party" || side === "foes") return `side-${side}`;
  return `side-other-${[...side].reduce((sum, letter) => sum + letter.codePointAt(0)!, 0) % 3}`;
}

/** Where faces get their portraits. Without it, they show initials. */
export const Portraits = createContext<Pictures | undefined>(undefined);

/** The party is round and everyone else is square, so colour is not the only sign of a side. */
export function Face({ creature }: { creature: CreatureView }) {
  const portrait = usePortrait(useContext(Portraits), creature.portrait);
  const state = `${creature.health === "down" ? "down" : ""} ${creature.hidden ? "unseen" : ""}`;
  const number = creature.name.match(/\s(\d{1,3})$/)?.[1];
  return (
    <span class={`face ${sideClass(creature.side)} ${state}`} aria-hidden="true">
      {portrait ? <img src={portrait} alt="" draggable={false} /> : initials(creature.name)}
      {portrait && number && <small>{number}</small>}
    </span>
  );
}

export function healthText({ hp, max_hp, temp_hp, health }: CreatureView): string {
  if (hp === undefined) return titled(health);
  return `${hp}${max_hp === undefined ? "" : `/${max_hp}`}${temp_hp ? ` +${temp_hp}` : ""} HP`;
}

export function HealthBar({ creature: { hp, max_hp, health } }: { creature: CreatureView }) {
  const share = hp !== undefined && max_hp ? Math.min(1, Math.max(0, hp / max_hp)) : SHARE[health];
  return (
    <span class={`health ${health}`} aria-hidden="true">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

/** What the server has worked out of each creature's pools. A replay has none of it. */
export const KnownPools = createContext<Record<string, Record<string, PoolEntry>>>({});

interface PoolsProps {
  id?: string;
  creature: CreatureView;
  rules?: SystemEntry;
  pips?: boolean;
  /** Whether it is in no fight, where the pools that turns refill mean nothing. */
  exploring?: boolean;
  /** Whether it is waiting for its turn. A long list of what it will have then is left out. */
  waiting?: boolean;
}

/** A pool that homebrew defines is shown with its maximum. Everyone knows those of the system's. */
export function Pools({ id = "", creature, rules, pips, exploring, waiting }: PoolsProps) {
  const known = useContext(KnownPools)[id] ?? {};
  const forItsTurn = rules?.own_turn_pools ?? [];
  const isBrief = waiting && forItsTurn.length > MOST_WHILE_WAITING;
  const slots = (rules?.slots ?? []).map((pool) => creature.pools?.[pool] ?? 0);
  const highest = (rules?.slots ?? [])
    .findLastIndex((pool, place) => slots[place] || canHold(creature, pool, rules));
  return (
    <>
      {Object.entries(creature.pools ?? {}).map(([pool, left]) => {
        if (rules?.slots?.includes(pool) || (isBrief && forItsTurn.includes(pool))) return null;
        if ((exploring ? rules?.turn_pools : rules?.rest_pools)?.includes(pool)) return null;
        const { label, maximum, defined } = known[pool] ?? {};
        const most = defined ? maximum ?? undefined : undefined;
        if (!left && !defined && !canHold(creature, pool, rules)) return null;
        return (
          <span key={pool} class="pool">
            {pips && <Pips left={left} />}
            <span>
              <b>{left}</b>
              {most !== undefined && `/${most}`}{" "}
              {defined ? capitalised(label) : poolName(pool, rules, left)}
            </span>
          </span>
        );
      })}
      {creature.pools && highest >= 0 && (
        <span class="pool slots" title="Spell slots left, from level 1 up">
          Slots <b>{slots.slice(0, highest + 1).join("/")}</b>
        </span>
      )}
    </>
  );
}

/** A mark for each point that is left and, given `most`, a hollow one for each that is spent. */
export function Pips({ left, most = left }: { left: number; most?: number }) {
  const length = Math.max(left, most);
  if (!length || length > MOST_PIPS) return null;
  return (
    <span class="pips" aria-hidden="true">
      {Array.from({ length }, (_, n) => <span key={n} class={n < left ? undefined : "spent"} />)}
    </span>
  );
}

export function effectName({ name, label }: EffectView): string {
  return titleOf({ id: name, name: label });
}

export function Marks({ creature }: { creature: CreatureView }) {
  return (
    <>
      {creature.hidden && (
        <span class="badge">
          <Icon name="eyeOff" />Hidden
        </span>
      )}
      {creature.bot && creature.bot !== "none" && (
        <span class="badge">
          <Icon name="bot" />Bot
        </span>
      )}
      {creature.effects?.map((effect) => (
        <span key={effect.id} class="badge tone-arcane" title={effect.ends}>
          {effectName(effect)}
        </span>
      ))}
    </>
  );
}

export function describe(creature: CreatureView): string {
  const marks = [...creature.hidden ? ["hidden"] : [], ...(creature.effects ?? []).map(effectName)];
  return [creature.name, creature.side, healthText(creature), ...marks].join(", ");
}

/** Every creature: those in the turn order, then those who take no part in the fight. */
export function lineUp(view: { order: string[]; creatures: Record<string, CreatureView> }) {
  const ordered = view.order.filter((id) => id in view.creatures);
  return [...new Set([...ordered, ...Object.keys(view.creatures)])];
}
