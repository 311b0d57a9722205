/** How a form's fields are described to `RecordFields`. */

import { titled } from "../../table/wording.ts";
import type { Option } from "../../ui/fields.tsx";
import type { Fields } from "../edits.ts";

interface Described<Key> {
  key: Key;
  label?: string;
  hint?: string;
  required?: boolean;
  placeholder?: string;
  /** Whether it takes a whole line. */
  wide?: boolean;
  /** With this, the field is hidden until it is set, and is offered under this heading. */
  more?: string;
  /** What it is set to when it is added. */
  start?: unknown;
  /** A hidden field appears whenever one of these does. */
  beside?: readonly string[];
  /** A hidden field is offered only while one of these shows. With none, it is never offered. */
  needs?: readonly string[];
}

/** A function lets rows depend on the record, and lets a record hold others of its own kind. */
export type Inner = readonly Row[] | ((record: Fields) => readonly Row[]);

/** One of the forms that a record can take. It has that form if it has the field `id`. */
export interface Variant extends Option {
  rows: readonly Row[];
  start: Fields;
}

/** Something that can be added to a list: it gives the entries to put after those `present`. */
export interface Start {
  group: string;
  label: string;
  entries: (present: readonly Fields[]) => Fields[];
}

export type Row<Key = string> =
  & Described<Key>
  & (
    | { kind: "text"; suggestions?: readonly string[] }
    /** Text that is stored as an option's id when it matches one, and as typed when it does not. */
    | { kind: "reference"; options: readonly Option[] }
    /** Several of those, with commas between. */
    | { kind: "names"; options?: readonly Option[] }
    | { kind: "prose" | "amount" }
    /** Several lines of text, which stand for a value of some other shape. */
    | { kind: "notation"; read: (text: string) => unknown; write: (value: never) => string }
    | { kind: "flag"; usual?: boolean }
    | { kind: "number"; min?: number; max?: number; decimal?: boolean }
    /** Unset, it shows the first option. `values` has what to store for an id, if not the id. */
    | { kind: "one"; options: readonly (string | Option)[]; values?: Fields }
    | { kind: "some"; options: readonly Option[]; usual?: readonly string[] }
    /**
     * Numbers by name. With `open`, which is the word for one, other names can be added. With
     * `sparse`, the options too are shown only once they are added, but for the `usual`.
     */
    | {
      kind: "numbers";
      options: readonly Option[];
      open?: string;
      sparse?: boolean;
      usual?: readonly string[];
    }
    | { kind: "record"; rows: Inner }
    /** A lone value stands for a record that has only the field `short`. */
    | { kind: "variants"; chooser: string; variants: readonly Variant[]; short?: string }
    | {
      kind: "list";
      rows: Inner;
      noun: string;
      summary?: (entry: never) => string;
      /** The choices for a new entry. Without them it starts empty. */
      starts?: readonly Start[];
      /** The record that an entry stands for, if it is only a name. */
      expand?: (name: string) => Fields;
      /** Whether an `edit` names its entries by key, and so cannot change their order. */
      keyed?: boolean;
    }
  );

export type Rows<Shape> = readonly (Row<keyof Shape & string> | false)[];

export interface ControlProps<Kind = Row["kind"]> {
  row: Row & { kind: Kind };
  path: string;
  value: unknown;
  onChange: (value: unknown) => void;
}

export function labelOf(row: Row): string {
  return row.label ?? titled(row.key);
}

export function optionsOf(ids: readonly (string | Option)[]): Option[] {
  return ids.map((id) => typeof id === "string" ? { id, label: titled(id) } : id);
}

export function rowsFor(rows: Inner, record: Fields): readonly Row[] {
  return typeof rows === "function" ? rows(record) : rows;
}

/** A field that is set to `undefined` is left out. */
export function withField<Shape extends object>(record: Shape, key: string, value: unknown): Shape {
  const entries = Object.entries({ ...record, [key]: value });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined)) as Shape;
}

export function unlessEmpty<Value extends object>(value: Value): Value | undefined {
  return Object.keys(value).length ? value : undefined;
}
