/** The stats, pools and sizes of number that suit a rule system, read from what it says of itself. */

import type { Check, SystemEntry } from "../../client/wire.ts";

export type Terms = ReturnType<typeof termsOf>;

export function termsOf(rules?: SystemEntry) {
  const customs = rules?.customs ?? {};
  /** A system that names no stat for a job gets its first. */
  const first = rules?.stats[0] ?? "agility";
  const nimble = customs.dodging ?? first;
  const weapon = Object.values(rules?.gear ?? {}).find(({ damage }) => damage);
  const isFlat = typeof weapon?.damage === "number";
  const hasSlots = !!rules?.slots?.length;
  const dc = 12;
  return {
    nimble,
    tough: customs.enduring ?? first,
    wilful: customs.willing ?? first,
    aim: customs.aim ?? nimble,
    defence: customs.defence ?? nimble,
    dc,
    rollsToHit: customs.rolls_to_hit ?? true,
    mana: customs.mana,
    bigCost: customs.big_cost ?? 2,
    hasSlots,
    /** A spell's level, where that decides which slot it takes. */
    level: (level: number) => hasSlots ? { level } : {},
    /** A kind of creature that it comes with. */
    creature: Object.keys(rules?.creatures ?? {})[0] as string | undefined,
    /** A save against the user's own DC, if creatures have one. */
    save: (save: string): Check => customs.save_dc ? { save, stat: customs.save_dc } : { save, dc },
    /** Damage or healing that is worth about so many blows of a light weapon. */
    blows: (count: number | string) =>
      isFlat ? count : `${typeof count === "number" ? count : `(${count})`}d6`,
  };
}
