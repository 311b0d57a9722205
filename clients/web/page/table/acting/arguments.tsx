/** The controls for an action's or an answer's arguments, and their part on the board. */

import { useRef } from "preact/hooks";
import type { Field, Pick, Trigger, View } from "../../../client/wire.ts";
import { Button } from "../../ui/button.tsx";
import { Chips, NumberField, Select, TextField } from "../../ui/fields.tsx";
import type { Cell } from "../board/grid.ts";
import { lineUp } from "../creature.tsx";
import { useAim, useWorkspace, type Workspace } from "../workspace.ts";
import { capitalised, everything, titleOf } from "../wording.ts";
import { type Draft, toggledIn, type Value, valueIn } from "./draft.ts";
import { likeliestFirst } from "./targets.ts";

const MOST_CHIPS = 7;

interface ArgumentsProps extends Draft {
  actor: string;
  /** Offer everything on the table, not only what is legal now. */
  loose?: boolean;
  onPick: (name: string, value: Value | null) => void;
}

function choicesOf(view: View, field: Field, { actor, loose }: ArgumentsProps): Pick[] {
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
export function AimedArguments(props: ArgumentsProps & { asker: keyof Workspace["aims"] }) {
  const { fields, values, loose, onPick } = props;
  const { view } = useWorkspace();
  const element = useRef<HTMLDivElement>(null);
  const creatures = fields.filter(({ kind }) => kind === "creature").map((field) => ({
    field,
    ids: choicesOf(view, field, props).map(({ id }) => id),
  }));
  const cell = fields.find((field) => field.kind === "cell" && (loose || field.cells?.length));
  function hasRoom(field: Field): boolean {
    const ids = (valueIn(values, field) ?? []) as string[];
    return field.many ? ids.length !== field.maximum : !ids.length;
  }
  const aim = {
    targets: creatures.flatMap(({ ids }) => ids),
    chosenTargets: creatures.flatMap(({ field }) => [valueIn(values, field)].flat()),
    onTarget(id: string) {
      const fitting = creatures.filter(({ ids }) => ids.includes(id)).map(({ field }) => field);
      const field = fitting.find(hasRoom) ?? fitting.at(-1)!;
      onPick(field.name, field.many ? toggledIn(field, valueIn(values, field), id) ?? null : id);
    },
    cells: loose ? undefined : cell?.cells,
    chosenCell: cell && valueIn(values, cell) as Cell | undefined,
    onCell: cell && ((at: Cell) => onPick(cell.name, at)),
    onKeyed: () =>
      element.current?.closest("form")?.querySelector<HTMLElement>(".confirm")?.focus(),
  };
  useAim(props.asker, creatures.length || cell ? aim : undefined);
  return (
    <div ref={element} class="arguments">
      {fields.map((field) => <Argument key={field.name} field={field} {...props} />)}
    </div>
  );
}

function Argument({ field, ...props }: ArgumentsProps & { field: Field }) {
  const workspace = useWorkspace();
  const { label, kind, required, minimum, maximum } = field;
  const value = valueIn(props.values, field);
  const set = (next: Value) => props.onPick(field.name, next ?? null);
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
    return (
      <Chips
        label={label}
        hint={howMany(field)}
        options={choices}
        value={(value ?? []) as string[]}
        onPick={(id) => set(toggledIn(field, value, id))}
      />
    );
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

function howMany({ minimum, maximum }: Field): string {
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
