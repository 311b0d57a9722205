/** The controls for fields that hold no record of their own. */

import { useState } from "preact/hooks";
import { IconButton } from "../../ui/button.tsx";
import { Checkbox, Chips, NumberField, Select, TextArea, TextField } from "../../ui/fields.tsx";
import type { Option } from "../../ui/fields.tsx";
import { FieldAt } from "../../ui/form.tsx";
import { type ControlProps, labelOf, optionsOf, unlessEmpty, withField } from "./row.ts";

/** Read a typed amount as a number if it is one, and otherwise leave it as dice notation. */
export function amountOf(text: string): number | string {
  return /^-?\d+$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}

export function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}

function idOf(typed: string, options: readonly Option[]): string | undefined {
  return options.find(({ label }) => label.toLowerCase() === typed.toLowerCase())?.id;
}

function shownAs(name: string, options: readonly Option[]): string {
  return options.find(({ id }) => id === name)?.label ?? name;
}

/** The options, and after them any chosen id that they lack, so that nothing set is unseen. */
function including(options: readonly (string | Option)[], ids: readonly string[]): Option[] {
  const known = optionsOf(options);
  return optionsOf([...known, ...ids.filter((id) => id && !known.some((each) => each.id === id))]);
}

export function Value({ row, value, onChange }: ControlProps) {
  const { hint, required, placeholder } = row;
  const shared = {
    label: labelOf(row),
    hint,
    required,
    placeholder,
    class: row.wide ? "whole" : "",
  };
  const written = typeof value === "object" ? "" : `${value ?? ""}`;
  const text = { value: written, onChange: (next: string) => onChange(next || undefined) };
  switch (row.kind) {
    case "text":
      return <TextField {...shared} {...text} suggestions={row.suggestions} />;
    case "reference":
      return (
        <TextField
          {...shared}
          value={shownAs(written, row.options)}
          suggestions={row.options.map(({ label }) => label)}
          onChange={(typed) => text.onChange(idOf(typed, row.options) ?? typed)}
        />
      );
    case "prose":
      return <TextArea {...shared} {...text} rows={2} class="whole" />;
    case "notation":
      return <NotationField {...shared} row={row} value={value} onChange={onChange} />;
    case "amount": {
      const type = (typed: string) => onChange(typed ? amountOf(typed) : undefined);
      return <TextField {...shared} {...text} onChange={type} />;
    }
    case "names": {
      const names = { value: value as string[], options: row.options ?? [] };
      return <NamesField {...shared} {...names} onChange={onChange} />;
    }
    case "flag": {
      const usual = row.usual ?? false;
      const tick = (on: boolean) => onChange(on === usual ? undefined : on);
      return <Checkbox {...shared} value={(value ?? usual) === true} onChange={tick} />;
    }
    case "number": {
      const limits = { min: row.min, max: row.max, decimal: row.decimal };
      return <NumberField {...shared} {...limits} value={value as number} onChange={onChange} />;
    }
    case "one": {
      const options = including(row.options, [written]);
      const pick = (id: string) => onChange(row.values?.[id] ?? (id || undefined));
      return (
        <Select {...shared} options={options} value={written || options[0]?.id} onChange={pick} />
      );
    }
    case "some": {
      const ids = (value ?? row.usual ?? []) as string[];
      const options = including(row.options, ids);
      const pick = (id: string) => onChange(toggled(ids, id));
      return options.length
        ? <Chips {...shared} class="whole" options={options} value={ids} onPick={pick} />
        : null;
    }
  }
}

/** What was typed stays as it is for as long as it means the stored value. */
function NotationField(
  { row, value, onChange, ...shared }: Omit<ControlProps<"notation">, "path"> & { label: string },
) {
  const [typed, setTyped] = useState("");
  const isCurrent = JSON.stringify(row.read(typed)) === JSON.stringify(value);
  return (
    <TextArea
      {...shared}
      rows={2}
      class="whole"
      value={isCurrent ? typed : row.write(value as never)}
      onChange={(next) => {
        setTyped(next);
        onChange(row.read(next));
      }}
    />
  );
}

interface NamesProps {
  label: string;
  value?: string[];
  options: readonly Option[];
  onChange: (names?: string[]) => void;
}

/** Each suggestion repeats the names before the last comma, so that picking one adds to them. */
function NamesField(props: NamesProps) {
  const options = props.options.map(({ id, label }) => ({ id, label: label.replaceAll(",", "") }));
  const namesIn = (text: string) =>
    text.split(",").map((name) => name.trim()).filter(Boolean)
      .map((name) => idOf(name, options) ?? name);
  const [typed, setTyped] = useState("");
  const stored = props.value ?? [];
  const text = namesIn(typed).join() === stored.join()
    ? typed
    : stored.map((name) => shownAs(name, options)).join(", ");
  const before = text.match(/^.*,\s*/)?.[0] ?? "";
  return (
    <TextField
      {...props}
      value={text}
      suggestions={unlessEmpty(options.map(({ label }) => before + label))}
      onChange={(next) => {
        setTyped(next);
        props.onChange(unlessEmpty(namesIn(next)));
      }}
    />
  );
}

export function Numbers({ row, path, value, onChange }: ControlProps<"numbers">) {
  const numbers = (value ?? {}) as Record<string, number>;
  const [added, setAdded] = useState([...row.usual ?? [], ...Object.keys(numbers)]);
  const [name, setName] = useState("");
  const ids = [...new Set([...added, ...Object.keys(numbers)])];
  const shown = including(row.options, ids).filter(({ id }) => !row.sparse || ids.includes(id));
  const rest = row.options.filter((option) => !shown.includes(option));
  function add() {
    const typed = name.trim();
    if (!typed) return;
    setAdded([...ids, idOf(typed, row.options) ?? typed.toLowerCase().replaceAll(" ", "_")]);
    setName("");
  }
  function addOnEnter(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    add();
  }
  return (
    <>
      <div class="columns narrow">
        {shown.map(({ id, label }) => (
          <FieldAt key={id} path={`${path}.${id}`}>
            <NumberField
              label={label}
              value={numbers[id]}
              onChange={(next) => onChange(unlessEmpty(withField(numbers, id, next)))}
            />
          </FieldAt>
        ))}
      </div>
      {row.open && (
        <div class="row" onKeyDown={addOnEnter}>
          <TextField
            bare
            label={`Another ${row.open}`}
            placeholder={`Another ${row.open}`}
            suggestions={unlessEmpty(rest.map(({ label }) => label))}
            value={name}
            onChange={setName}
          />
          <IconButton
            icon="plus"
            label={`Add this ${row.open}`}
            disabled={!name.trim()}
            onClick={add}
          />
        </div>
      )}
    </>
  );
}
