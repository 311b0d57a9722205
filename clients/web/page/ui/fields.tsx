/** Labelled form controls. Each takes a `value` and calls `onChange` with the next one. */

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Button } from "./button.tsx";

interface Labelled {
  label: string;
  hint?: string;
  /** Keep the label for screen readers only. */
  bare?: boolean;
  class?: string;
}

interface Control<Value> extends Labelled {
  value: Value;
  onChange: (value: Value) => void;
  required?: boolean;
  autofocus?: boolean;
  placeholder?: string;
}

export interface Option<Id extends string = string> {
  id: Id;
  label: string;
}

function Frame(props: Labelled & { id: string; children: ComponentChildren }) {
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={props.id} class={props.bare ? "visually-hidden" : undefined}>{props.label}</label>
      {props.children}
      {props.hint && <span id={`${props.id}-hint`} class="hint">{props.hint}</span>}
    </div>
  );
}

function attributes(id: string, props: Omit<Control<unknown>, "value" | "onChange">) {
  const { required, autofocus, placeholder, hint } = props;
  const described = hint ? `${id}-hint` : undefined;
  return { id, class: "input", required, autofocus, placeholder, "aria-describedby": described };
}

export function TextField(
  props: Control<string> & { maxLength?: number; suggestions?: readonly string[] },
) {
  const id = useId();
  return (
    <Frame {...props} id={id}>
      <input
        {...attributes(id, props)}
        type="text"
        autocomplete="off"
        list={props.suggestions && `${id}-list`}
        maxLength={props.maxLength}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
      {props.suggestions && (
        <datalist id={`${id}-list`}>
          {props.suggestions.map((text) => <option key={text} value={text} />)}
        </datalist>
      )}
    </Frame>
  );
}

export function TextArea(props: Control<string> & { rows?: number; mono?: boolean }) {
  const id = useId();
  return (
    <Frame {...props} id={id}>
      <textarea
        {...attributes(id, props)}
        class={props.mono ? "input mono" : "input"}
        spellcheck={!props.mono}
        rows={props.rows ?? 3}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.value)}
      />
    </Frame>
  );
}

/**
 * A number, whole unless `decimal`, or `undefined` while empty. Half-typed text such as `-` is left
 * alone.
 */
export function NumberField(
  props: Control<number | undefined> & { min?: number; max?: number; decimal?: boolean },
) {
  const id = useId();
  const [typed, setTyped] = useState("");
  const numberIn = (text: string) => (text === "" ? undefined : Number(text));
  return (
    <Frame {...props} id={id}>
      <input
        {...attributes(id, props)}
        type="number"
        inputMode={props.min !== undefined && props.min >= 0 ? "numeric" : undefined}
        min={props.min}
        max={props.max}
        step={props.decimal ? "any" : undefined}
        value={numberIn(typed) === props.value ? typed : props.value ?? ""}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          props.onChange(numberIn(currentTarget.value));
        }}
      />
    </Frame>
  );
}

/**
 * Wraps `onChange` so that the control is drawn again once it has finished. The browser changes a
 * tick or a choice by itself, and it would stay changed if `value` did not follow.
 */
function useSettling<Value>(onChange: (value: Value) => unknown) {
  const [, redraw] = useState({});
  return (value: Value) => Promise.resolve(onChange(value)).finally(() => redraw({}));
}

export function Select<Id extends string>(
  props: Control<Id> & { options: readonly Option<NoInfer<Id>>[] },
) {
  const id = useId();
  const change = useSettling(props.onChange);
  return (
    <Frame {...props} id={id}>
      <select
        {...attributes(id, props)}
        value={props.value}
        onChange={(event) => change(event.currentTarget.value as Id)}
      >
        {props.options.map((each) => <option key={each.id} value={each.id}>{each.label}</option>)}
      </select>
    </Frame>
  );
}

export function Checkbox({ label, hint, value, onChange }: Control<boolean>) {
  const change = useSettling(onChange);
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={value}
        onChange={(event) => change(event.currentTarget.checked)}
      />
      <span>
        {label}
        {hint && <span class="hint">{hint}</span>}
      </span>
    </label>
  );
}

interface ChipsProps<Id extends string> extends Labelled {
  options: readonly Option<Id>[];
  /** The chosen id, or ids. */
  value: Id | readonly Id[] | undefined;
  onPick: (id: Id) => void;
}

/** Options laid out as buttons, so that each is one tap away. */
export function Chips<Id extends string>(props: ChipsProps<Id>) {
  const chosen: readonly unknown[] = [props.value].flat();
  return (
    <fieldset class={`field ${props.class ?? ""}`}>
      <legend class={props.bare ? "visually-hidden" : undefined}>{props.label}</legend>
      <div class="chips">
        {props.options.map(({ id, label }) => (
          <Button
            key={id}
            small
            aria-pressed={chosen.includes(id)}
            onClick={() => props.onPick(id)}
          >
            {label}
          </Button>
        ))}
      </div>
      {props.hint && <span class="hint">{props.hint}</span>}
    </fieldset>
  );
}

/** Only pictures can be asked for by type: iOS greys out every file whose suffix it does not know. */
interface FileProps extends Labelled {
  accept?: "image/*";
  multiple?: boolean;
  onFile: (first: File, all: File[]) => void;
}

export function FileField(props: FileProps) {
  const id = useId();
  return (
    <Frame {...props} id={id}>
      <input
        {...attributes(id, props)}
        type="file"
        accept={props.accept}
        multiple={props.multiple}
        // Emptied first, so that the same file can be picked again once it is mended.
        onClick={(event) => (event.currentTarget.value = "")}
        onChange={({ currentTarget }) => {
          const files = [...currentTarget.files ?? []];
          if (files.length) props.onFile(files[0], files);
        }}
      />
    </Frame>
  );
}
