/** Where each action goes in the list. Nothing here depends on what is available. */

import type { ActionOption } from "../../../client/wire.ts";

/** The first action with each of these tags stays out of the fold. */
const STAPLES = ["attack", "move", "defend"];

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

/** Favourites, then the creature's own weapons, spells and abilities, then the staples. */
export function arrange(actions: readonly ActionOption[], pinned: readonly string[] = []) {
  const all = withVariants(actions);
  const favourites = pinned.flatMap((key) => all.filter((each) => keyOf(each) === key));
  const staples = STAPLES
    .flatMap((tag) => actions.find((each) => !each.own && hasTag(each, tag)) ?? [])
    .filter(({ variants }) => !variants?.length);
  const front = new Set([...favourites, ...all.filter(({ own }) => own), ...staples]);
  return { front: [...front], folded: all.filter((each) => !front.has(each)) };
}
