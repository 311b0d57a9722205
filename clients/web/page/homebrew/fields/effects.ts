/** The fields of what an ability, an item or a trap does, and of the rolls that decide it. */

import type { Consequence } from "../../../client/wire.ts";
import type { Row } from "../../gm/record/row.ts";
import type { Glossary } from "../glossary.ts";
import { checkRow, saveRow } from "./checks.ts";
import { hitPointRows, reactingRows, timerRows } from "./effect-groups.ts";
import { whenRow } from "./when.ts";
import { zoneRows } from "./zones.ts";

/** Whose effects they are. Only a reaction can change a roll, and a trap has no user. */
export type Owner = "ability" | "reaction" | "trap";

export function manualRow(more: string): Row<"manual"> {
  return {
    key: "manual",
    label: "Left to the GM",
    hint: "What no rule carries out.",
    more,
    kind: "prose",
  };
}

export function effectsRow<const Key>(names: Glossary, key: Key, owner: Owner): Row<Key> {
  return { key, kind: "list", noun: "effect", rows: (effect) => effectRows(names, owner, effect) };
}

/** The lists that follow a roll, named for what happened at the table: a save that fails works. */
export function resultRows(
  names: Glossary,
  owner: Owner,
  more: string,
  { check }: Pick<Consequence, "check">,
): Row<"success" | "failure">[] {
  const [works, fails] = check?.save
    ? ["If the save fails", "If the save is made"]
    : ["On a success", "On a failure"];
  return [
    { ...effectsRow(names, "success", owner), label: works, more, beside: ["check"], needs: [] },
    { ...effectsRow(names, "failure", owner), label: fails, more, start: [{}], needs: ["check"] },
  ];
}

function effectRows(names: Glossary, owner: Owner, effect: Consequence): Row<keyof Consequence>[] {
  const [lasting, moving, other, rolls] = ["Lasting", "Moving", "Other", "Who and when"];
  const byUser = owner === "trap" ? { needs: [] } : {};
  const cells = { more: moving, kind: "number", min: 0, start: 1, ...byUser } as const;
  return [
    ...hitPointRows(names),
    { key: "condition", more: lasting, kind: "reference", options: names.conditions },
    { key: "summon", more: lasting, ...byUser, kind: "reference", options: names.creatures },
    {
      key: "count",
      label: "How many",
      more: lasting,
      beside: ["summon"],
      needs: [],
      placeholder: "1",
      kind: "amount",
    },
    ...timerRows(names, lasting),
    { key: "cure", label: "Cures", more: lasting, kind: "reference", options: names.conditions },
    { key: "push", label: "Push, in cells", ...cells },
    {
      key: "shifts",
      label: "Moves the zone of",
      hint: "The condition of one of its user’s zones.",
      more: moving,
      ...byUser,
      kind: "reference",
      options: names.conditions,
    },
    { key: "pull", label: "Pull, in cells", ...cells },
    { key: "teleport", label: "Teleport, in cells", ...cells },
    ...reactingRows(owner === "reaction"),
    {
      key: "does",
      label: "Makes other actions",
      wide: true,
      hint: "In order and at no cost, with commas between.",
      more: other,
      ...byUser,
      kind: "names",
      options: names.deeds,
    },
    { key: "fact", label: "Tells a fact", more: other, kind: "text" },
    {
      key: "ruling",
      label: "The GM rules",
      hint: "Shown when it is used.",
      more: other,
      kind: "prose",
    },
    {
      key: "pools",
      label: "Gives or takes points",
      hint: "Less than 0 takes them.",
      more: other,
      kind: "numbers",
      options: names.pools,
    },
    {
      key: "to",
      label: "Happens to",
      more: rolls,
      start: "self",
      ...byUser,
      kind: "one",
      options: [{ id: "target", label: "The target" }, { id: "self", label: "The user" }],
    },
    {
      key: "area",
      label: "Bursts, in cells",
      hint: "It befalls everyone else this near.",
      more: rolls,
      start: 1,
      kind: "number",
      min: 0,
    },
    {
      ...saveRow(names, "save_ends", owner !== "trap"),
      label: "A save each turn ends it",
      more: lasting,
      needs: ["condition"],
    },
    {
      ...effectsRow(names, "save_fails", owner),
      label: "Each time that save fails",
      more: lasting,
      needs: ["save_ends"],
      start: [{}],
    },
    {
      key: "zone",
      hint: "The ability’s area stays on the map.",
      more: lasting,
      start: { effects: [{}] },
      kind: "record",
      rows: () => [...zoneRows(names), {
        ...effectsRow(names, "effects", "ability"),
        label: "What it does",
      }],
    },
    whenRow(names, rolls),
    {
      ...owner === "trap" ? saveRow(names, "check", false) : checkRow(names, "check"),
      label: "A save or a roll",
      more: rolls,
    },
    ...resultRows(names, owner, rolls, effect),
  ];
}
