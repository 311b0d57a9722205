/** The GM's dialogs for rulings, changed rolls, facts and house rules. */

import { useState } from "preact/hooks";
import type { Reveal, Rule } from "../../client/wire.ts";
import type { Change } from "../amending/change.ts";
import { Roll } from "../amending/roll.tsx";
import { Answer } from "../shell/outcome.tsx";
import { useWorkspace } from "../table/workspace.ts";
import { useAnswer } from "../table/query.ts";
import { everything, nameOf, titled } from "../table/wording.ts";
import { TextField } from "../ui/fields.tsx";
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

export function Override() {
  const { session, version } = useWorkspace();
  const steps = useAnswer({ type: "steps" }, version.value);
  const rolls = steps.value?.overridable ?? [];
  const [change, setChange] = useState<Change>();
  const [reason, setReason] = useState("");
  function override() {
    if (!change || !rolls.length) throw new Error("Pick a roll, and say what it should have been.");
    const { index, total, outcome } = change;
    return session.request({ type: "override", index, total, outcome, reason });
  }
  return (
    <FormDialog title="Override a roll" verb="Replay the action" onSubmit={override}>
      <Answer query={steps}>
        {() =>
          rolls.length
            ? <Roll rolls={rolls} onChange={setChange} />
            : <p>The latest action rolled no dice.</p>}
      </Answer>
      <TextField label="Why" value={reason} onChange={setReason} />
      <p class="hint">To change an earlier action, tap its line in the log and amend it.</p>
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
