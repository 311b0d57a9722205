/** Fields that are quicker to type as a few lines than to build from controls. */

import type { ActionDefinition, Condition } from "../../../client/wire.ts";
import { unlessEmpty } from "../../gm/record/row.ts";
import { amountOf } from "../../gm/record/values.tsx";

function split(text: string, joint: string | RegExp): string[] {
  return text.split(joint).map((each) => each.trim()).filter(Boolean);
}

/** A routine a line, as in `bite, claw or spear`. */
export const ROUTINES = {
  kind: "notation",
  read: (text: string) =>
    unlessEmpty(
      split(text, "\n").map((line) =>
        split(line, ",").map((place) => split(place, /\sor\s/))
          .map((names) => names.length === 1 ? names[0] : names)
      ),
    ),
  write: (routines: ActionDefinition["routines"] = []) =>
    routines.map((places) => places.map((each) => [each].flat().join(" or ")).join(", "))
      .join("\n"),
} as const;

/** A stat a line, as in `ac: 13+dex_mod`. */
export const AMOUNTS = {
  kind: "notation",
  read: (text: string) =>
    unlessEmpty(Object.fromEntries(
      split(text, "\n").map((line) => {
        const [stat, amount = ""] = split(line, ":");
        return [stat ?? "", amountOf(amount)];
      }),
    )),
  write: (amounts: Condition["at_least"] = {}) =>
    Object.entries(amounts).map(([stat, amount]) => `${stat}: ${amount}`).join("\n"),
} as const;
