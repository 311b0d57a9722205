/** The GM's dialogs for rulings, changed rolls, facts and house rules. */

import { useState } from "preact/hooks";
import type { Override as Overriding, Reveal, Rule } from "../../client/wire.ts";
import { Answer } from "../shell/outcome.tsx";
import { useWorkspace } from "../table/workspace.ts";
import { LineText } from "../table/line.tsx";
import { useAnswer } from "../table/query.ts";
import { everything, nameOf, titled } from "../table/wording.ts";
import { EditDialog } from "./editing.tsx";
import type { Fields } from "./edits.ts";
import { FormDialog } from "./frames.tsx";
import { optionsOf, RecordFields, type Row } from "./record.tsx";

export function Ruling() {
  const { session } = useWorkspace();
  const [ruling, setRuling] = useState<Pick<Rule, "text" | "secret">>({ text: "" });
  return (
    <FormDialog
      title="Make a ruling"
      verb="Put it in the log"
      onSubmit={() => session.request({ type: "rule", ...ruling })}
    >
      <RecordFields
        value={ruling}
        onChange={setRuling}
        rows={[
          { key: "text", label: "Ruling", kind: "prose", required: true },
          { key: "secret", label: "Only I can read it", kind: "flag" },
        ]}
      />
    </FormDialog>
  );
}

const OUTCOMES = ["success", "failure", "critical_success", "critical_failure"] as const;

export function Override() {
  const { session, version } = useWorkspace();
  const steps = useAnswer({ type: "steps" }, version.value);
  const all = steps.value?.overridable ?? [];
  const [picked, pick] = useState<number>();
  const [change, setChange] = useState<Pick<Overriding, "total" | "outcome" | "reason">>({});
  const chosen = all[picked ?? all.length - 1];
  function override() {
    if (!chosen) throw new Error("There is no roll to change.");
    const { total, outcome = OUTCOMES[0], reason } = change;
    const what = chosen.kind === "roll" ? { total } : { outcome };
    return session.request({ type: "override", index: chosen.index, reason, ...what });
  }
  return (
    <FormDialog title="Override a roll" verb="Replay the action" onSubmit={override}>
      <Answer query={{ ...steps, value: steps.value }}>
        {() => (
          <fieldset class="field">
            <legend>
              {all.length ? "In the latest action" : "The latest action rolled no dice."}
            </legend>
            {all.map((each, place) => (
              <label key={place} class="check">
                <input
                  type="radio"
                  name="step"
                  checked={each === chosen}
                  onChange={() => pick(place)}
                />
                <span>
                  <LineText line={{ seq: 0, ...each }} />
                </span>
              </label>
            ))}
          </fieldset>
        )}
      </Answer>
      {chosen && (
        <RecordFields
          value={change}
          onChange={setChange}
          rows={[
            chosen.kind === "roll"
              ? { key: "total", label: "New total", kind: "number", required: true }
              : { key: "outcome", label: "New outcome", kind: "one", options: OUTCOMES },
            { key: "reason", label: "Why", kind: "text" },
          ]}
        />
      )}
    </FormDialog>
  );
}

export function TellFact({ id }: { id?: string }) {
  const { view, session } = useWorkspace();
  const [fact, setFact] = useState<Omit<Reveal, "type" | "id">>({ creature: id });
  const about = view.creatures[fact.creature ?? ""];
  const stats = about ? [{ id: "hp", label: "Hit points" }, ...Object.keys(about.stats ?? {})] : [];
  const players = Object.keys(view.creatures).filter((id) => view.creatures[id].player);
  function tell() {
    if (!fact.text && !fact.stats?.length) {
      throw new Error("Write a fact, or pick a number to show.");
    }
    return session.request({ type: "reveal", ...fact });
  }
  return (
    <FormDialog title="Tell a fact" verb="Tell" onSubmit={tell}>
      <RecordFields
        value={fact}
        onChange={(next) =>
          setFact(next.creature === fact.creature ? next : { ...next, stats: [] })}
        rows={[
          {
            key: "creature",
            label: "About",
            kind: "one",
            options: [{ id: "", label: "The scene" }, ...everything(view)],
          },
          { key: "text", label: "Fact", kind: "prose" },
          { key: "stats", label: "Numbers to show", kind: "some", options: optionsOf(stats) },
          {
            key: "to",
            label: "Only to",
            hint: "With nobody picked, the whole table learns it.",
            kind: "some",
            options: players.map((id) => ({ id, label: nameOf(view, id) })),
          },
        ]}
      />
    </FormDialog>
  );
}

export function HouseRules() {
  const { view, rules, session } = useWorkspace();
  const entries = Object.entries(rules?.settings ?? {});
  const defaults = Object.fromEntries(entries.map(([key, entry]) => [key, entry.default]));
  const rows = entries.map(([key, { text, choices, default: usual }]): Row => {
    const row = { key, label: titled(key), hint: text.replaceAll("`", "") };
    if (Array.isArray(usual)) return { ...row, kind: "names" };
    if (choices?.length) return { ...row, kind: "one", options: choices };
    if (typeof usual === "boolean") return { ...row, kind: "flag", usual };
    const kinds = { number: "number", string: "text" } as const;
    return { ...row, kind: kinds[typeof usual as keyof typeof kinds], placeholder: `${usual}` };
  });
  function save(patch: Fields) {
    const emptied = (key: string) => Array.isArray(defaults[key]) ? [] : defaults[key];
    const settings = Object.entries(patch).map(([key, value]) => [key, value ?? emptied(key)]);
    return session.request({ type: "configure", settings: Object.fromEntries(settings) });
  }
  const current = { ...defaults, ...view.settings };
  return (
    <EditDialog title="House rules" verb="Save" path="settings" current={current} onSave={save}>
      {(fields) => (
        <div class="house-rules stack">
          <RecordFields {...fields} rows={rows} />
          <p class="hint">(R) marks a ruling of Roundkeeper’s, where the game itself is silent.</p>
        </div>
      )}
    </EditDialog>
  );
}
