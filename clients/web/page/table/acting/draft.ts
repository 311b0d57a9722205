/** Fills in a form: what was picked where that is still legal, and the obvious where nothing was. */

import type { ActionOption, Declaration, Field } from "../../../client/wire.ts";
import { type Cell, same } from "../board/grid.ts";

export type Values = Omit<Declaration, "action">;
export type Value = Values[keyof Values];
/** By argument. `null` is one that was cleared on purpose. */
export type Picks = Record<string, Value | null>;

export interface Draft {
  fields: Field[];
  values: Values;
}

export function valueIn(values: Values, field: Field): Value {
  return values[field.name as keyof Values];
}

/** Whether the server offers a list for it, which the arguments before it can shorten. */
function listed(field: Field): boolean {
  return ["creature", "choice", "action"].includes(field.kind);
}

function offers(field: Field, value: Value): boolean {
  if (field.kind === "cell") return !!field.cells?.some((cell) => same(cell, value as Cell));
  return !listed(field) || !!field.choices?.some(({ id }) => id === value);
}

function obvious(field: Field, form: readonly Field[]): Value {
  const { name, kind, required, choices = [] } = field;
  if (kind === "trigger") return { kind: "moves" };
  if (kind === "number") return required ? field.minimum : undefined;
  const steers = name === "option" && form.some(({ when }) => when?.length);
  const fits = kind === "choice" ? required || steers : choices.length === 1;
  return fits ? choices[0]?.id : undefined;
}

/** With `loose`, as when the GM forces an action, any pick stands. */
function extend(draft: Draft, field: Field, form: readonly Field[], picks: Picks, loose: boolean) {
  if (field.when?.length && !field.when.includes(draft.values.option ?? "")) return undefined;
  const picked = picks[field.name];
  const stands = picked === null || (picked !== undefined && (loose || offers(field, picked)));
  const value = stands ? picked ?? undefined : obvious(field, form);
  draft.fields.push(field);
  if (value !== undefined) Object.assign(draft.values, { [field.name]: value });
  return value;
}

/** For a form whose choices are all known already. */
export function draftOf(form: readonly Field[], picks: Picks, loose = false): Draft {
  const draft = { fields: [], values: {} };
  for (const field of form) extend(draft, field, form, picks, loose);
  return draft;
}

/** Each field offers what is legal after those before it. `option` is the verdict on them all. */
export async function draftAction(
  ask: (values: Values) => Promise<ActionOption>,
  picks: Picks,
  loose: boolean,
): Promise<Draft & { option: ActionOption }> {
  const draft: Draft = { fields: [], values: {} };
  let option = await ask({});
  const form = option.arguments;
  for (const [place, field] of form.entries()) {
    const narrowed = option.arguments[place] ?? field;
    // An attack is always made with something, so its form shows with what.
    const weapon = option.id === "attack" && field.name === "item" && !!narrowed.choices?.length;
    const value = extend(
      draft,
      weapon ? { ...narrowed, required: true } : narrowed,
      form,
      picks,
      loose,
    );
    if (value !== undefined && !loose && !typed(field)) option = await ask(untyped(draft));
  }
  return { ...draft, option };
}

/** Typed arguments change at every key, and have no bearing on what else is legal. */
function typed({ kind }: Pick<Field, "kind">): boolean {
  return kind === "text" || kind === "trigger";
}

export function untyped({ fields, values }: Draft): Values {
  const kept = fields.filter((field) => !typed(field) && valueIn(values, field) !== undefined);
  return Object.fromEntries(kept.map((field) => [field.name, valueIn(values, field)]));
}

export function firstMissing({ fields, values }: Draft): Field | undefined {
  return fields.find((field) => field.required && valueIn(values, field) === undefined);
}

export function requireComplete(draft: Draft): Values {
  const missing = firstMissing(draft);
  if (!missing) return draft.values;
  throw new Error(
    missing.kind === "cell" ? "Pick a cell on the map." : `Fill in “${missing.label}”.`,
  );
}
