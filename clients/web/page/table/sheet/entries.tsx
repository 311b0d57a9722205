/** What a creature is under, can do and carries, each in words. */

import type { ComponentChildren } from "preact";
import type { EffectView, Item, SheetEntry } from "../../../client/wire.ts";
import { Why } from "../../records/why.tsx";
import { effectName } from "../creature.tsx";
import { GmRules } from "../manual.tsx";
import { capitalised, homebrewOf, levelName, levelsOf, nameOf, titleOf } from "../wording.ts";
import { useWorkspace } from "../workspace.ts";
import { Detail, type Facts, Part, type Subject } from "./parts.tsx";

export type EffectControls = (id: string, effect: EffectView) => ComponentChildren;

const SECTIONS = {
  action: "Actions",
  spell: "Spells",
  reaction: "Reactions",
  addon: "Add-ons",
  trait: "Traits",
};

/** Its own effects, and then those of the auras and zones that it is in. */
export function Conditions(
  { id, creature, sheet, controls }: Subject & { controls?: EffectControls },
) {
  const { view, rules } = useWorkspace();
  const effects = creature.effects ?? [];
  const entries = sheet?.entries.filter(({ kind }) => kind === "condition") ?? [];
  const from = (source?: string | null) => source && `from ${nameOf(view, source)}`;
  const textOf = (name: string) =>
    homebrewOf(view, "condition").find(({ id }) => id === name)?.text || rules?.conditions[name];
  return (
    <Part title="Conditions">
      {[
        ...effects.map((effect) => {
          const entry = entries.find((each) => each.id === effect.name);
          return (
            <Detail
              key={effect.id}
              name={effect.level
                ? <Why of={id} field={`${effect.name}:level`}>{effectName(effect)}</Why>
                : effectName(effect)}
              facts={[from(effect.source), effect.ends]}
              text={effect.trigger || textOf(effect.name)}
              rules={entry?.rules}
              manual={entry?.manual}
            >
              {entry && <Badges entry={entry} />}
              {controls?.(id, effect)}
            </Detail>
          );
        }),
        ...entries.filter((entry) => entry.around).map((entry, place) => (
          <Entry key={place} entry={entry} facts={[from(entry.source)]} />
        )),
      ]}
    </Part>
  );
}

/** Spells that have levels come last, by level. */
export function Abilities({ sheet }: Subject) {
  const entries = sheet?.entries ?? [];
  const listed = (fits: (entry: SheetEntry) => boolean) =>
    entries.filter(fits).map((entry) => (
      <Entry key={entry.id} entry={entry} facts={[entry.price]} />
    ));
  return (
    <>
      {Object.entries(SECTIONS).map(([kind, title]) => (
        <Part key={kind} title={title}>
          {listed((entry) => entry.kind === kind && entry.level === undefined)}
        </Part>
      ))}
      {levelsOf(entries).map((level) => (
        <Part key={level} title={levelName(level) + (level ? " level" : "")}>
          {listed((entry) =>
            entry.level === level
          )}
        </Part>
      ))}
    </>
  );
}

export function Gear(
  { id, items, entries }: { id: string; items?: Item[]; entries?: SheetEntry[] },
) {
  return (
    <Part title="Gear">
      {items?.map((item) => {
        const entry = entries?.find((each) => each.kind === "item" && each.id === item.id);
        return (
          <Detail
            key={item.id}
            name={titleOf(item)}
            facts={itemFacts(id, item)}
            text={item.text}
            rules={item.effects?.length ? entry?.rules : undefined}
          >
            {entry && <Badges entry={entry} />}
            {item.held && <span class="badge tone-party">In hand</span>}
          </Detail>
        );
      })}
    </Part>
  );
}

function Entry({ entry, facts }: { entry: SheetEntry; facts: Facts }) {
  const { name, text, rules, manual } = entry;
  const isAllManual = text === manual;
  return (
    <Detail name={capitalised(name)} {...{ facts, rules, manual }} text={isAllManual ? "" : text}>
      <Badges entry={entry} />
    </Detail>
  );
}

function Badges({ entry: { uses, uses_left, ruling } }: { entry: SheetEntry }) {
  return (
    <>
      {ruling && <GmRules />}
      {typeof uses === "number" && (
        <span class={uses_left ? "badge" : "badge tone-danger"}>{uses_left}/{uses} left</span>
      )}
    </>
  );
}

function itemFacts(holder: string, item: Item): Facts {
  const { id, damage, types = [], cost, reach, range, uses, traits = [] } = item;
  const number = (field: string, text: string) => (
    <Why of={holder} field={`${id}:${field}`}>{text}</Why>
  );
  return [
    damage !== undefined && number("damage", [damage, ...types, "damage"].join(" ")),
    cost !== undefined && number("cost", `cost ${cost}`),
    reach !== undefined && number("reach", `reach ${reach}`),
    range !== undefined && number("range", `range ${range}`),
    uses !== undefined && number("uses_left", `uses ${uses}`),
    ...traits,
  ];
}
