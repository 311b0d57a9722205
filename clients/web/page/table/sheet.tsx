import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { CreatureView, EffectView, Item, Thing } from "../../client/wire.ts";
import { Why } from "../records/why.tsx";
import { Select } from "../ui/fields.tsx";
import { effectName, Face, HealthBar, lineUp } from "./creature.tsx";
import { useWorkspace, type Workspace } from "./workspace.ts";
import { useAnswer } from "./query.ts";
import {
  ABILITIES,
  costText,
  everything,
  homebrewOf,
  nameOf,
  poolName,
  ruleText,
  termsText,
  titled,
  titleOf,
} from "./wording.ts";

interface SheetProps {
  /** The GM's controls for a creature or object, and for one of a creature's effects. */
  controls?: (id: string) => ComponentChildren;
  effectControls?: (id: string, effect: EffectView) => ComponentChildren;
}

function subjectOf(workspace: Workspace): string | undefined {
  const { view, selected: { value: id } } = workspace;
  if (id && (id in view.creatures || view.objects?.[id])) return id;
  const ids = lineUp(view);
  return [view.turn?.creature ?? "", ...ids].find(workspace.controls) ?? ids[0];
}

/** All that this seat knows of one creature or object. */
export function Sheet({ controls, effectControls }: SheetProps) {
  const workspace = useWorkspace();
  const { view, rules } = workspace;
  const id = subjectOf(workspace);
  // A look at someone else ends when the sheet is left, so the tab opens on one's own creature.
  useLayoutEffect(() => () => {
    const { selected, controls } = workspace;
    if (workspace.role !== "gm" && !controls(selected.peek() ?? "")) selected.value = undefined;
  }, []);
  if (!id) return <p class="empty">There is nobody to show yet.</p>;
  const creature = view.creatures[id];
  const condition = (name: string) => homebrewOf(view, "condition").find(({ id }) => id === name);
  const abilities = [...homebrewOf(view, ...ABILITIES), ...Object.values(rules?.abilities ?? {})];
  return (
    // Whatever is being typed for one creature must not pass to the next when the turn does.
    <div class="sheet" onFocusIn={() => (workspace.selected.value = id)}>
      <Select
        bare
        label="Whose sheet"
        value={id}
        options={everything(view)}
        onChange={(picked) => (workspace.selected.value = picked)}
      />
      {creature
        ? <Heading id={id} creature={creature} />
        : <ThingHeading thing={view.objects![id]} />}
      {controls?.(id)}
      <Part title="Conditions">
        {creature?.effects?.map((effect) => (
          <Detail
            key={effect.id}
            name={effect.level
              ? <Why of={id} field={`${effect.name}:level`}>{effectName(effect)}</Why>
              : effectName(effect)}
            facts={[effect.source && `from ${nameOf(view, effect.source)}`, effect.ends]}
            text={effect.trigger || condition(effect.name)?.text || rules?.conditions[effect.name]}
          >
            {effectControls?.(id, effect)}
          </Detail>
        ))}
      </Part>
      {creature && <Stats key={id} id={id} creature={creature} />}
      <Part title="Gear">
        {(creature ?? view.objects![id]).items?.map((item) => (
          <Detail key={item.id} name={titleOf(item)} facts={itemFacts(id, item)} text={item.text}>
            {item.held && <span class="badge tone-party">In hand</span>}
          </Detail>
        ))}
      </Part>
      <Part title="Abilities">
        {creature?.abilities?.map((name) => {
          const ability = abilities.find(({ id }) => id === name);
          return <Detail key={name} name={titleOf(ability ?? { id: name })} text={ability?.text} />;
        })}
      </Part>
      <Part title="Learned">
        {view.facts?.map((fact, index) =>
          (fact.about === id || (fact.knower ? fact.knower === id : workspace.controls(id))) && (
            <li key={index} class="sheet-fact">
              {fact.text} {fact.false && <span class="badge tone-danger">False</span>}
            </li>
          )
        )}
      </Part>
      <Part title="Notes">{creature?.notes && <li class="sheet-notes">{creature.notes}</li>}</Part>
      {workspace.controls(id) && <StandingAnswers key={id} id={id} creature={creature} />}
    </div>
  );
}

/** The numbers in force or, of a creature that is not seen in full, those that were learned. */
function Stats({ id, creature }: { id: string; creature: CreatureView }) {
  const query = creature.pools && { type: "stats" as const, creature: id };
  const { value } = useAnswer(query, useWorkspace().version.value);
  const inForce = (query && value?.stats) ?? {};
  const given = creature.stats ?? {};
  return (
    <Part title="Stats" class="sheet-stats">
      {Object.keys({ ...inForce, ...given }).map((stat) => {
        const { total = given[stat], terms = [] } = inForce[stat] ?? {};
        return (total !== 0 || stat in given || terms.length > 1) && (
          <li key={stat} title={termsText(terms)}>
            {titled(stat)}{" "}
            <b>
              <Why of={id} field={stat}>{total}</Why>
            </b>
          </li>
        );
      })}
    </Part>
  );
}

function Heading({ id, creature }: { id: string; creature: CreatureView }) {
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
        {Object.entries(creature.pools ?? {}).map(([pool, left]) => (
          <span key={pool} class="pool">
            <Why of={id} field={pool}>
              <b>{left}</b> {poolName(pool, rules, left)}
            </Why>
          </span>
        ))}
      </div>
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

function ThingHeading({ thing }: { thing: Thing }) {
  const facts = factsOf(thing, (field, text) => <Why of={thing.id} field={field}>{text}</Why>);
  return (
    <div class="stack tight">
      <h2>{titleOf(thing)}</h2>
      <p class="small muted">{joined(facts)}</p>
      {thing.text && <p>{thing.text}</p>}
    </div>
  );
}

type Facts = ComponentChildren[];

function joined(facts: Facts): Facts {
  return facts.filter(Boolean).flatMap((fact, place) => place ? [" · ", fact] : [fact]);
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

function Part(props: { title: string; class?: string; children: ComponentChildren }) {
  if (![props.children].flat().some(Boolean)) return null;
  return (
    <section class="stack tight">
      <h3 class="eyebrow">{props.title}</h3>
      <ul class={props.class ?? "sheet-list"}>{props.children}</ul>
    </section>
  );
}

function Detail(
  props: { name: ComponentChildren; facts?: Facts; text?: string; children?: ComponentChildren },
) {
  return (
    <li>
      <div class="row">
        <p class="grow">
          <b>{props.name}</b> <span class="small muted">{joined(props.facts ?? [])}</span>
        </p>
        {props.children}
      </div>
      {props.text && <p class="hint">{ruleText(props.text)}</p>}
    </li>
  );
}

const ANSWERS = [
  { id: "ask", label: "Ask me" },
  { id: "always", label: "Always" },
  { id: "never", label: "Never" },
] as const;

function StandingAnswers({ id, creature }: { id: string; creature: CreatureView }) {
  const { view, rules, send, version } = useWorkspace();
  const { value } = useAnswer({ type: "options", actor: id }, version.value);
  const usual = creature.standing?.["*"] ?? (view.settings.reactions === "never" ? "never" : "ask");
  return (
    <Part title="Standing answers">
      {value?.reactions.map((reaction) => (
        <Detail
          key={reaction.id}
          name={reaction.name}
          facts={[costText(reaction.cost, rules)]}
          text={reaction.text}
        >
          <Select
            bare
            label={`Standing answer for ${reaction.name}`}
            value={creature.standing?.[reaction.id] ?? usual}
            options={ANSWERS}
            onChange={(answer) =>
              send({ type: "set_standing", creature: id, reaction: reaction.id, answer })}
          />
        </Detail>
      ))}
      <Detail name="Contests" text="Which skill defends you, where there is a choice.">
        <Select
          bare
          label="Standing answer for contests"
          value={(creature.standing?.defence ?? creature.standing?.["*"] ?? "ask") === "ask"
            ? "ask"
            : "never"}
          options={[ANSWERS[0], { id: "never", label: "My best" }]}
          onChange={(answer) =>
            send({ type: "set_standing", creature: id, reaction: "defence", answer })}
        />
      </Detail>
    </Part>
  );
}
