/** An entry laid out as a rulebook would print it. */

import type { CreatureSpec, Description, PackEntry, SystemEntry } from "../../../client/wire.ts";
import { type Kind, KINDS } from "../../homebrew/kinds.ts";
import { GmRules, LeftToGm } from "../../table/manual.tsx";
import { capitalised, poolName, ruleText, statText, titled, titleOf } from "../../table/wording.ts";

/** The headings of a creature's parts, and the kinds that go under each. */
const SECTIONS: Record<string, Kind[]> = {
  Traits: ["trait", "pool"],
  Gear: ["item"],
  Actions: ["action", "addon"],
  Spells: ["spell"],
  Reactions: ["reaction"],
};

/** A description in generated words, with the text that its author wrote. */
type Part = Description & { written?: string };

function partsOf({ definition, descriptions = [], refers_to = [], stat_block }: PackEntry): Part[] {
  const items = (stat_block?.items ?? []).flatMap((each) =>
    typeof each === "string" ? [] : { ...each, kind: "item" }
  );
  const sources = [definition, ...stat_block?.features ?? [], ...items, ...refers_to];
  return descriptions.map((each) => ({
    ...each,
    written: sources.find(({ kind, id }) => kind === each.kind && id === each.entry)?.text,
  }));
}

/** Whether the creature has this itself. Otherwise something that it has only names it. */
function owns(creature: CreatureSpec, { kind, entry, name }: Part): boolean {
  const { items = [], features = [], abilities = [], conditions = [], pools = {} } = creature;
  const ids = kind === "item"
    ? items.map((each) => typeof each === "string" ? each : each.id)
    : [...features.map(({ id }) => id), ...abilities, ...conditions, ...Object.keys(pools)];
  const plain = (id: string) => id.toLowerCase().replaceAll(/[\s_-]+/g, "");
  return ids.some((id) => [plain(entry), plain(name)].includes(plain(id)));
}

export function StatBlock({ entry, rules }: { entry: PackEntry; rules?: SystemEntry }) {
  const { definition } = entry;
  const creature = definition.kind === "creature" ? entry.stat_block ?? definition : undefined;
  const [self, ...parts] = partsOf(entry);
  const sections = Object.entries(SECTIONS).map(([heading, kinds]) => ({
    heading,
    parts: parts.filter((each) =>
      creature && kinds.includes(each.kind as Kind) && owns(creature, each)
    ),
  }));
  const listed = sections.flatMap(({ parts }) => parts);
  const named = parts.filter((each) =>
    // Gear that is only `like` another item already says all that the other would.
    !listed.includes(each) && each.kind !== "creature" && !(creature && each.kind === "item")
  );
  const what = creature
    ? [`${capitalised(creature.size ?? "medium")} creature`, ...(creature.traits ?? []).map(titled)]
    : [KINDS[definition.kind], self?.cost];
  return (
    <article class="stat-block">
      <header>
        <h3>{titleOf(definition)}</h3>
        <p class="muted">
          <i>{what.filter(Boolean).join(" · ")}</i>
        </p>
        {definition.text && <p class="stat-prose">{ruleText(definition.text)}</p>}
      </header>
      {creature
        ? <Numbers {...{ creature, rules }} figures={entry.figures} />
        : self?.text && <p>{self.text}</p>}
      <LeftToGm text={self?.manual} />
      {[...sections, { heading: "See also", parts: named }].map(({ heading, parts }) =>
        parts.length > 0 && (
          <section key={heading}>
            <h4>{heading}</h4>
            {parts.map((each) => <PartLine key={`${each.kind} ${each.entry}`} part={each} />)}
          </section>
        )
      )}
      {creature?.notes && (
        <section>
          <h4>Notes</h4>
          <p class="stat-prose">{creature.notes}</p>
        </section>
      )}
    </article>
  );
}

interface NumbersProps {
  creature: CreatureSpec;
  figures: PackEntry["figures"];
  rules?: SystemEntry;
}

function Numbers({ creature, figures = {}, rules }: NumbersProps) {
  const { hp, max_hp, pools = {}, stats = {} } = creature;
  const list = (names: readonly string[] = []) => names.map(titled).join(", ");
  const slots = (rules?.slots ?? []).map((pool) => stats[`max_${pool}`] ?? 0);
  const limited = Object.keys(rules?.pools ?? {}).filter((pool) => `max_${pool}` in stats);
  const lines = [
    ["Hit points", max_hp ?? hp],
    ...Object.entries(pools).map(([pool, amount]) => [poolName(pool, rules), amount]),
    ...Object.entries(figures).map(([group, totals]) => [
      titled(group),
      Object.entries(totals).map(([stat, total]) =>
        `${titled(stat)} ${statText(group, total, rules)}`
      ).join(", "),
    ]),
    ["Slots by level", slots.slice(0, slots.findLastIndex(Boolean) + 1).join("/")],
    ...limited.filter((pool) => !rules?.slots?.includes(pool) && !(pool in pools))
      .map((pool) => [capitalised(poolName(pool, rules)), stats[`max_${pool}`]]),
    ["Resistances", list(creature.resistances)],
    ["Immunities", list(creature.immunities)],
    ["Vulnerabilities", list(creature.vulnerabilities)],
    ["Starts with", list(creature.conditions)],
    ["Player", creature.player],
  ].filter(([, value]) => value || value === 0);
  const said = [
    ...Object.values(figures).flatMap(Object.keys),
    ...limited.filter((pool) => !(pool in pools)).map((pool) => `max_${pool}`),
  ];
  const written = Object.entries(stats).filter(([stat]) => !said.includes(stat)).map((
    [stat, value],
  ) => [titled(stat), value]);
  const terms = (pairs: typeof lines) =>
    pairs.map(([term, value]) => (
      <div key={term}>
        <dt>{term}</dt> <dd>{value}</dd>
      </div>
    ));
  return (
    <>
      <dl class="stat-lines">{terms(lines)}</dl>
      {written.length > 0 && <dl class="stat-figures">{terms(written)}</dl>}
    </>
  );
}

/** A spell's own text is folded away, as a caster may have pages of them. */
function PartLine({ part: { kind, name, cost, text, manual, written } }: { part: Part }) {
  const line = (
    <>
      <b>{capitalised(name)}</b> {cost && <span class="badge tone-accent">{cost}</span>} {text}
    </>
  );
  const prose = (
    <>
      {written && written !== text && written !== manual && (
        <p class="stat-prose muted">{ruleText(written)}</p>
      )}
      <LeftToGm text={manual} />
    </>
  );
  return kind === "spell" && (written || manual)
    ? (
      <details class="stat-part">
        <summary>{line} {manual && <GmRules />}</summary>
        {prose}
      </details>
    )
    : (
      <div class="stat-part">
        <p>{line}</p>
        {prose}
      </div>
    );
}
