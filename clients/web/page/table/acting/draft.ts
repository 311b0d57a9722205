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

/**
 * A list with one id added or, unless it may repeat, taken out. A full list loses its oldest id to
 * make room.
 */
export function toggledIn(field: Field, value: Value, id: string): Value {
  const ids = (value ?? []) as string[];
  const leaves = ids.includes(id) && !field.repeats;
  return trimmed(field, leaves ? ids.filter((other) => other !== id) : [...ids, id]);
}

function trimmed(field: Field, ids: string[]): Value {
  return ids.length ? ids.slice(-(field.maximum ?? ids.length)) : undefined;
}

/** The names of an ability's boost or spell slot. That of an add-on ends in its id. */
const BOOST = /^(?:boost|slot)(?:_(.+))?$/;

/** Whether a field says how much stronger an ability or an add-on is made. */
export function isBoost({ name, kind, own }: Field): boolean {
  return kind === "number" && !!own && BOOST.test(name);
}

/** Whether a field is not to be asked: a list takes its place, or it boosts what was not bought. */
function isMoot(field: Field, form: readonly Field[], values: Values): boolean {
  if (form.some(({ many, instead_of }) => many && instead_of === field.name)) return true;
  const bought = (values.values?.addons ?? []) as string[];
  const addon = isBoost(field) && BOOST.exec(field.name)![1];
  return !!addon && !bought.includes(addon);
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
  if (field.many) return trimmed(field, (value as string[]).filter(offered));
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

export interface Terms {
  /** Keep any pick, legal or not, as when the GM forces. */
  loose?: boolean;
  /** Keep a cell that is not among those listed, and leave the server to judge it. */
  anyCell?: boolean;
  /** Values that are settled already. Their fields are left out of the draft. */
  given?: Values;
}

/** Add a field and its value to a draft. */
function extend(draft: Draft, field: Field, form: readonly Field[], picks: Picks, terms: Terms) {
  if (field.when?.length && !field.when.includes(draft.values.option ?? "")) return;
  if (valueIn(terms.given ?? {}, field) !== undefined) return;
  if (isMoot(field, form, draft.values)) return;
  const picked = picks[field.name];
  draft.fields.push(field);
  if (picked === null) return;
  const isFree = terms.loose || (terms.anyCell && field.kind === "cell");
  const kept = picked === undefined || isFree ? picked : stillOffered(field, picked);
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
 * comes back is its last answer, and says whether the whole declaration is legal. The `form` has
 * each field as it was offered: an answer may bring in fields, or leave some out.
 */
export async function draftAction(
  listed: ActionOption,
  ask: (values: Values) => Promise<ActionOption>,
  picks: Picks,
  terms: Terms,
): Promise<Draft & { option: ActionOption; form: Field[] }> {
  const draft: Draft = { fields: [], values: terms.given ?? {} };
  const form: Field[] = [];
  const isNew = ({ name, when }: Field) =>
    !form.some((other) => other.name === name && `${other.when}` === `${when}`);
  let option = listed;
  // An area round its user has nothing to fill in, but has a footprint.
  if (listed.own && listed.available && !listed.given?.item) option = await ask(draft.values);
  for (let field; (field = option.arguments.find(isNew));) {
    form.push(field);
    extend(draft, field, option.arguments, picks, terms);
    const isAsked = draft.fields.at(-1) === field;
    if (isAsked && isFilled(draft.values, field) && !terms.loose && !typed(field)) {
      option = await ask(untyped(draft));
    }
  }
  return { ...draft, option, form };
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
  const isUnaimed = ({ instead_of }: Field) =>
    !!instead_of && values[instead_of as keyof Values] === undefined;
  const begun = (field: Field) =>
    field.required || isUnaimed(field) || valueIn(values, field) !== undefined;
  return fields.find((field) => begun(field) && !isFilled(values, field));
}

export function requireComplete(draft: Draft): Values {
  const missing = firstMissing(draft);
  if (!missing) return draft.values;
  if (missing.many) {
    throw new Error(`Pick at least ${missing.minimum || 1} for “${missing.label}”.`);
  }
  if (missing.instead_of) throw new Error("Pick a target, or a cell on the map.");
  throw new Error(
    missing.kind === "cell" ? "Pick a cell on the map." : `Fill in “${missing.label}”.`,
  );
}
