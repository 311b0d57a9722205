/** The fields of the records that several of the GM's forms share. */

import type { Consequence, CreatureSpec, Item } from "../../client/wire.ts";
import type { Workspace } from "../table/workspace.ts";
import { seatsOf } from "../table/status.tsx";
import { ABILITIES, type Definition, homebrewOf, titleOf } from "../table/wording.ts";
import type { Option } from "../ui/fields.tsx";
import { optionsOf, type Row } from "./record.tsx";

type Keyed<Shape> = Row<keyof Shape & string>;

export const SIZES = ["medium", "tiny", "small", "large", "huge", "gargantuan"];
export const BOTS = [
  { id: "none", label: "A person" },
  { id: "sensible", label: "A sensible bot" },
  { id: "random", label: "A random bot" },
] as const;

/** An id in the style of the built-in ones, for something that the GM has only named. */
export function idFrom(name: string, taken: readonly string[] = []): string {
  const base = name.trim().toLowerCase().replaceAll(/\s+/g, "_").slice(0, 70);
  let id = base;
  for (let count = 2; taken.includes(id); count++) id = `${base}_${count}`;
  return id;
}

/** An id for a new item, made from its name or from the item that it is based on. */
export function itemId({ name, like }: Partial<Item>, taken: readonly string[] = []): string {
  return idFrom(name || like || "item", taken);
}

export function withIds(items: readonly (Item | string)[] = []): Item[] {
  const taken: string[] = [];
  return (items as Item[]).map((item) => {
    const id = itemId(item, taken);
    taken.push(id);
    return { ...item, id };
  });
}

export function defined({ view }: Workspace, ...kinds: Definition["kind"][]): Option[] {
  return homebrewOf(view, ...kinds).map((each) => ({ id: each.id, label: titleOf(each) }));
}

/** The table's own conditions, then those of the rules that they do not replace. */
export function conditionsOf(workspace: Workspace): Option[] {
  const homebrew = defined(workspace, "condition");
  const stock = optionsOf(Object.keys(workspace.rules?.conditions ?? {}));
  return [...homebrew, ...stock.filter(({ id }) => !homebrew.some((own) => own.id === id))];
}

export function poolsOf({ rules }: Workspace): Option[] {
  return Object.entries(rules?.pools ?? {}).map(([id, label]) => ({ id, label }));
}

export function consequences<const Key>(
  workspace: Workspace,
  key: Key,
  label: string,
  reaction = false,
): Row<Key> {
  const options = conditionsOf(workspace);
  const rows: Keyed<Consequence>[] = [
    { key: "to", label: "Affects", kind: "one", options: ["target", "self"] },
    { key: "damage", kind: "amount", placeholder: "2d6+1" },
    { key: "types", label: "Damage types", kind: "names" },
    { key: "half", label: "Half damage", kind: "flag" },
    { key: "heal", label: "Healing", kind: "amount" },
    { key: "temp_hp", label: "Temporary HP", kind: "amount" },
    { key: "push", label: "Push, in cells", kind: "number", min: 0 },
    { key: "cure", label: "Cures", kind: "reference", options },
    { key: "condition", kind: "reference", options },
    { key: "rounds", label: "For rounds", kind: "number", min: 1 },
    { key: "until", label: "Until the user’s", kind: "one", options: ["turn_start", "turn_end"] },
    { key: "fact", label: "Tells a fact", kind: "text" },
  ];
  if (reaction) rows.push({ key: "reduce", label: "Reduces damage by", kind: "amount" });
  return { key, label, kind: "list", noun: "effect", rows };
}

export function itemRows(workspace: Workspace): Keyed<Item>[] {
  const stock = Object.values(workspace.rules?.gear ?? {}).map((it) => ({
    id: it.id,
    label: titleOf(it),
  }));
  const models = [{ id: "", label: "Nothing" }, ...stock, ...defined(workspace, "item")];
  return [
    { key: "like", label: "Based on", kind: "one", options: models },
    { key: "damage", kind: "amount", placeholder: "1d8" },
    { key: "types", label: "Damage types", kind: "names" },
    { key: "cost", kind: "number", min: 0 },
    { key: "reach", kind: "number", min: 0, placeholder: "1" },
    { key: "range", kind: "number", min: 0 },
    { key: "hands", kind: "number", min: 0, max: 2, placeholder: "1" },
    { key: "uses", label: "Uses a rest", kind: "number", min: 0 },
    { key: "traits", kind: "names" },
    consequences(workspace, "effects", "On a hit, or when used"),
  ];
}

export function gear(workspace: Workspace, label: string): Row<"items"> {
  const rows: Keyed<Item>[] = [
    { key: "name", kind: "text" },
    { key: "held", label: "In hand", kind: "flag" },
    ...itemRows(workspace),
  ];
  const summary = ({ id, name, like }: Item) => titleOf({ id: id ?? like ?? "", name });
  return { key: "items", label, kind: "list", noun: "item", rows, summary };
}

export function ownerRows({ view, session }: Workspace): Row<"player" | "side">[] {
  const seats = seatsOf(view, session.presence.value);
  const sides = Object.values(view.creatures).map(({ side }) => side);
  return [
    {
      key: "player",
      kind: "text",
      placeholder: "The GM",
      suggestions: seats.filter((seat) => !["gm", "spectator"].includes(seat)),
    },
    { key: "side", kind: "text", suggestions: [...new Set(["party", "foes", ...sides])] },
  ];
}

type StatBlock = "size" | "traits" | "pools" | "stats" | "items" | "abilities" | "notes";

export function statBlockRows(workspace: Workspace): Keyed<Pick<CreatureSpec, StatBlock>>[] {
  return [
    { key: "size", kind: "one", options: SIZES },
    { key: "traits", kind: "names" },
    { key: "pools", kind: "numbers", options: poolsOf(workspace) },
    { key: "stats", kind: "numbers", options: optionsOf(workspace.rules?.stats ?? []), open: true },
    gear(workspace, "Gear"),
    { key: "abilities", kind: "some", options: defined(workspace, ...ABILITIES) },
    { key: "notes", kind: "prose" },
  ];
}
