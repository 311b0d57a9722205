/** A token that is being dragged, and what dropping it would come to. */

import type { ComponentChildren } from "preact";
import type { MovePreview, SystemEntry, View } from "../../../client/wire.ts";
import { costText, nameOf, someOf } from "../wording.ts";
import { boxOf, type Cell, holds, same } from "./grid.ts";

export interface Carried {
  id: string;
  to: Cell;
}

/** What a drop would do. An `ordinary` one just goes, and a `risky` one is confirmed first. */
export interface Verdict {
  kind: "ordinary" | "risky" | "refused" | "unknown";
  title: string;
  warning?: string;
  path?: readonly Cell[];
  provoked?: readonly string[];
  zones?: readonly string[];
}

/** How the map tells of a dragged token, and what it is to draw for it. */
export interface Carrier {
  mayCarry(id: string, byTouch: boolean): boolean;
  carry(carried: Carried): void;
  drop(): void;
  cancel(): void;
  shown?: Carried & Verdict;
  /** Shown over the map, away from where the token would land. */
  note?: ComponentChildren;
  /** Shown beside the zoom buttons. */
  buttons?: ComponentChildren;
}

export function judgeMove(
  preview: MovePreview,
  to: Cell,
  view: View,
  rules?: SystemEntry,
): Verdict {
  const { name, length, cost, path = [], provokes = [], why_not } = preview;
  if (why_not) return { kind: "refused", title: why_not.message };
  const reactions = [...new Set(provokes.map(({ reaction }) => reaction))].map((reaction) => {
    const takers = provokes.filter((each) => each.reaction === reaction);
    return `${
      someOf(takers.map(({ creature }) => nameOf(view, creature)))
    } may react: ${reaction}.`;
  });
  const short = !same(path.at(-1), to) && "It stops short.";
  const isSpecial = preview.action !== usualMove(rules) && "An ordinary move will not get there.";
  const warning = [isSpecial, ...reactions, entering(preview, view), short].filter(Boolean).join(
    " ",
  );
  return {
    kind: warning ? "risky" : "ordinary",
    title: `${name} ${length} · ${costText(cost, rules) || "Free"}`,
    warning,
    path,
    provoked: provokes.map(({ creature }) => creature),
    zones: preview.zones,
  };
}

/** Names the zones that a move would enter, if there are any. */
export function entering({ zones = [] }: MovePreview, view: View): string {
  const names = zones.flatMap((id) => view.zones?.[id]?.name ?? []);
  return names.length ? `It enters ${someOf(names)}.` : "";
}

/** The GM may put a token anywhere, but is warned of what nothing could stand in. */
export function judgePlacing({ id, to }: Carried, view: View): Verdict {
  const { name, size } = view.creatures[id];
  const box = boxOf({ at: to, size })!;
  const solid = Object.values(view.objects ?? {}).find(({ at, kind, solid, open }) =>
    at && (solid || kind === "door") && !open && holds(box, at)
  );
  const inWall = view.map?.walls.some((cell) => holds(box, cell));
  const obstacle = inWall ? "a wall" : solid && nameOf(view, solid.id);
  const warning = obstacle && `That is inside ${obstacle}.`;
  return { kind: warning ? "risky" : "ordinary", title: `Place ${name}`, warning };
}

/** The action to send when the server cannot be asked which is best. */
export function usualMove(rules?: SystemEntry): string | undefined {
  const moves = Object.entries(rules?.actions ?? {})
    .filter(([, action]) => action.tags?.includes("move") && action.arguments?.includes("to"))
    .map(([id]) => id);
  return moves.includes("move") ? "move" : moves[0];
}
