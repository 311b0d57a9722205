/** Builds a form for one of the wire's structs from a list of its fields. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { titled } from "../table/wording.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { FieldAt, isWithin } from "../ui/form.tsx";
import { type Fields, itemKeys } from "./edits.ts";
import { AddMenu } from "./record/menu.tsx";
import { labelOf, rowsFor, unlessEmpty, withField } from "./record/row.ts";
import type { ControlProps, Row, Rows } from "./record/row.ts";
import { Numbers, Value } from "./record/values.tsx";

export { optionsOf, type Row, type Rows } from "./record/row.ts";
export { amountOf, toggled } from "./record/values.tsx";

/** The kinds of row that hold several controls, under one heading. */
const PARTS: Row["kind"][] = ["numbers", "record", "variants", "list"];

interface RecordProps<Shape> {
  rows: Rows<NoInfer<Shape>>;
  /** Where the record is in the request, so that a refusal can be shown at its field. */
  path?: string;
  /** What the button that offers the hidden fields says. */
  more?: string;
  value: Shape;
  onChange: (value: Shape) => void;
}

/** A field that is emptied is left out of the record. One that has no row is left as it is. */
export function RecordFields<Shape extends object>(props: RecordProps<Shape>) {
  const record = props.value as Fields;
  const rows = props.rows.filter(Boolean) as Row[];
  // A field that has been added or typed in stays on show while it is empty.
  const [kept, setKept] = useState<readonly string[]>([]);
  const [root, focusOn] = useFocusing<HTMLDivElement>();
  const has = (key: string) => record[key] !== undefined || kept.includes(key);
  const shown = rows.filter((row) => !row.more || has(row.key) || row.beside?.some(has));
  const offered = rows.filter((row) => !shown.includes(row) && (row.needs?.some(has) ?? true));
  const pathOf = (key: string) => props.path ? `${props.path}.${key}` : key;
  function change(key: string, value: unknown) {
    if (!kept.includes(key)) setKept([...kept, key]);
    props.onChange(withField(props.value, key, value));
  }
  function add(row: Row) {
    change(row.key, row.start ?? (row.kind === "flag" ? !row.usual : undefined));
    focusOn(`[data-path="${CSS.escape(pathOf(row.key))}"] :is(input, select, textarea, button)`);
  }
  /** What only made sense with the field goes with it, but never a list of work. */
  function remove({ key }: Row) {
    const isOrphaned = (row: Row) => {
      const wanted = row.kind === "list" ? [] : row.beside ?? row.needs ?? [];
      return wanted.includes(key) && !wanted.some((other) => other !== key && has(other));
    };
    const gone = [key, ...rows.filter(isOrphaned).map((row) => row.key)];
    setKept(kept.filter((each) => !gone.includes(each)));
    props.onChange(gone.reduce((rest, each) => withField(rest, each, undefined), props.value));
    focusOn(":scope > .record-menu > button");
  }
  return (
    <div ref={root} class={rows.some((row) => row.more) ? "record sparse" : "record"}>
      {shown.map((row) => {
        const [path, value] = [pathOf(row.key), record[row.key]];
        const entries = row.kind === "list" ? entryPaths(row, path, value) : undefined;
        const holds = (inner: string) =>
          isWithin(inner, path) && !entries!.some((entry) => inner.startsWith(`${entry}.`));
        const control = (
          <Control
            row={row}
            path={path}
            value={value}
            onChange={(next) => change(row.key, next)}
          />
        );
        const isWide = row.wide ||
          [...PARTS, "prose", "notation", "some", "flag"].includes(row.kind);
        return (
          <FieldAt key={row.key} path={path} holds={entries && holds}>
            {!row.more || row.beside?.some(has)
              ? control
              : (
                <div class={isWide ? "record-added whole" : "record-added"}>
                  {control}
                  <IconButton
                    icon="close"
                    label={`Remove “${labelOf(row)}”`}
                    onClick={() => remove(row)}
                  />
                </div>
              )}
          </FieldAt>
        );
      })}
      <AddMenu
        label={props.more ?? "More"}
        open={!shown.length}
        choices={offered.map((row) => ({
          group: row.more!,
          label: labelOf(row),
          hint: row.hint,
          pick: () => add(row),
        }))}
      />
    </div>
  );
}

/** A ref, and a function that moves the focus to something within it once that has been drawn. */
function useFocusing<Root extends HTMLElement>() {
  const root = useRef<Root>(null);
  const [wanted, setWanted] = useState<{ selector: string }>();
  useLayoutEffect(() => {
    if (wanted) root.current!.querySelector<HTMLElement>(wanted.selector)?.focus();
  }, [wanted]);
  return [root, (selector: string) => setWanted({ selector })] as const;
}

/** An `edit` names the entries of `items` by key. Every other list goes by position. */
function entryPaths(row: Row & { kind: "list" }, path: string, list: unknown): string[] {
  const entries = (list ?? []) as Fields[];
  return row.keyed && path === "set.items"
    ? itemKeys(entries).map((key) => `${path}.${key}`)
    : entries.map((_, place) => `${path}[${place}]`);
}

function Control(props: ControlProps) {
  const { row, path, onChange } = props;
  if (!PARTS.includes(row.kind)) return <Value {...props} />;
  const record = (props.value ?? {}) as Fields;
  return (
    <fieldset class="field whole record-part">
      <legend>{labelOf(row)}</legend>
      {row.hint && <span class="hint">{row.hint}</span>}
      {row.kind === "numbers" && <Numbers {...props} row={row} />}
      {row.kind === "list" && <List {...props} row={row} />}
      {row.kind === "variants" && <Variants {...props} row={row} />}
      {row.kind === "record" && (
        <RecordFields
          rows={rowsFor(row.rows, record)}
          path={path}
          more={`More for “${labelOf(row)}”`}
          value={record}
          onChange={(next) => onChange(unlessEmpty(next))}
        />
      )}
    </fieldset>
  );
}

function Variants({ row, path, value, onChange }: ControlProps<"variants">) {
  const { variants, short } = row;
  const record = (short && typeof value === "number" ? { [short]: value } : value ?? {}) as Fields;
  // The form stays as it is while the field that marks it is being retyped.
  const [latest, setLatest] = useState<string>();
  const last = variants.find(({ id }) => id === latest);
  const marked = variants.find(({ id }) => record[id] !== undefined);
  const isExplained = last?.rows.some(({ key }) => key === marked?.id);
  const variant = (isExplained ? last : marked ?? last) ?? variants[0];
  function change(id: string, next: Fields) {
    setLatest(id);
    onChange(short && Object.keys(next).join() === short ? next[short] : unlessEmpty(next));
  }
  function choose(id: string) {
    const old = variants.flatMap(({ rows }) => rows.map(({ key }) => key));
    const rest = Object.entries(record).filter(([key]) => !old.includes(key));
    change(id, { ...Object.fromEntries(rest), ...variants.find((each) => each.id === id)!.start });
  }
  return (
    <div class="record sparse record-variants">
      <Select label={row.chooser} options={variants} value={variant.id} onChange={choose} />
      <RecordFields
        key={variant.id}
        rows={variant.rows}
        path={path}
        more={`More for “${labelOf(row)}”`}
        value={record}
        onChange={(next) => change(variant.id, next)}
      />
    </div>
  );
}

function List({ row, path, value, onChange }: ControlProps<"list">) {
  const entries = (value ?? []) as Fields[];
  const paths = entryPaths(row, path, entries);
  const [opened, open] = useState<string>();
  // Entries that change places are drawn afresh, so that none keeps another's empty fields.
  const [shuffles, setShuffles] = useState(0);
  const [root, focusOn] = useFocusing<HTMLDivElement>();
  function add(added: Fields[]) {
    open(entryPaths(row, path, [...entries, ...added])[entries.length]);
    onChange([...entries, ...added]);
    focusOn(`:scope > details:nth-of-type(${entries.length + 1}) > summary`);
  }
  function shuffle(next: Fields[]) {
    if (!row.keyed) setShuffles(shuffles + 1);
    onChange(next);
    focusOn(":scope > button, :scope > .record-menu > button");
  }
  return (
    <div ref={root} class="record-list">
      {entries.map((given, place) => {
        const entry = typeof given === "string" ? row.expand!(given) : given;
        const title = row.summary?.(entry as never) || `${titled(row.noun)} ${place + 1}`;
        const raised = () => entries.toSpliced(place - 1, 2, given, entries[place - 1]);
        return (
          <details
            key={`${paths[place]} ${shuffles}`}
            class="record-entry"
            open={!row.summary || paths[place] === opened}
          >
            <summary>{title}</summary>
            <RecordFields
              rows={rowsFor(row.rows, entry)}
              path={paths[place]}
              more={`More for this ${row.noun}`}
              value={entry}
              onChange={(next) => onChange(entries.with(place, next))}
            />
            <div class="record-entry-tools">
              {place > 0 && !row.keyed && (
                <IconButton
                  small
                  icon="up"
                  label={`Move this ${row.noun} up`}
                  onClick={() => shuffle(raised())}
                />
              )}
              <IconButton
                small
                icon="trash"
                label={`Remove this ${row.noun}`}
                onClick={() => shuffle(entries.toSpliced(place, 1))}
              />
            </div>
          </details>
        );
      })}
      {row.starts
        ? (
          <AddMenu
            label={`Add ${row.noun}`}
            choices={row.starts.map((each) => ({
              ...each,
              pick: () => add(each.entries(entries)),
            }))}
          />
        )
        : (
          <Button small icon="plus" onClick={() => add([{}])}>
            Add {row.noun}
          </Button>
        )}
    </div>
  );
}
