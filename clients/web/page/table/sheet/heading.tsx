/** The top of a sheet: who or what it is, its health and its pools. */

import type { ComponentChildren } from "preact";
import type { Thing } from "../../../client/wire.ts";
import { Why } from "../../records/why.tsx";
import { Face, HealthBar, Pips } from "../creature.tsx";
import { capitalised, poolName, titled, titleOf } from "../wording.ts";
import { useWorkspace } from "../workspace.ts";
import { type Facts, joined, type Subject } from "./parts.tsx";

export function Heading({ id, creature, sheet, action }: Subject & { action?: ComponentChildren }) {
  const { rules } = useWorkspace();
  const { side, size, player, traits = [], at, initiative, hp, max_hp, temp_hp } = creature;
  const about = [
    titled(size),
    side,
    ...traits.map(titled),
    player && `played by ${player}`,
    at && <Why key="at" of={id} field="at">{placeText(at)}</Why>,
    initiative !== undefined && (
      <Why key="initiative" of={id} field="initiative">initiative {initiative}</Why>
    ),
  ];
  return (
    <div class="stack tight">
      <div class="sheet-head">
        <Face creature={creature} />
        <div class="grow">
          <h2>{creature.name}</h2>
          <p class="small muted">{joined(about)}</p>
        </div>
      </div>
      <HealthBar creature={creature} />
      <div class="row">
        <b class="grow">
          {hp === undefined ? <Why of={id} field="health">{titled(creature.health)}</Why> : (
            <>
              <Why of={id} field="hp">{hp}</Why>
              {max_hp !== undefined && (
                <>
                  /<Why of={id} field="max_hp">{max_hp}</Why>
                </>
              )}
              {!!temp_hp && (
                <>
                  {" "}
                  <Why of={id} field="temp_hp">+{temp_hp}</Why>
                </>
              )} HP
            </>
          )}
        </b>
        {action}
      </div>
      {creature.pools && (
        <ul class="sheet-pools" aria-label="Pools">
          {Object.entries(creature.pools).map(([pool, left]) => {
            const { label = poolName(pool, rules), maximum, refill } = sheet?.pools[pool] ?? {};
            const level = (rules?.slots?.indexOf(pool) ?? -1) + 1;
            if (!left && (maximum === 0 || (level && !maximum))) return null;
            return (
              <li key={pool} title={refill && `Refills ${refill}`}>
                <Why of={id} field={pool}>
                  <b>{left}</b>
                  {typeof maximum === "number" && `/${maximum}`}{" "}
                  {pool in (rules?.pools ?? {}) ? label : capitalised(label)}
                </Why>
                {level
                  ? <Pips left={left} most={maximum ?? undefined} />
                  : refill && !rules?.turn_pools?.includes(pool) && (
                    <span class="muted">refills {refill}</span>
                  )}
              </li>
            );
          })}
        </ul>
      )}
    </div>
  );
}

function placeText(at: readonly number[]): string {
  return `at\u00a0${at.join(",\u00a0")}`;
}

/** `number` shows each fact that holds a number. */
function factsOf(thing: Thing, number: (field: string, text: string) => ComponentChildren): Facts {
  return [
    titled(thing.kind ?? "object"),
    thing.open ? "open" : thing.kind === "door" && "shut",
    thing.locked && "locked",
    thing.disabled && "disabled",
    thing.hidden && "hidden",
    thing.hp !== undefined && number("hp", `${thing.hp} HP`),
    thing.dc !== undefined && number("dc", `DC ${thing.dc}`),
    thing.at && number("at", placeText(thing.at)),
  ];
}

export function thingFacts(thing: Thing): string {
  return joined(factsOf(thing, (_, text) => text)).join("");
}

export function ThingHeading({ thing }: { thing: Thing }) {
  const facts = factsOf(thing, (field, text) => <Why of={thing.id} field={field}>{text}</Why>);
  return (
    <div class="stack tight">
      <h2>{titleOf(thing)}</h2>
      <p class="small muted">{joined(facts)}</p>
      {thing.text && <p>{thing.text}</p>}
    </div>
  );
}
