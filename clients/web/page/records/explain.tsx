/** Lists the events that made a creature's number what it is. */

import type { CreatureView, ExplainResult, Item, SystemEntry, Thing } from "../../client/wire.ts";
import { openStep } from "../amending/opened.ts";
import { useQuery } from "../shell/hooks.ts";
import { Answer } from "../shell/outcome.tsx";
import { effectName } from "../table/creature.tsx";
import { poolName, termsText, titled, titleOf } from "../table/wording.ts";
import { Button } from "../ui/button.tsx";
import { type Option, Select } from "../ui/fields.tsx";
import type { Archived, Subject } from "./archive.ts";
import { Lines } from "./entries.tsx";
import { SeatPicker } from "./pickers.tsx";

const OWN = {
  hp: "HP",
  temp_hp: "Temporary HP",
  max_hp: "Maximum HP",
  health: "Health",
  at: "Place",
  initiative: "Initiative",
  dc: "DC",
};

/** The numbers that this seat knows of a creature or an object. */
function numbersOf(subject: CreatureView | Thing, rules?: SystemEntry): Option[] {
  const { pools, stats = {}, effects = [] } = "health" in subject
    ? subject
    : {} as Partial<CreatureView>;
  const known = pools ? { temp_hp: 0, ...subject } : subject;
  const derived = (pools && rules?.stats) ?? [];
  const levels = new Map(effects.filter(({ level }) => level).map((each) => [each.name, each]));
  return [
    ...Object.entries(OWN).filter(([id]) => id in known).map(([id, label]) => ({ id, label })),
    ...Object.keys(pools ?? {}).map((id) => ({ id, label: poolName(id, rules) })),
    ...[...new Set([...Object.keys(stats), ...derived])].map((id) => ({ id, label: titled(id) })),
    ...[...levels].map(([name, each]) => ({ id: `${name}:level`, label: effectName(each) })),
    ...(subject.items ?? []).flatMap(itemNumbers),
  ];
}

function itemNumbers(item: Item): Option[] {
  const fields: string[] = ["damage", "cost", "reach", "range", "uses"].filter((f) => f in item);
  return [...fields, ..."uses" in item ? ["uses_left"] : []].map((field) => ({
    id: `${item.id}:${field}`,
    label: `${titleOf(item)} ${field.replace("_", " ")}`,
  }));
}

function shown(value: unknown): string {
  return Array.isArray(value) ? value.join(", ") : String(value ?? "none");
}

export function Explain({ archive }: Archived) {
  const { session, source, rules } = archive;
  const seen = useQuery(() => source.viewAt(session.seq.peek()), source.name, session.seq.value);
  const view = seen.stale ? undefined : seen.value;
  const everything = { ...view?.creatures, ...view?.objects };
  const wanted: Subject = archive.subject.value ??
    { creature: view?.turn?.creature ?? "", field: "hp" };
  const ids = Object.keys(everything);
  const creature = ids.includes(wanted.creature) ? wanted.creature : ids[0];
  const numbers = creature ? numbersOf(everything[creature], rules) : [];
  // A stat that only a condition gives is on the sheet, though not in the view.
  if (
    wanted.fromSheet && archive.seat.value === session.joined.value?.seat &&
    creature === wanted.creature && numbers.every(({ id }) => id !== wanted.field)
  ) {
    numbers.push({ id: wanted.field, label: titled(wanted.field) });
  }
  const number = numbers.find(({ id }) => id === wanted.field) ?? numbers[0];
  const question = { creature, field: number?.id, as_seat: source.name };
  const answer = useQuery(
    async () => number && await session.request({ type: "explain", ...question }),
    question,
    session.seq.value,
  );
  const nameOf = (id: string) => titleOf({ id, name: everything[id].name });
  return (
    <div class="records-page">
      <div class="columns">
        <Select
          label="Creature"
          value={creature}
          options={ids.map((id) => ({ id, label: nameOf(id) }))}
          onChange={(id) => (archive.subject.value = { creature: id, field: wanted.field })}
        />
        <Select
          label="Number"
          value={number?.id}
          options={numbers}
          onChange={(field) => (archive.subject.value = { creature, field })}
        />
        <SeatPicker archive={archive} />
      </div>
      {view && !number ? <p class="empty">There is no number here to ask about.</p> : (
        <Answer
          query={!view ? { ...seen, value: undefined } : answer.stale ? { stale: true } : answer}
        >
          {(result) => (
            <section class="stack">
              <h2>
                Why is <bdi>{nameOf(creature)}</bdi>’s {number.label} {shown(result.value)}?
              </h2>
              {(result.terms?.length ?? 0) > 1 && <p>{termsText(result.terms!)}</p>}
              <Causes {...result} seat={source.name} />
            </section>
          )}
        </Answer>
      )}
    </div>
  );
}

function Causes({ causes, more, seat }: ExplainResult & { seat: string }) {
  return (
    <>
      {more && <p class="small muted">Older changes are left off. The audit has them all.</p>}
      <ol class="card explain-causes" aria-label="Causes, oldest first">
        {causes.map(({ seq, round, value, log }, index) => {
          const before = causes[index - 1]?.value;
          const change = typeof value === "number" && typeof before === "number" && value - before;
          return (
            <li key={seq}>
              <div class="explain-value">
                <b class={typeof value === "string" ? "wordy" : undefined}>{shown(value)}</b>{" "}
                {!!change && (
                  <span class={change > 0 ? "badge tone-good" : "badge tone-danger"}>
                    {change > 0 ? `+${change}` : `−${-change}`}
                  </span>
                )}
              </div>
              <div>
                <div class="row">
                  <p class="eyebrow grow">#{seq}{round > 0 && ` · Round ${round}`}</p>
                  <Button
                    small
                    kind="quiet"
                    aria-label={`Open step #${seq}`}
                    onClick={() => openStep(seq, seat)}
                  >
                    Open step
                  </Button>
                </div>
                <Lines lines={log} />
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
