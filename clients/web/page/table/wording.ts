/** The view's ids and numbers as people read them. */

import type { CreatureView, Define, SystemEntry, View } from "../../client/wire.ts";

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Two letters that spell no word, as in `max_fp`, are an abbreviation. */
export function titled(id: string): string {
  const words = capitalised(id.replaceAll("_", " "));
  return words.replaceAll(
    /(?<!\S)(ac|[bcdfghjklmnpqrstvwxz]{2})(?!\S)/gi,
    (pair) => pair.toUpperCase(),
  );
}

/** What a stat is made of: "Base 14, Cursed -5". */
export function termsText(terms: readonly { name: string; amount: number }[]): string {
  return terms.map(({ name, amount }) => `${titled(name)} ${amount}`).join(", ");
}

export function rollName({ stat = "", save }: { stat?: string; save?: boolean }): string {
  return stat ? `${titled(stat)} ${save ? "save" : "check"}` : "Roll";
}

export function titleOf(named: { id: string; name?: string | null }): string {
  return named.name ? capitalised(named.name) : titled(named.id);
}

export type Definition = Define["definitions"][number];

/** The kinds that count as abilities. They share one set of ids; items and conditions have theirs. */
export const ABILITIES: Definition["kind"][] = ["action", "spell", "reaction", "addon"];

/** A table's homebrew of some kinds. Look one up by its `id`: its key in the view may differ. */
export function homebrewOf(view: View, ...kinds: Definition["kind"][]): Definition[] {
  return Object.values({ ...view.definitions, ...view.more_definitions }).filter(({ kind }) =>
    kinds.includes(kind)
  );
}

export function nameOf(view: View, id: string): string {
  const thing = view.objects?.[id];
  return view.creatures[id]?.name ?? (thing ? titleOf(thing) : titled(id));
}

/** Every creature and then every object, to choose among. */
export function everything(view: View): { id: string; label: string }[] {
  const ids = [...Object.keys(view.creatures), ...Object.keys(view.objects ?? {})];
  return ids.map((id) => ({ id, label: nameOf(view, id) }));
}

export function seatName(seat: string): string {
  return seat === "gm" ? "GM" : seat === "spectator" ? "Spectators" : seat;
}

/** The pools that the table defines, and those that are a creature's own. */
export function definedPools(view: View): Definition[] {
  const own = Object.values(view.creatures).flatMap(({ features = [] }) => features);
  return [...own.filter(({ kind }) => kind === "pool"), ...homebrewOf(view, "pool")];
}

export function poolLabels(view: View): Record<string, string> {
  return Object.fromEntries(definedPools(view).flatMap(({ id, name }) => name ? [[id, name]] : []));
}

export function poolName(pool: string, rules?: SystemEntry, amount?: number): string {
  const label = rules?.pools[pool] ?? titled(pool);
  // "Focus" and "Chaos" are no plurals.
  return amount === 1 ? label.replace(/dice$/, "die").replace(/(?<=[a-hj-np-rtv-z])s$/, "") : label;
}

export function costText(cost: Record<string, number> = {}, rules?: SystemEntry): string {
  const paid = Object.entries(cost).filter(([, amount]) => amount);
  return paid.map(([pool, amount]) => {
    const name = poolName(pool, rules, amount);
    return amount === 1 && rules?.slots?.includes(pool) ? name : `${amount} ${name}`;
  }).join(" + ");
}

/** What the spells of one level are listed under. */
export function levelName(level: number): string {
  return ["Cantrips", "1st", "2nd", "3rd"][level] ?? `${level}th`;
}

/** The levels that any of these spells has, lowest first. */
export function levelsOf(spells: readonly { level?: number }[]): number[] {
  return [...new Set(spells.flatMap(({ level }) => level ?? []))].toSorted((a, b) => a - b);
}

/** A rule as it is read in play: without the reference's marks for rulings, sources and ids. */
export function ruleText(text = ""): string {
  return text.replaceAll(/ ?\(R(: [^)]*)?\)| ?†/g, "").trim()
    .replaceAll(/(?<=^`?|\. `)[a-z]/g, capitalised)
    .replaceAll(/`([^`]*)`/g, (_, id: string) => id.replaceAll("_", " "));
}

/** "30 ft" for 6 cells, given that a cell is "5 ft". Nothing, if a cell has no length. */
export function lengthOf(cells: number, rules?: SystemEntry): string | undefined {
  const [, each, unit] = rules?.cell.match(/^(\d+) (.+)$/) ?? [];
  return unit && unit !== "cell" ? `${cells * Number(each)} ${unit}` : undefined;
}

/** A stat of one of a sheet's groups. */
export function statText(group: string, total: number, rules?: SystemEntry): string {
  return group === "senses" && lengthOf(total, rules) || `${total}`;
}

/** What a token shows: "Goblin archer 12" is G12, and "Ana" is An. */
export function initials(name: string): string {
  const [first = [], second = []] = name.trim().split(/\s+/).map((word) => [...word]);
  const number = name.match(/\s(\d{1,3})$/)?.[1];
  return (first[0] ?? "").toUpperCase() + (number ?? second[0]?.toUpperCase() ?? first[1] ?? "");
}

/** "Ana, Bo and 3 more", so that a crowd fits on one line. */
export function someOf(names: readonly string[]): string {
  const listed = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more`] : names;
  return new Intl.ListFormat("en-GB").format(listed);
}

/** Whether one of the system's pools ever holds anything. A creature with no mana has none. */
export function canHold(
  { stats }: Pick<CreatureView, "stats">,
  pool: string,
  rules?: SystemEntry,
): boolean {
  if (!rules || rules.turn_pools?.includes(pool)) return true;
  return !!(stats?.[`max_${pool}`] ?? rules.settings[`max_${pool}`]);
}
