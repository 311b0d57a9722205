/** The fields of what an ability, an item or a trap does, and of the rolls that decide it. */

import type { Consequence, Zone } from "../../../client/wire.ts";
import type { Row } from "../../gm/record/row.ts";
import type { Glossary } from "../glossary.ts";
import { checkRow, saveRow } from "./checks.ts";
import { whenRow } from "./when.ts";

/** Whose effects they are. Only a reaction can change a roll, and a trap has no user. */
export type Owner = "ability" | "reaction" | "trap";

export const WHOM = [
  { id: "creature", label: "Anyone" },
  { id: "enemy", label: "An enemy" },
  { id: "ally", label: "An ally or the user" },
  { id: "self", label: "The user" },
];

/** What can end a condition. Each finishes a sentence about its bearer. */
export const HAPPENINGS = [
  { id: "moved", label: "Moves" },
  { id: "attacked", label: "Attacks" },
  { id: "cast", label: "Casts a spell" },
  { id: "damaged", label: "Is damaged" },
  { id: "betrayed", label: "Is harmed by the giver’s side" },
  { id: "healed", label: "Is healed" },
  { id: "short_rest", label: "Takes any rest" },
  { id: "rested", label: "Takes a long rest" },
  { id: "warded_off", label: "Is spared a condition by it" },
  { id: "used", label: "Uses it on a roll" },
];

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
  const [harm, lasting, moving] = ["Harm and help", "Lasting", "Moving"];
  const [other, rolls, reacting] = ["Other", "Who and when", "Reacting"];
  const byUser = owner === "trap" ? { needs: [] } : {};
  const inReaction = { more: reacting, needs: owner === "reaction" ? undefined : [] };
  const timed = ["condition", "zone", "summon"];
  const cells = { more: moving, kind: "number", min: 0, start: 1, ...byUser } as const;
  return [
    { key: "damage", placeholder: "2d6+1", more: harm, kind: "amount" },
    {
      key: "types",
      label: "Damage types",
      more: harm,
      beside: ["damage"],
      needs: [],
      kind: "names",
      options: names.types,
    },
    {
      key: "leaves",
      label: "Leaves at least, in HP",
      more: harm,
      needs: ["damage"],
      start: 1,
      kind: "number",
      min: 0,
    },
    { key: "heal", label: "Healing", placeholder: "1d8", more: harm, kind: "amount" },
    { key: "temp_hp", label: "Temporary HP", more: harm, kind: "amount" },
    {
      key: "max_hp",
      label: "Added to maximum HP",
      hint: "“-damage” drains it until a long rest.",
      more: harm,
      kind: "amount",
    },
    {
      key: "half",
      label: "Halved",
      more: harm,
      needs: ["damage", "heal", "temp_hp"],
      kind: "flag",
    },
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
    {
      key: "rounds",
      label: "For rounds",
      placeholder: "No timer",
      more: lasting,
      beside: timed,
      needs: [],
      kind: "number",
      min: 1,
    },
    {
      key: "minutes",
      label: "For minutes",
      more: lasting,
      needs: timed,
      start: 60,
      kind: "number",
      min: 0,
    },
    {
      key: "ends_on",
      label: "Ends early once its bearer",
      more: lasting,
      needs: timed,
      kind: "some",
      options: HAPPENINGS,
    },
    {
      key: "lasts_with",
      label: "Ends along with",
      more: lasting,
      needs: ["condition", "temp_hp"],
      kind: "reference",
      options: names.conditions,
    },
    {
      key: "outlasts",
      label: "Outlasts concentration",
      more: lasting,
      needs: ["condition"],
      kind: "flag",
    },
    {
      key: "until",
      label: "Ends as the turn",
      more: lasting,
      needs: timed,
      kind: "one",
      options: [{ id: "turn_start", label: "Starts" }, { id: "turn_end", label: "Ends" }],
    },
    {
      key: "timed_by",
      label: "Counting turns of",
      more: lasting,
      needs: ["condition"],
      kind: "one",
      options: [{ id: "user", label: "The user" }, { id: "bearer", label: "Its bearer" }],
    },
    {
      key: "level",
      hint: "Its stacks, or the DC to escape.",
      more: lasting,
      needs: ["condition"],
      kind: "amount",
    },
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
    {
      key: "add",
      label: "Add to the roll",
      hint: "Less than 0 takes away.",
      ...inReaction,
      kind: "amount",
    },
    {
      key: "reroll",
      label: "Roll again",
      ...inReaction,
      start: "new",
      kind: "one",
      options: [
        { id: "new", label: "Keep the new roll" },
        { id: "higher", label: "Keep the higher" },
        { id: "lower", label: "Keep the lower" },
      ],
    },
    {
      key: "outcome",
      label: "The roll counts as",
      ...inReaction,
      start: "success",
      kind: "one",
      options: ["success", "failure"],
    },
    { key: "reduce", label: "Reduces damage by", ...inReaction, kind: "amount" },
    { key: "cancel", label: "Cancels the action", ...inReaction, kind: "flag" },
    { key: "stay_at", label: "Stays up, with HP", ...inReaction, start: 1, kind: "amount" },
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
      rows: () => zoneRows(names),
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

function zoneRows(names: Glossary): Row<keyof Zone>[] {
  const more = "The zone";
  return [
    {
      key: "on",
      label: "Acts on a creature that",
      kind: "some",
      usual: ["enter", "turn_start"],
      options: [
        { id: "enter", label: "Enters it" },
        { id: "turn_start", label: "Starts a turn there" },
        { id: "turn_end", label: "Ends a turn there" },
      ],
    },
    { key: "affects", more, kind: "one", options: WHOM },
    {
      key: "condition",
      label: "Condition while inside",
      more,
      kind: "reference",
      options: names.conditions,
    },
    { key: "difficult", label: "Difficult ground", more, kind: "flag" },
    { key: "light", label: "Light, in cells", more, start: 4, kind: "number", min: 0 },
    { key: "speed", label: "Can be moved, in cells", more, start: 4, kind: "number", min: 0 },
    { key: "follows", label: "Moves with its user", more, kind: "flag" },
    {
      key: "sweeps",
      label: "Acts on those it moves onto",
      more,
      needs: ["follows"],
      kind: "flag",
      usual: true,
    },
    { ...effectsRow(names, "effects", "ability"), label: "What it does" },
  ];
}
