/** Lists the events that made a creature's number what it is. */

import { useState } from "preact/hooks";
import type { CreatureView, ExplainResult, SystemEntry } from "../../client/wire.ts";
import { useQuery } from "../shell/hooks.ts";
import { Answer } from "../shell/outcome.tsx";
import { poolName, termsText, titled } from "../table/wording.ts";
import { type Option, Select } from "../ui/fields.tsx";
import type { Archived } from "./archive.ts";
import { Lines } from "./entries.tsx";

const OWN = {
  hp: "HP",
  temp_hp: "Temporary HP",
  max_hp: "Maximum HP",
  health: "Health",
  at: "Place",
  initiative: "Initiative",
};

/** The numbers that this seat knows of a creature. */
function numbersOf(creature: CreatureView, rules?: SystemEntry): Option[] {
  const known = creature.pools ? { temp_hp: 0, ...creature } : creature;
  const derived = (creature.pools && rules?.stats) ?? [];
  const stats = new Set([...Object.keys(creature.stats ?? {}), ...derived]);
  return [
    ...Object.entries(OWN).filter(([id]) => id in known).map(([id, label]) => ({ id, label })),
    ...Object.keys(creature.pools ?? {}).map((id) => ({ id, label: poolName(id, rules) })),
    ...[...stats].map((id) => ({ id, label: titled(id) })),
  ];
}

function shown(value: unknown): string {
  return Array.isArray(value) ? value.join(", ") : String(value ?? "none");
}

export function Explain({ archive }: Archived) {
  const { session, view, rules } = archive;
  const [wanted, setWanted] = useState({ creature: view.turn?.creature ?? "", field: "hp" });
  const ids = Object.keys(view.creatures);
  const creature = ids.includes(wanted.creature) ? wanted.creature : ids[0];
  const numbers = creature ? numbersOf(view.creatures[creature], rules) : [];
  const number = numbers.find(({ id }) => id === wanted.field) ?? numbers[0];
  const field = number?.id;
  const answer = useQuery(
    async () => field ? await session.request({ type: "explain", creature, field }) : undefined,
    [creature, field],
    session.seq.value,
  );
  if (!creature) return <p class="empty">There is nobody at the table to ask about.</p>;
  return (
    <div class="records-page">
      <div class="columns">
        <Select
          label="Creature"
          value={creature}
          options={ids.map((id) => ({ id, label: view.creatures[id].name }))}
          onChange={(id) => setWanted({ ...wanted, creature: id })}
        />
        <Select
          label="Number"
          value={field}
          options={numbers}
          onChange={(id) => setWanted({ creature, field: id })}
        />
      </div>
      <Answer query={answer.stale ? { stale: true } : answer}>
        {(result) => (
          <section class="stack">
            <h2>
              Why is <bdi>{view.creatures[creature].name}</bdi>’s {number.label}{" "}
              {shown(result!.value)}?
            </h2>
            {(result!.terms?.length ?? 0) > 1 && <p>{termsText(result!.terms!)}</p>}
            <Causes {...result!} />
          </section>
        )}
      </Answer>
    </div>
  );
}

function Causes({ causes, more }: ExplainResult) {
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
                <p class="eyebrow">#{seq}{round > 0 && ` · Round ${round}`}</p>
                <Lines lines={log} />
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
