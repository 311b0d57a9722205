/** Actions, spells, reactions, items and conditions of the GM's own. */

import { useState } from "preact/hooks";
import type { Check, Condition, ItemDefinition } from "../../client/wire.ts";
import type { ReactionDefinition, RollModifier, SpellDefinition } from "../../client/wire.ts";
import { useWorkspace, type Workspace } from "../table/workspace.ts";
import { ABILITIES, type Definition, homebrewOf, titled, titleOf } from "../table/wording.ts";
import { Button, IconButton } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Reading } from "./files.tsx";
import { FormDialog } from "./frames.tsx";
import { optionsOf, RecordFields, type Row, type Rows } from "./record.tsx";
import { consequences, idFrom, itemRows, poolsOf } from "./rows.ts";

type Kind = Definition["kind"];
type Ability = Omit<SpellDefinition, "kind"> & Omit<ReactionDefinition, "kind">;

const KINDS: Kind[] = ["action", "spell", "reaction", "item", "condition"];

export function Homebrew() {
  const { view, open, close } = useWorkspace();
  const definitions = Object.values(view.definitions ?? {});
  const fromFile = (
    <Button icon="upload" onClick={() => open(<LoadHomebrew />)}>
      From a file
    </Button>
  );
  return (
    <Dialog title="Homebrew" onClose={close} footer={fromFile}>
      <div class="stack">
        <div class="chips">
          {KINDS.map((kind) => (
            <Button
              key={kind}
              small
              icon="plus"
              onClick={() => open(<Editor kind={kind} />)}
            >
              New {kind}
            </Button>
          ))}
        </div>
        {!definitions.length && <p class="empty">This table has no homebrew yet.</p>}
        <ul class="listing">
          {definitions.map((each) => (
            <li key={`${each.kind} ${each.id}`}>
              <b>{titleOf(each)}</b>
              <span class="grow muted">{titled(each.kind)}</span>
              <IconButton
                small
                icon="edit"
                label={`Edit the ${each.kind} ${titleOf(each)}`}
                onClick={() => open(<Editor kind={each.kind} before={each} />)}
              />
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

function LoadHomebrew() {
  const { session, view } = useWorkspace();
  function define(definitions: Definition[] = []) {
    if (!definitions.length) throw new Error("That file has no `definitions`.");
    return session.request({ type: "define", definitions });
  }
  return (
    <Reading
      kind="encounter"
      title="Homebrew from a file"
      verb="Define"
      about="Only the definitions of an encounter file are taken."
      example={`rules: ${view.rules}\ndefinitions:\n  - {kind: action, id: kick, everyone: true, effects: [{damage: 1d4}]}`}
      onRead={({ definitions }) => define(definitions)}
    />
  );
}

function Editor({ kind, before }: { kind: Kind; before?: Definition }) {
  const workspace = useWorkspace();
  const [draft, setDraft] = useState<Record<string, unknown>>({ ...before });
  function define() {
    const alike = homebrewOf(workspace.view, ...ABILITIES.includes(kind) ? ABILITIES : [kind]);
    const id = before?.id ?? idFrom(draft.name as string, alike.map(({ id }) => id));
    const definition = { ...draft, kind, id } as Definition;
    return workspace.session.request({ type: "define", definitions: [definition] });
  }
  const rows = kind === "condition"
    ? conditionRows(workspace)
    : kind === "item"
    ? itemRows(workspace) satisfies Rows<ItemDefinition>
    : abilityRows(workspace, kind);
  return (
    <FormDialog
      title={before ? `Edit ${titleOf(before)}` : `New ${kind}`}
      verb="Define"
      size="wide"
      onSubmit={define}
    >
      <RecordFields
        value={draft}
        onChange={setDraft}
        rows={[
          { key: "name", kind: "text", required: !before },
          { key: "text", label: "Rule text", kind: "prose" },
          ...rows,
        ]}
      />
    </FormDialog>
  );
}

function abilityRows(workspace: Workspace, kind: Kind): Rows<Ability> {
  const suggestions = workspace.rules?.stats ?? [];
  const reaction = kind === "reaction";
  const check: Row<keyof Check>[] = [
    { key: "stat", label: "User’s stat", kind: "text", suggestions },
    { key: "dc", label: "Against a DC", kind: "number" },
    { key: "defence", label: "Or a defence", kind: "text", suggestions },
    { key: "against", label: "Or a contest with", kind: "names" },
    { key: "save", label: "Or a save on", kind: "text", suggestions },
  ];
  return [
    { key: "cost", kind: "number", min: 0, placeholder: "1" },
    { key: "targets", kind: "one", options: ["creature", "enemy", "ally", "self"] },
    { key: "range", label: "Range, in cells", kind: "number", min: 0, placeholder: "1" },
    { key: "area", label: "Area radius", kind: "number", min: 0 },
    { key: "uses", label: "Uses a rest", kind: "number", min: 0 },
    { key: "tags", kind: "names" },
    reaction && {
      key: "trigger",
      label: "When",
      kind: "one",
      options: [
        { id: "attacked", label: "Attacked" },
        { id: "damaged", label: "Damaged" },
        { id: "attacks", label: "An enemy attacks" },
        { id: "moves", label: "An enemy moves" },
      ],
    },
    kind === "spell" && { key: "verbal", kind: "flag", usual: true },
    { key: "everyone", label: "Everyone has it", hint: "Or give it out in Edit.", kind: "flag" },
    poolsOf(workspace).length > 1 &&
    { key: "pools", label: "Further costs", kind: "numbers", options: poolsOf(workspace).slice(1) },
    consequences(workspace, "effects", "Always", reaction),
    {
      key: "check",
      label: "Roll",
      hint: "Leave it empty for no roll.",
      kind: "record",
      rows: check,
    },
    consequences(workspace, "success", "On a success", reaction),
    consequences(workspace, "failure", "On a failure", reaction),
    consequences(workspace, "critical_success", "On a critical success", reaction),
    consequences(workspace, "critical_failure", "On a critical failure", reaction),
  ];
}

function conditionRows({ rules }: Workspace): Rows<Condition> {
  const modifier: Row<keyof RollModifier>[] = [
    { key: "tags", label: "On rolls tagged", kind: "names", placeholder: "Every roll" },
    { key: "advantage", kind: "number", min: -5, max: 5 },
    { key: "bonus", kind: "number" },
    { key: "incoming", label: "Rolls aimed at it", kind: "flag" },
  ];
  const happenings = optionsOf(["moved", "attacked", "damaged", "healed", "rested"]);
  return [
    { key: "damage", label: "Damage each turn", kind: "amount" },
    { key: "prevents", kind: "names", placeholder: "move, reaction" },
    { key: "skips_turn", label: "Skips its turns", kind: "flag" },
    { key: "secret", kind: "flag" },
    { key: "until", label: "Ends when it has", kind: "some", options: happenings },
    { key: "modifiers", label: "Changes to rolls", kind: "list", noun: "change", rows: modifier },
    {
      key: "stats",
      label: "Added to stats",
      kind: "numbers",
      options: optionsOf(rules?.stats ?? []),
      open: true,
    },
  ];
}
