/** The fields of the roll that decides an ability or one of its effects. */

import type { Check } from "../../../client/wire.ts";
import type { Row, Variant } from "../../gm/record/row.ts";
import type { Glossary } from "../glossary.ts";
import { termsOf } from "../terms.ts";
import { whenRow } from "./when.ts";

const MORE = "The roll";
const PLUS: Row<keyof Check> = {
  key: "plus",
  label: "Harder by",
  hint: "A number, or an amount such as “damage”.",
  more: MORE,
  kind: "amount",
};

function leanings(names: Glossary): Row<keyof Check>[] {
  return [
    { ...whenRow(names, MORE), key: "advantage", label: "With advantage if" },
    { ...whenRow(names, MORE), key: "disadvantage", label: "With disadvantage if" },
  ];
}

function userStat(names: Glossary, label: string): Row {
  return { key: "stat", label, kind: "one", options: [{ id: "", label: "None" }, ...names.stats] };
}

/** A save, where no other kind of roll can be. Without a user, its DC is a number. */
export function saveRow<const Key>(names: Glossary, key: Key, hasUser: boolean) {
  const { save, nimble, dc } = termsOf(names.rules);
  const rows: Row[] = [
    { key: "save", label: "Saves with", kind: "one", options: names.stats },
    { key: "dc", label: "DC", kind: "number" },
    ...hasUser ? [userStat(names, "Or the user’s stat")] : [],
    PLUS,
    ...leanings(names),
  ];
  const start = hasUser ? { ...save(nimble) } : { save: nimble, dc };
  return { key, kind: "record", rows, start } satisfies Row<Key>;
}

export function checkRow<const Key>(names: Glossary, key: Key): Row<Key> {
  const terms = termsOf(names.rules);
  const { rows, start } = saveRow(names, key, true);
  const stat = userStat(names, "User’s stat");
  const dc: Row = { key: "dc", label: "DC", kind: "number" };
  const bonus: Row = { key: "bonus", label: "Bonus to the roll", kind: "number" };
  const rest = [PLUS, ...leanings(names)];
  const variants: Variant[] = [
    { id: "save", label: "A save", start, rows },
    {
      id: "defence",
      label: "Against a defence",
      start: { stat: terms.aim, defence: terms.defence },
      rows: [stat, bonus, { key: "defence", kind: "reference", options: names.stats }, ...rest],
    },
    {
      id: "dc",
      label: "Against a DC",
      start: { stat: terms.aim, dc: terms.dc },
      rows: [stat, bonus, dc, ...rest],
    },
    {
      id: "against",
      label: "A contest",
      start: { stat: terms.tough, against: [terms.tough] },
      rows: [stat, {
        key: "against",
        label: "Target’s stats",
        kind: "names",
        options: names.stats,
      }, ...leanings(names)],
    },
  ];
  return { key, start, kind: "variants", chooser: "Kind of roll", variants };
}
