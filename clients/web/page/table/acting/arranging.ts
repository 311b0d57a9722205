/** Where each action goes in the list. Nothing here depends on what is available. */

import type { ActionOption } from "../../../client/wire.ts";

/** The first action with each of these tags stays out of the fold. */
const STAPLES = ["attack", "move", "defend", "attempt"];
/** Outside a fight, every action with one of these tags or ids leads the list, in this order. */
const FOR_EXPLORING = [
  "search",
  "observe",
  "investigate",
  "rest",
  "attempt",
  "operate",
  "use_item",
  "unlock",
  "hide",
];

/** Tells apart the variants of one action, which share its id. */
export function keyOf({ id, given }: ActionOption): string {
  return given ? `${id} ${JSON.stringify(given)}` : id;
}

export function withVariants(actions: readonly ActionOption[]): ActionOption[] {
  return actions.flatMap((action) => [...action.variants ?? [], action]);
}

export function hasTag({ id, tags }: ActionOption, tag: string): boolean {
  return id === tag || !!tags?.includes(tag);
}

/**
 * Favourites, then the creature's own weapons, spells and abilities, then the staples. For one that
 * is `exploring`, moving, looking and handling things come first, and what harms foes last. In a
 * fight, what goes with a rest is folded away.
 */
export function arrange(
  actions: readonly ActionOption[],
  pinned: readonly string[] = [],
  exploring = false,
) {
  const all = withVariants(actions);
  const favourites = pinned.flatMap((key) => all.filter((each) => keyOf(each) === key));
  const own = all.filter(({ own }) => own);
  const general = (tag: string) => actions.filter((each) => !each.own && hasTag(each, tag));
  const staple = (tag: string) => general(tag).slice(0, 1).filter((each) => !each.variants?.length);
  // The system's attack is only an unarmed strike to one whose own actions are its weapons.
  const isArmed = own.some((each) => hasTag(each, "weapon"));
  const staples = STAPLES.filter((tag) => !(isArmed && tag === "attack"));
  const usual = exploring
    ? [
      ...staple("move"),
      ...FOR_EXPLORING.flatMap(general),
      ...own.filter(({ meant_for }) => meant_for !== "foes"),
      ...own,
    ]
    : [...own.filter((each) => !hasTag(each, "rest")), ...staples.flatMap(staple)];
  const front = new Set([...favourites, ...usual]);
  return { front: [...front], folded: all.filter((each) => !front.has(each)) };
}
