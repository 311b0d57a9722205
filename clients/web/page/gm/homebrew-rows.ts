/** The fields of the forms for abilities and conditions. */

import type { Check, Condition, ReactionDefinition } from "../../client/wire.ts";
import type { RollModifier, SpellDefinition } from "../../client/wire.ts";
import type { Workspace } from "../table/workspace.ts";
import type { Definition } from "../table/wording.ts";
import { optionsOf, type Row, type Rows } from "./record.tsx";
import { consequences, poolsOf } from "./rows.ts";

type Ability = Omit<SpellDefinition, "kind"> & Omit<ReactionDefinition, "kind">;

export function abilityRows(workspace: Workspace, kind: Definition["kind"]): Rows<Ability> {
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

export function conditionRows({ rules }: Workspace): Rows<Condition> {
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
