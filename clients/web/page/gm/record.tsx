/** Builds a form for one of the wire's structs from a list of its fields. */

import { useState } from "preact/hooks";
import { titled } from "../table/wording.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Checkbox, Chips, NumberField, Select, TextArea, TextField } from "../ui/fields.tsx";
import type { Option } from "../ui/fields.tsx";
import { FieldAt, isWithin } from "../ui/form.tsx";
import { type Fields, itemKeys } from "./edits.ts";

export type Row<Key = string> =
  & { key: Key; label?: string; hint?: string; required?: boolean; placeholder?: string }
  & (
    | { kind: "text"; suggestions?: readonly string[] }
    /** Text that is stored as an option's id when it matches one, and as typed when it does not. */
    | { kind: "reference"; options: readonly Option[] }
    | { kind: "prose" | "amount" | "names" }
    | { kind: "flag"; usual?: boolean }
    | { kind: "number"; min?: number; max?: number }
    /** Unset, it shows the first option. */
    | { kind: "one"; options: readonly (string | Option)[] }
    | { kind: "some"; options: readonly Option[] }
    /** Numbers by name. With `open`, other names can be added. */
    | { kind: "numbers"; options: readonly Option[]; open?: boolean }
    | { kind: "record"; rows: readonly Row[] }
    | { kind: "list"; rows: readonly Row[]; noun: string; summary?: (entry: never) => string }
  );

export type Rows<Shape> = readonly (Row<keyof Shape & string> | false)[];

export function optionsOf(ids: readonly (string | Option)[]): Option[] {
  return ids.map((id) => typeof id === "string" ? { id, label: titled(id) } : id);
}

/** Read a typed amount as a number if it is one, and otherwise leave it as dice notation. */
export function amountOf(text: string): number | string {
  return /^-?\d+$/.test(text) && String(Number(text)) === text ? Number(text) : text;
}

interface RecordProps<Shape> {
  rows: Rows<NoInfer<Shape>>;
  /** Where the record is in the request, so that a refusal can be shown at its field. */
  path?: string;
  value: Shape;
  onChange: (value: Shape) => void;
}

/** A field that is emptied is left out of the record. */
export function RecordFields<Shape extends object>(props: RecordProps<Shape>) {
  return (
    <div class="record">
      {props.rows.map((row) => {
        if (!row) return null;
        const path = props.path ? `${props.path}.${row.key}` : row.key;
        const value = props.value[row.key];
        const entries = row.kind === "list" ? entryPaths(path, value) : undefined;
        const holds = (inner: string) =>
          isWithin(inner, path) && !entries!.some((entry) => inner.startsWith(`${entry}.`));
        const change = (next: unknown) => props.onChange(withField(props.value, row.key, next));
        return (
          <FieldAt key={row.key} path={path} holds={entries && holds}>
            <Control row={row} path={path} value={value} onChange={change} />
          </FieldAt>
        );
      })}
    </div>
  );
}

/** An `edit` names the entries of `items` by key. Every other list goes by position. */
function entryPaths(path: string, list: unknown): string[] {
  const entries = (list ?? []) as Fields[];
  return path === "set.items"
    ? itemKeys(entries).map((key) => `${path}.${key}`)
    : entries.map((_, place) => `${path}[${place}]`);
}

function withField<Shape extends object>(record: Shape, key: string, value: unknown): Shape {
  const entries = Object.entries({ ...record, [key]: value });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as Shape;
}

function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.keys(value).length ? value : undefined;
}

interface ControlProps<Kind = Row["kind"]> {
  row: Row & { kind: Kind };
  path: string;
  value: unknown;
  onChange: (value: unknown) => void;
}

function Control(props: ControlProps) {
  const { row, path, value, onChange } = props;
  const { hint, required, placeholder } = row;
  const shared = { label: row.label ?? titled(row.key), hint, required, placeholder };
  const written = typeof value === "object" ? "" : `${value ?? ""}`;
  const text = { value: written, onChange: (next: string) => onChange(next || undefined) };
  switch (row.kind) {
    case "text":
      return <TextField {...shared} {...text} suggestions={row.suggestions} />;
    case "reference": {
      const idOf = (typed: string) =>
        row.options.find(({ label }) => label.toLowerCase() === typed.toLowerCase())?.id ?? typed;
      return (
        <TextField
          {...shared}
          value={row.options.find(({ id }) => id === written)?.label ?? written}
          suggestions={row.options.map(({ label }) => label)}
          onChange={(typed) => text.onChange(idOf(typed))}
        />
      );
    }
    case "prose":
      return <TextArea {...shared} {...text} rows={2} class="whole" />;
    case "amount":
      return (
        <TextField
          {...shared}
          {...text}
          onChange={(t) => onChange(t ? amountOf(t) : undefined)}
        />
      );
    case "names":
      return <NamesField {...shared} value={value as string[]} onChange={onChange} />;
    case "flag": {
      const usual = row.usual ?? false;
      const tick = (on: boolean) => onChange(on === usual ? undefined : on);
      return <Checkbox {...shared} value={(value ?? usual) === true} onChange={tick} />;
    }
    case "number": {
      const limits = { min: row.min, max: row.max };
      return <NumberField {...shared} {...limits} value={value as number} onChange={onChange} />;
    }
    case "one": {
      const options = optionsOf(row.options);
      return <Select {...shared} {...text} options={options} value={text.value || options[0].id} />;
    }
    case "some": {
      const ids = (value ?? []) as string[];
      const pick = (id: string) => onChange(toggled(ids, id));
      return row.options.length
        ? <Chips {...shared} class="whole" options={row.options} value={ids} onPick={pick} />
        : null;
    }
    default:
      return (
        <fieldset class="field whole record-part">
          <legend>{shared.label}</legend>
          {hint && <span class="hint">{hint}</span>}
          {row.kind === "numbers" && <Numbers {...props} row={row} />}
          {row.kind === "list" && <List {...props} row={row} />}
          {row.kind === "record" && (
            <RecordFields
              rows={row.rows}
              path={path}
              value={(value ?? {}) as Fields}
              onChange={(next) => onChange(unlessEmpty(next))}
            />
          )}
        </fieldset>
      );
  }
}

export function toggled(ids: readonly string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}

function NamesField(
  props: { label: string; value?: string[]; onChange: (names?: string[]) => void },
) {
  const namesIn = (text: string) => text.split(",").map((name) => name.trim()).filter(Boolean);
  const [typed, setTyped] = useState("");
  const stored = (props.value ?? []).join(", ");
  return (
    <TextField
      {...props}
      value={namesIn(typed).join(", ") === stored ? typed : stored}
      onChange={(text) => {
        setTyped(text);
        props.onChange(unlessEmpty(namesIn(text)));
      }}
    />
  );
}

function Numbers({ row, path, value, onChange }: ControlProps<"numbers">) {
  const numbers = (value ?? {}) as Record<string, number>;
  const [others, setOthers] = useState(Object.keys(numbers));
  const [name, setName] = useState("");
  const unlisted = [...new Set([...others, ...Object.keys(numbers)])].filter((other) =>
    !row.options.some(({ id }) => id === other)
  );
  function add() {
    setOthers([...new Set([...others, name.trim().toLowerCase().replaceAll(" ", "_")])]);
    setName("");
  }
  return (
    <>
      <div class="columns narrow">
        {optionsOf([...row.options, ...unlisted]).map(({ id, label }) => (
          <FieldAt key={id} path={`${path}.${id}`}>
            <NumberField
              label={label}
              value={numbers[id]}
              onChange={(next) =>
                onChange(unlessEmpty(withField(numbers, id, next)))}
            />
          </FieldAt>
        ))}
      </div>
      {row.open && (
        <div class="row">
          <TextField
            bare
            label="Another stat"
            placeholder="Another stat"
            value={name}
            onChange={setName}
          />
          <IconButton icon="plus" label="Add this stat" disabled={!name.trim()} onClick={add} />
        </div>
      )}
    </>
  );
}

function List({ row, path, value, onChange }: ControlProps<"list">) {
  const entries = (value ?? []) as Fields[];
  const paths = entryPaths(path, entries);
  const [opened, open] = useState<string>();
  return (
    <>
      {entries.map((entry, place) => (
        <details
          key={paths[place]}
          class="record-entry"
          open={!row.summary || paths[place] === opened}
        >
          <summary>{row.summary?.(entry as never) || `${titled(row.noun)} ${place + 1}`}</summary>
          <RecordFields
            rows={row.rows}
            path={paths[place]}
            value={entry}
            onChange={(next) => onChange(entries.with(place, next))}
          />
          <Button
            small
            kind="danger"
            icon="trash"
            onClick={() => onChange(entries.toSpliced(place, 1))}
          >
            Remove this {row.noun}
          </Button>
        </details>
      ))}
      <Button
        small
        icon="plus"
        class="record-add"
        onClick={() => {
          open(entryPaths(path, [...entries, {}]).at(-1));
          onChange([...entries, {}]);
        }}
      >
        Add {row.noun}
      </Button>
    </>
  );
}
