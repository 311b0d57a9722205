/** Works out a form's values. It keeps the picks that are still legal and fills in obvious ones. */

import type { ActionOption, Declaration, Field } from "../../../client/wire.ts";
import { type Cell, same } from "../board/grid.ts";

export type Values = Omit<Declaration, "action">;
export type Value = Values[Exclude<keyof Values, "values">] | NonNullable<Values["values"]>[string];
/** What the user picked, by the field's name. `null` means that they cleared it. */
export type Picks = Record<string, Value | null>;

export interface Draft {
  fields: Field[];
  values: Values;
}

export function valueIn(values: Values, field: Field): Value {
  return field.own ? values.values?.[field.name] : values[field.name as keyof Values] as Value;
}

function withValue(values: Values, { name, own }: Field, value: Value): Values {
  return {
    ...values,
    ...own ? { values: { ...values.values, [name]: value } } : { [name]: value },
  } as Values;
}

/** A list with one id added or taken out. A full list loses its oldest id to make room. */
export function toggledIn(field: Field, value: Value, id: string): Value {
  const ids = (value ?? []) as string[];
  const next = ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
  return next.length ? next.slice(-(field.maximum ?? next.length)) : undefined;
}

/** Whether a field has a value that can be sent. A list must have reached its minimum. */
function isFilled(values: Values, field: Field): boolean {
  const value = valueIn(values, field);
  return value !== undefined && !(field.many && (value as string[]).length < (field.minimum ?? 0));
}

/** Whether a field takes its value from a list of choices. */
function listed(field: Field): boolean {
  return ["creature", "choice", "action"].includes(field.kind);
}

/** As much of a picked value as the field still offers. */
function stillOffered(field: Field, value: Value): Value {
  const offered = (picked: Value) => field.choices?.some(({ id }) => id === picked);
  if (field.many) {
    const ids = (value as string[]).filter(offered);
    return ids.length ? ids : undefined;
  }
  if (field.kind === "cell") return field.cells?.find((cell) => same(cell, value as Cell));
  return !listed(field) || offered(value) ? value : undefined;
}

/** The value that a field starts with, where only one is sensible. Targets are in targets.ts. */
function obvious(field: Field, form: readonly Field[]): Value {
  const { name, kind, required, choices = [] } = field;
  if (kind === "creature") return undefined;
  if (field.many) return required && choices.length === 1 ? [choices[0].id] : undefined;
  if (kind === "trigger") return { kind: "moves" };
  if (kind === "number") return required ? field.minimum : undefined;
  const steers = name === "option" && form.some(({ when }) => when?.length);
  const fits = kind === "choice" ? required || steers : choices.length === 1;
  return fits ? choices[0]?.id : undefined;
}

interface Terms {
  /** Keep any pick, legal or not, as when the GM forces. */
  loose?: boolean;
  /** Values that are settled already. Their fields are left out of the draft. */
  given?: Values;
}

/** Add a field and its value to a draft. */
function extend(draft: Draft, field: Field, form: readonly Field[], picks: Picks, terms: Terms) {
  if (field.when?.length && !field.when.includes(draft.values.option ?? "")) return;
  if (valueIn(terms.given ?? {}, field) !== undefined) return;
  const picked = picks[field.name];
  draft.fields.push(field);
  if (picked === null) return;
  const kept = picked === undefined || terms.loose ? picked : stillOffered(field, picked);
  const value = kept ?? obvious(field, form);
  if (value !== undefined) draft.values = withValue(draft.values, field, value);
}

/** For a form whose choices are all known already. */
export function draftOf(form: readonly Field[], picks: Picks, terms: Terms = {}): Draft {
  const draft = { fields: [], values: terms.given ?? {} };
  for (const field of form) extend(draft, field, form, picks, terms);
  return draft;
}

/**
 * Draft an action, asking the server after each field what the next may be. The `option` that
 * comes back is its last answer, and says whether the whole declaration is legal.
 */
export async function draftAction(
  listed: ActionOption,
  ask: (values: Values) => Promise<ActionOption>,
  picks: Picks,
  terms: Terms,
): Promise<Draft & { option: ActionOption }> {
  const draft: Draft = { fields: [], values: terms.given ?? {} };
  let option = listed;
  for (const [place, field] of listed.arguments.entries()) {
    extend(draft, option.arguments[place] ?? field, listed.arguments, picks, terms);
    const isAsked = draft.fields.at(-1)?.name === field.name;
    if (isAsked && isFilled(draft.values, field) && !terms.loose && !typed(field)) {
      option = await ask(untyped(draft));
    }
  }
  return { ...draft, option };
}

/** Whether a field is typed in. Those change at every key and never narrow the other fields. */
function typed({ kind }: Pick<Field, "kind">): boolean {
  return kind === "text" || kind === "trigger";
}

/** A draft's values without those that are typed in or not yet whole. */
export function untyped({ fields, values }: Draft): Values {
  const left = fields.filter((field) =>
    valueIn(values, field) !== undefined && (typed(field) || !isFilled(values, field))
  );
  return left.reduce((some, field) => withValue(some, field, undefined), values);
}

export function firstMissing({ fields, values }: Draft): Field | undefined {
  const begun = (field: Field) => field.required || valueIn(values, field) !== undefined;
  return fields.find((field) => begun(field) && !isFilled(values, field));
}

export function requireComplete(draft: Draft): Values {
  const missing = firstMissing(draft);
  if (!missing) return draft.values;
  if (missing.many) {
    throw new Error(`Pick at least ${missing.minimum || 1} for “${missing.label}”.`);
  }
  throw new Error(
    missing.kind === "cell" ? "Pick a cell on the map." : `Fill in “${missing.label}”.`,
  );
}
