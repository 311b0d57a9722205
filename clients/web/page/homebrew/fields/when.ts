/** The fields of a test that narrows when something applies. */

import type { When } from "../../../client/wire.ts";
import { optionsOf, type Row } from "../../gm/record/row.ts";
import type { Glossary } from "../glossary.ts";

export const SIZES = ["medium", "tiny", "small", "large", "huge", "gargantuan"];

export function whenRow(names: Glossary, more: string, hint?: string): Row<"when"> {
  return { key: "when", label: "Only if", hint, more, kind: "record", rows: () => tests(names) };
}

function tests(names: Glossary): Row<keyof When>[] {
  const about = ["has", "traits", "largest", "suffered", "immune", "sees"];
  const [creature, place, roll, logic] = ["A creature", "Positions", "What is under way", "Other"];
  const rows = () => tests(names);
  return [
    {
      key: "of",
      label: "Looking at",
      more: creature,
      beside: about,
      needs: [],
      kind: "one",
      options: [{ id: "target", label: "The target" }, { id: "self", label: "The user" }],
    },
    {
      key: "has",
      label: "Has a condition",
      more: creature,
      kind: "names",
      options: names.conditions,
    },
    { key: "mine", label: "Given by the other", more: creature, needs: ["has"], kind: "flag" },
    { key: "traits", label: "Has a trait", more: creature, kind: "names", options: names.traits },
    {
      key: "largest",
      label: "Is no larger than",
      more: creature,
      start: "medium",
      kind: "one",
      options: SIZES,
    },
    {
      key: "suffered",
      label: "Took damage of type",
      hint: "Since its last turn ended.",
      more: creature,
      kind: "names",
      options: names.types,
    },
    {
      key: "immune",
      label: "Is immune to",
      more: creature,
      kind: "names",
      options: [...names.conditions, ...names.types],
    },
    { key: "sees", label: "Can see the other", more: creature, kind: "flag" },
    {
      key: "who",
      label: "The target is",
      more: place,
      start: "enemy",
      kind: "one",
      options: [
        { id: "enemy", label: "An enemy" },
        { id: "ally", label: "An ally" },
        { id: "self", label: "The user" },
      ],
    },
    { key: "within", label: "Target within, in cells", more: place, kind: "number", min: 0 },
    { key: "ally_beside", label: "An ally is beside the target", more: place, kind: "flag" },
    {
      key: "moved",
      label: "Charged, in cells",
      hint: "The user came this much nearer this turn.",
      more: place,
      kind: "number",
      min: 0,
    },
    {
      key: "tags",
      label: "It is tagged",
      hint: "The action or roll has all of these.",
      more: roll,
      kind: "names",
      options: names.tags,
    },
    {
      key: "types",
      label: "Its damage is of type",
      more: roll,
      kind: "names",
      options: names.types,
    },
    {
      key: "outcome",
      label: "The roll was a",
      more: roll,
      kind: "some",
      options: optionsOf(["critical_failure", "failure", "success", "critical_success"]),
    },
    {
      key: "advantage",
      label: "The roll has",
      more: roll,
      start: true,
      kind: "one",
      options: [{ id: "true", label: "Advantage" }, { id: "false", label: "Disadvantage" }],
      values: { true: true, false: false },
    },
    {
      key: "fighting",
      label: "A fight",
      more: roll,
      start: true,
      kind: "one",
      options: [{ id: "true", label: "Is under way" }, { id: "false", label: "Is not under way" }],
      values: { true: true, false: false },
    },
    {
      key: "compare",
      label: "A comparison",
      placeholder: "target.hp <= 10",
      more: logic,
      kind: "text",
    },
    { key: "any", label: "Any one of", more: logic, start: [{}], kind: "list", noun: "test", rows },
    { key: "unless", more: logic, kind: "record", rows },
  ];
}
