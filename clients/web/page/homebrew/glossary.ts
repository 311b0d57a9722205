/** The names that homebrew can use, for the form's pick-lists. */

import type { CreatureSpec, SystemEntry } from "../../client/wire.ts";
import { optionsOf } from "../gm/record/row.ts";
import { ABILITIES, type Definition, titleOf } from "../table/wording.ts";
import type { Option } from "../ui/fields.tsx";

/** What lies round the homebrew that is being written: a table's, or a pack's. */
export interface Setting {
  rules?: SystemEntry;
  definitions: readonly Definition[];
  creatures?: readonly Pick<CreatureSpec, "stats" | "traits">[];
}

export type Glossary = ReturnType<typeof glossaryOf>;

const TAGS = [
  "attack",
  "melee",
  "ranged",
  "spell",
  "save",
  "check",
  "damage",
  "healing",
  "repeatable",
];
const DAMAGE_TYPES = ["fire", "cold", "lightning", "acid", "poison", "psychic"];

/** The stats that every rule system has. */
export const SENSES: Option[] = [
  { id: "darkvision", label: "Darkvision, in cells" },
  { id: "light", label: "Light, in cells" },
];

/** The system's own stats, other than the senses. */
export function systemStats(rules?: SystemEntry): Option[] {
  return optionsOf((rules?.stats ?? []).filter((stat) => !SENSES.some(({ id }) => id === stat)));
}

export function glossaryOf({ rules, definitions, creatures = [] }: Setting) {
  const stock = Object.values(rules?.abilities ?? {});
  const gear = Object.values(rules?.gear ?? {});
  const everything = [...definitions, ...stock, ...gear];
  const defined = (...kinds: Definition["kind"][]) =>
    [...definitions, ...stock].filter(({ kind }) => kinds.includes(kind)).map(optionFor);
  const items = distinct([...defined("item"), ...gear.map(optionFor)]);
  const actions = Object.entries(rules?.actions ?? {}).map(([id, { name }]) => ({ id, name }));
  const kinds = Object.entries(rules?.creatures ?? {}).map(([id, { name }]) => ({ id, name }));
  const pools = Object.entries(rules?.pools ?? {}).map(([id, label]) => ({ id, label }));
  const stats = creatures.flatMap((each) => Object.keys(each.stats ?? {}));
  return {
    rules,
    stats: distinct([...systemStats(rules), ...SENSES, ...optionsOf(stats)]),
    pools: distinct([...pools, ...defined("pool")]),
    conditions: distinct([
      ...defined("condition"),
      ...optionsOf(Object.keys(rules?.conditions ?? {})),
    ]),
    /** What a creature can list in `abilities`. */
    abilities: distinct(defined(...ABILITIES, "trait", "pool")),
    /** What an ability can have its user do. */
    deeds: distinct([...actions.map(optionFor), ...defined("action", "spell"), ...items]),
    items,
    creatures: distinct([...defined("creature"), ...kinds.map(optionFor)]),
    types: words([...wordsUnder("types", everything), ...DAMAGE_TYPES]),
    tags: words([...TAGS, ...wordsUnder("tags", everything)]),
    traits: words(wordsUnder("traits", [...everything, ...creatures])),
  };
}

function optionFor(named: { id: string; name?: string | null }): Option {
  return { id: named.id, label: titleOf(named) };
}

/** The first option of each id. Two that would read alike are told apart by id. */
function distinct(options: readonly Option[]): Option[] {
  const [byId, labels] = [new Map<string, Option>(), new Set<string>()];
  for (const { id, label } of options) {
    if (byId.has(id)) continue;
    byId.set(id, { id, label: labels.has(label.toLowerCase()) ? `${label} (${id})` : label });
    labels.add(label.toLowerCase());
  }
  return [...byId.values()];
}

export function words(ids: readonly string[]): Option[] {
  return [...new Set(ids)].map((id) => ({ id, label: id }));
}

/** The words in every list called `field`, however deep it lies. */
function wordsUnder(field: string, value: unknown): string[] {
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key === field && Array.isArray(inner) ? inner : wordsUnder(field, inner)
  );
}
