/** The fields of each kind of definition. A creature's own features are definitions too. */

import type { CreatureDefinition } from "../../../client/wire.ts";
import type { Fields } from "../../gm/edits.ts";
import type { Row, Start } from "../../gm/record/row.ts";
import { type Definition, titleOf } from "../../table/wording.ts";
import type { Glossary } from "../glossary.ts";
import { FEATURE_KINDS, type Kind, KINDS } from "../kinds.ts";
import { recipesFor } from "../recipes.ts";
import { abilityRows, POOL_ROWS } from "./abilities.ts";
import { conditionRows, resistanceRows } from "./conditions.ts";
import { gearRow, itemRows } from "./items.ts";
import { SIZES } from "./when.ts";

export const BOTS = [
  { id: "none", label: "A person" },
  { id: "sensible", label: "A sensible bot" },
  { id: "random", label: "A random bot" },
] as const;

/** With `isNew` the name is required, since the id will be made from it. */
export function definitionRows(names: Glossary, definition: Fields, isNew: boolean): Row[] {
  return [
    { key: "name", kind: "text", wide: true, required: isNew },
    { key: "text", label: "Rule text", placeholder: "What players read", kind: "prose" },
    ...ownRows(names, definition),
  ];
}

function ownRows(names: Glossary, definition: Fields): Row[] {
  switch (definition.kind as Kind) {
    case "condition":
    case "trait":
      return conditionRows(names);
    case "item":
      return itemRows(names);
    case "pool":
      return POOL_ROWS;
    case "creature":
      return creatureRows(names, definition);
    default:
      return abilityRows(names, definition as never);
  }
}

function creatureRows(names: Glossary, creature: Fields): Row<keyof CreatureDefinition>[] {
  const [body, table] = ["The creature", "At the table"];
  const models = names.creatures.filter(({ id }) => id !== creature.id);
  return [
    {
      key: "hp",
      label: "Hit points",
      placeholder: "11, or 2d8+2",
      required: !creature.like,
      kind: "amount",
    },
    {
      key: "like",
      label: "Based on",
      kind: "one",
      options: [{ id: "", label: "Nothing" }, ...models],
    },
    { key: "size", kind: "one", options: SIZES },
    { key: "max_hp", label: "Maximum HP", more: body, kind: "number", min: 0 },
    { key: "temp_hp", label: "Temporary HP", more: body, kind: "number", min: 0 },
    { key: "traits", more: body, kind: "names", options: names.traits },
    ...resistanceRows(names, body),
    {
      key: "abilities",
      label: "Shared abilities",
      more: body,
      kind: "names",
      options: names.abilities,
    },
    {
      key: "conditions",
      label: "Starts with",
      more: table,
      kind: "names",
      options: names.conditions,
    },
    { key: "side", more: table, kind: "text", suggestions: ["party", "foes"] },
    { key: "group", more: table, kind: "text" },
    { key: "player", more: table, kind: "text" },
    { key: "bot", label: "Played by", more: table, kind: "one", options: BOTS },
    { key: "initiative", more: table, kind: "number", decimal: true },
    { key: "hidden", label: "Hidden from players", more: table, kind: "flag" },
    { key: "stats", kind: "numbers", options: names.stats, open: "stat", sparse: true },
    { key: "pools", more: body, kind: "numbers", options: names.pools, open: "pool" },
    gearRow(names, "Gear"),
    featuresRow(names),
    { key: "notes", more: table, kind: "prose" },
  ];
}

export function featuresRow(names: Glossary): Row<"features"> {
  const blanks = FEATURE_KINDS.map((kind): Start => ({
    group: "From nothing",
    label: KINDS[kind],
    entries: () => [{ kind }],
  }));
  const recipes = recipesFor(names.rules)
    .filter(({ definitions }) => definitions.every(({ kind }) => FEATURE_KINDS.includes(kind)))
    .map(({ group, title, definitions: [{ id: _, ...main }, ...needed] }): Start => ({
      group,
      label: title,
      entries: (present) => [
        main,
        ...needed.filter(({ id }) => !present.some((each) => each.id === id)).map((it) => ({
          ...it,
        })),
      ],
    }));
  return {
    key: "features",
    label: "Its own abilities and traits",
    kind: "list",
    noun: "feature",
    rows: (feature) => definitionRows(names, feature, !feature.id),
    summary: ({ id = "", name, kind }: Definition) =>
      [titleOf({ id, name }), KINDS[kind]].filter(Boolean).join(" · "),
    starts: [...blanks, ...recipes],
  };
}
