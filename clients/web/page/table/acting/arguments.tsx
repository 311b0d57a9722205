/** The controls for an action's or an answer's arguments. */

import { useRef } from "preact/hooks";
import type { Field, Pick, Trigger, View } from "../../../client/wire.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Chips, NumberField, Select, TextField } from "../../ui/fields.tsx";
import type { Cell } from "../board/grid.ts";
import { lineUp } from "../creature.tsx";
import { useAim, useWorkspace, type Workspace } from "../workspace.ts";
import { capitalised, everything, titleOf } from "../wording.ts";
import { type Aiming, Caught, picking, useBoardAim } from "./aiming.tsx";
import { isBoost, toggledIn, type Value, valueIn } from "./draft.ts";
import { likeliestFirst } from "./targets.ts";

const MOST_CHIPS = 7;

function choicesOf(view: View, field: Field, { actor, loose }: Aiming): Pick[] {
  const legal = (field.choices ?? []).map(({ id, label }) => ({ id, label: capitalised(label) }));
  if (field.kind === "creature") {
    return likeliestFirst(view, actor, loose ? everything(view) : legal);
  }
  if (!loose || legal.length || field.name !== "item") return legal;
  return (view.creatures[actor]?.items ?? []).map((item) => ({
    id: item.id,
    label: titleOf(item),
  }));
}

/** The form's controls. While they show, its creatures and cells can be picked on the board too. */
export function AimedArguments(props: Aiming & { asker: keyof Workspace["aims"] }) {
  const { view } = useWorkspace();
  const element = useRef<HTMLDivElement>(null);
  const idsOf = (field: Field) => choicesOf(view, field, props).map(({ id }) => id);
  const { aim, hovered } = useBoardAim(props, idsOf);
  const onKeyed = () =>
    element.current?.closest("form")?.querySelector<HTMLElement>(".confirm")?.focus();
  useAim(props.asker, aim && { ...aim, onKeyed: aim.again ? undefined : onKeyed });
  return (
    <div ref={element} class="arguments">
      <Caught {...props} footprint={props.footprint ?? hovered} />
      {props.fields.map((field) => <Argument key={field.name} field={field} {...props} />)}
    </div>
  );
}

function Argument({ field, ...props }: Aiming & { field: Field }) {
  const workspace = useWorkspace();
  const { label, kind, required, minimum, maximum } = field;
  const value = valueIn(props.values, field);
  const set = (next: Value) => props.onPick(picking(props.fields, field, next));
  const toggle = (next: string | number) => set(next === value && !required ? undefined : next);
  if (kind === "trigger") return <TriggerFields label={label} value={value as Trigger} set={set} />;
  if (kind === "text") {
    const text = (value ?? "") as string;
    return (
      <TextField
        class="long"
        label={label}
        value={text}
        onChange={(t) => set(t || undefined)}
      />
    );
  }
  if (kind === "cell") {
    if (!field.cells?.length && !props.loose) return null;
    return (
      <fieldset class="field">
        <legend>{label}</legend>
        <Button small icon="target" aria-pressed={!!value} onClick={workspace.goToMap}>
          {value ? `Cell ${(value as Cell).join(", ")}` : "Pick on the map"}
        </Button>
      </fieldset>
    );
  }
  if (kind === "number" && field.choices?.length && !props.loose) {
    const picked = `${value ?? field.choices[0].id}`;
    return (
      <Chips
        class="slot-picks"
        label={label}
        options={field.choices}
        value={picked}
        onPick={(id) => set(+id)}
      />
    );
  }
  if (isBoost(field) && !minimum) {
    return <Stepper field={field} value={(value ?? 0) as number} set={set} />;
  }
  if (kind === "number") {
    const length = (maximum ?? Infinity) - (minimum ?? -Infinity) + 1;
    if (length > MOST_CHIPS) {
      const limits = { min: minimum, max: maximum };
      return <NumberField label={label} {...limits} value={value as number} onChange={set} />;
    }
    const options = Array.from({ length }, (_, step) => `${minimum! + step}`)
      .map((id) => ({ id, label: id }));
    return (
      <Chips
        label={label}
        options={options}
        value={`${value ?? 0}`}
        onPick={(id) => toggle(+id)}
      />
    );
  }
  const choices = choicesOf(workspace.view, field, props);
  if (!choices.length) return null;
  if (field.many) {
    return <List field={field} choices={choices} ids={(value ?? []) as string[]} set={set} />;
  }
  if (choices.length <= MOST_CHIPS) {
    return <Chips label={label} options={choices} value={value as string} onPick={toggle} />;
  }
  return (
    <Select
      label={label}
      options={[{ id: "", label: required ? "Choose…" : "None" }, ...choices]}
      value={(value ?? "") as string}
      onChange={(id) => set(id || undefined)}
    />
  );
}

interface ControlProps {
  field: Field;
  set: (value: Value) => void;
}

function Stepper({ field, value, set }: ControlProps & { value: number }) {
  const step = (by: number) => set(value + by || undefined);
  return (
    <div class="row boost" role="group" aria-label={field.label}>
      <div class="stepper">
        <IconButton
          small
          icon="minus"
          label="Less"
          disabled={value <= 0}
          onClick={() => step(-1)}
        />
        <output>{value}</output>
        <IconButton
          small
          icon="plus"
          label="More"
          disabled={value === field.maximum}
          onClick={() => step(1)}
        />
      </div>
      <span aria-hidden="true">{field.label}</span>
    </div>
  );
}

/** Several choices. Where one may repeat, each tap picks it once more. */
function List({ field, choices, ids, set }: ControlProps & { choices: Pick[]; ids: string[] }) {
  const hint = howMany(field, ids.length, choices.length);
  return (
    <fieldset class="field picks" data-repeats={field.repeats || undefined}>
      <legend>{field.label} {hint && <span class="hint">{hint}</span>}</legend>
      <div class="chips">
        {choices.map(({ id, label }) => {
          const times = ids.filter((each) => each === id).length;
          return (
            <Button
              key={id}
              small
              aria-pressed={times > 0}
              onClick={() => set(toggledIn(field, ids, id))}
            >
              {times > 1 ? `${label} ×${times}` : label}
            </Button>
          );
        })}
        {field.repeats && new Set(ids).size === 1 && ids.length < (field.maximum ?? 0) && (
          <Button
            small
            onClick={() => set(Array(field.maximum!).fill(ids[0]))}
          >
            All {field.maximum} at {choices.find(({ id }) => id === ids[0])?.label}
          </Button>
        )}
        {field.repeats && ids.length > 0 && (
          <Button
            small
            kind="quiet"
            onClick={() => set(undefined)}
          >
            Clear
          </Button>
        )}
      </div>
    </fieldset>
  );
}

function howMany({ minimum, maximum, repeats }: Field, picked: number, choices: number) {
  if (repeats && maximum) return `${picked} of ${maximum}. One may be picked again.`;
  if (!minimum && (maximum ?? choices) >= choices) return undefined;
  if (maximum && maximum > choices) maximum = undefined;
  if (!maximum) return minimum ? `Pick ${minimum} or more.` : "Pick any.";
  if (minimum === maximum) return `Pick ${maximum}.`;
  return minimum ? `Pick ${minimum} to ${maximum}.` : `Pick up to ${maximum}.`;
}

const TRIGGERS = [
  { id: "moves", label: "Someone moves" },
  { id: "approaches", label: "Someone comes near" },
  { id: "attacks", label: "Someone attacks" },
  { id: "text", label: "Something else" },
] as const;

function TriggerFields(props: { label: string; value: Trigger; set: (value: Trigger) => void }) {
  const { view } = useWorkspace();
  const { label, value, set } = props;
  const creatures = lineUp(view).map((id) => ({ id, label: view.creatures[id].name }));
  return (
    <>
      <Select
        label={label}
        options={TRIGGERS}
        value={value.kind}
        onChange={(kind) => set({ kind })}
      />
      {value.kind === "text"
        ? (
          <TextField
            required
            class="long"
            label="What you wait for"
            value={value.text ?? ""}
            onChange={(text) => set({ ...value, text })}
          />
        )
        : (
          <Select
            label="Who"
            options={[{ id: "", label: "Any enemy" }, ...creatures]}
            value={value.creature ?? ""}
            onChange={(id) => set({ ...value, creature: id || undefined })}
          />
        )}
      {value.kind === "approaches" && (
        <NumberField
          label="Within"
          placeholder="1"
          min={0}
          value={value.within}
          onChange={(within) => set({ ...value, within })}
        />
      )}
    </>
  );
}
