/** The fields of conditions and traits. */

import type { Condition, RollModifier } from "../../../client/wire.ts";
import type { Row } from "../../gm/record/row.ts";
import { type Glossary, words } from "../glossary.ts";
import { HAPPENINGS, WHOM } from "./choices.ts";
import { effectsRow, manualRow } from "./effects.ts";
import { AMOUNTS } from "./notations.ts";
import { whenRow } from "./when.ts";

type Lists = "resistances" | "immunities" | "vulnerabilities";

/** The three lists, which creatures have too. */
export function resistanceRows(names: Glossary, more?: string): Row<Lists>[] {
  const options = [...names.types, ...words(["all"])];
  const shared = { more, kind: "names", options } as const;
  return [
    { ...shared, key: "resistances", label: "Resists", hint: "Takes half of these types." },
    {
      ...shared,
      key: "immunities",
      label: "Immune to",
      hint: "Types of damage, and conditions.",
      options: [...options, ...names.conditions],
    },
    { ...shared, key: "vulnerabilities", label: "Vulnerable to", hint: "Takes double of these." },
  ];
}

function modifierRows(names: Glossary): Row<keyof RollModifier>[] {
  const more = "The change";
  return [
    {
      key: "tags",
      label: "On rolls tagged",
      placeholder: "Every roll",
      kind: "names",
      options: [...names.tags, ...words(names.stats.map(({ id }) => id))],
    },
    { key: "bonus", hint: "Less than 0 is a penalty.", more, start: 1, kind: "number" },
    { key: "add", label: "Dice or a stat to add", placeholder: "1d4", more, kind: "amount" },
    {
      key: "advantage",
      hint: "Less than 0 is disadvantage.",
      more,
      start: 1,
      kind: "number",
      min: -5,
      max: 5,
    },
    { key: "maximum", label: "Dice count as their highest", more, kind: "flag" },
    { key: "types", label: "As damage of type", more, kind: "names", options: names.types },
    { key: "incoming", label: "Rolls aimed at it", more: "Which rolls", kind: "flag" },
    whenRow(names, "Which rolls"),
  ];
}

export function conditionRows(names: Glossary): Row<keyof Condition>[] {
  const [numbers, harm, acting, other] = ["Numbers", "Damage", "Acting", "Other"];
  return [
    ...resistanceRows(names, harm),
    { key: "damage", label: "Damage each turn", more: harm, kind: "amount" },
    {
      key: "types",
      label: "Of type",
      more: harm,
      beside: ["damage"],
      needs: [],
      kind: "names",
      options: names.types,
    },
    {
      key: "evades",
      label: "Evades on saves with",
      hint: "A save for half damage leaves none, or half if it fails.",
      more: harm,
      kind: "names",
      options: names.stats,
    },
    {
      key: "prevents",
      placeholder: "move, reaction",
      more: acting,
      kind: "names",
      options: words(["action", "reaction", "move", "attack", "spell", "healing", "temp_hp"]),
    },
    { key: "skips_turn", label: "Skips its turns", more: acting, kind: "flag" },
    {
      key: "abilities",
      label: "Grants abilities",
      more: acting,
      kind: "names",
      options: names.abilities,
    },
    { key: "tags", label: "Tags its attacks", placeholder: "magical", more: acting, kind: "names" },
    {
      key: "aura",
      label: "Aura, in cells",
      hint: "Its rules apply to those this near.",
      more: other,
      start: 2,
      kind: "number",
      min: 0,
    },
    {
      key: "affects",
      label: "The aura affects",
      more: other,
      beside: ["aura"],
      needs: [],
      kind: "one",
      options: [{ id: "ally", label: "Allies" }, ...WHOM.filter(({ id }) => id !== "ally")],
    },
    { key: "secret", hint: "Players do not see it on foes.", more: other, kind: "flag" },
    {
      key: "unlisted",
      label: "Shown to nobody",
      hint: "It is only a mark for other rules to test.",
      more: other,
      kind: "flag",
    },
    {
      key: "includes",
      label: "Counts as",
      hint: "Other conditions, with their rules.",
      more: other,
      kind: "names",
      options: names.conditions,
    },
    {
      key: "levels",
      label: "Stacks up to",
      more: other,
      start: 3,
      kind: "number",
      min: 0,
      max: 100,
    },
    {
      key: "level_name",
      label: "Its level is called",
      hint: "Such as escape DC.",
      more: other,
      kind: "text",
    },
    manualRow(other),
    {
      key: "until",
      label: "Ends once its bearer",
      more: other,
      kind: "some",
      options: HAPPENINGS,
    },
    {
      key: "modifiers",
      label: "Changes to rolls",
      more: numbers,
      start: [{ bonus: 1 }],
      kind: "list",
      noun: "change",
      rows: modifierRows(names),
    },
    {
      key: "stats",
      label: "Added to stats",
      more: numbers,
      kind: "numbers",
      options: names.stats,
      open: "stat",
      sparse: true,
    },
    {
      key: "at_least",
      label: "Stats raised to at least",
      hint: "One a line.",
      placeholder: "armor: 3",
      more: numbers,
      ...AMOUNTS,
    },
    {
      key: "on",
      label: "Acts on its bearer as",
      more: harm,
      beside: ["effects"],
      needs: [],
      kind: "some",
      usual: ["turn_start"],
      options: [
        { id: "turn_start", label: "Its turn starts" },
        { id: "turn_end", label: "Its turn ends" },
        { id: "hurt", label: "It is hurt" },
        { id: "struck", label: "It is hit (acts on the attacker)" },
        { id: "ends", label: "This ends" },
      ],
    },
    {
      ...effectsRow(names, "effects", "ability"),
      label: "What befalls its bearer",
      more: harm,
      start: [{}],
    },
    whenRow(names, other),
  ];
}
