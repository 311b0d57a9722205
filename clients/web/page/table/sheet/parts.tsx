/** What the sections of a sheet are built from. */

import type { ComponentChildren } from "preact";
import type { CreatureView, SheetResult } from "../../../client/wire.ts";
import { LeftToGm } from "../manual.tsx";
import { ruleText } from "../wording.ts";

export interface Subject {
  id: string;
  creature: CreatureView;
  /** What the server has worked out, once it has, if this seat sees the creature in full. */
  sheet?: SheetResult;
}

export type Facts = ComponentChildren[];

export function joined(facts: Facts): Facts {
  return facts.filter(Boolean).flatMap((fact, place) => place ? [" · ", fact] : [fact]);
}

export function Part(props: { title: string; class?: string; children: ComponentChildren }) {
  if (![props.children].flat().some(Boolean)) return null;
  return (
    <section class="stack tight">
      <h3 class="eyebrow">{props.title}</h3>
      <ul class={props.class ?? "sheet-list"}>{props.children}</ul>
    </section>
  );
}

interface DetailProps {
  name: ComponentChildren;
  facts?: Facts;
  /** Its author's words. */
  text?: string;
  /** The words that are made from its data. */
  rules?: string;
  manual?: string;
  children?: ComponentChildren;
}

export function Detail({ name, facts = [], text, rules, manual, children }: DetailProps) {
  return (
    <li>
      <div class="row">
        <p class="grow">
          <b>{name}</b> <span class="small muted">{joined(facts)}</span>
        </p>
        {children}
      </div>
      {text && <p class={rules ? "hint sheet-flavour" : "hint"}>{ruleText(text)}</p>}
      {rules && <p class="hint">{rules}</p>}
      <LeftToGm text={manual} />
    </li>
  );
}
