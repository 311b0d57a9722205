/** Groups of an effect's fields: for hit points, for how long it lasts, and for a reaction. */

import type { Consequence } from "../../../client/wire.ts";
import type { Row } from "../../gm/record/row.ts";
import type { Glossary } from "../glossary.ts";
import { HAPPENINGS } from "./choices.ts";

type Rows = Row<keyof Consequence>[];

export function hitPointRows(names: Glossary): Rows {
  const more = "Harm and help";
  return [
    { key: "damage", placeholder: "2d6+1", more, kind: "amount" },
    {
      key: "types",
      label: "Damage types",
      more,
      beside: ["damage"],
      needs: [],
      kind: "names",
      options: names.types,
    },
    {
      key: "leaves",
      label: "Leaves at least, in HP",
      more,
      needs: ["damage"],
      start: 1,
      kind: "number",
      min: 0,
    },
    { key: "heal", label: "Healing", placeholder: "1d8", more, kind: "amount" },
    { key: "temp_hp", label: "Temporary HP", more, kind: "amount" },
    {
      key: "max_hp",
      label: "Added to maximum HP",
      hint: "“-damage” drains it until a long rest.",
      more,
      kind: "amount",
    },
    {
      key: "half",
      label: "Halved",
      more,
      needs: ["damage", "heal", "temp_hp"],
      kind: "flag",
    },
  ];
}

export function timerRows(names: Glossary, more: string): Rows {
  const timed = ["condition", "zone", "summon"];
  return [
    {
      key: "rounds",
      label: "For rounds",
      placeholder: "No timer",
      more,
      beside: timed,
      needs: [],
      kind: "number",
      min: 1,
    },
    {
      key: "minutes",
      label: "For minutes",
      more,
      needs: timed,
      start: 60,
      kind: "number",
      min: 0,
    },
    {
      key: "ends_on",
      label: "Ends early once its bearer",
      more,
      needs: timed,
      kind: "some",
      options: HAPPENINGS,
    },
    {
      key: "lasts_with",
      label: "Ends along with",
      more,
      needs: ["condition", "temp_hp"],
      kind: "reference",
      options: names.conditions,
    },
    {
      key: "outlasts",
      label: "Outlasts concentration",
      more,
      needs: ["condition"],
      kind: "flag",
    },
    {
      key: "until",
      label: "Ends as the turn",
      more,
      needs: timed,
      kind: "one",
      options: [{ id: "turn_start", label: "Starts" }, { id: "turn_end", label: "Ends" }],
    },
    {
      key: "timed_by",
      label: "Counting turns of",
      more,
      needs: ["condition"],
      kind: "one",
      options: [{ id: "user", label: "The user" }, { id: "bearer", label: "Its bearer" }],
    },
    {
      key: "level",
      hint: "Its stacks, or the DC to escape.",
      more,
      needs: ["condition"],
      kind: "amount",
    },
  ];
}

export function reactingRows(isReaction: boolean): Rows {
  const inReaction = { more: "Reacting", needs: isReaction ? undefined : [] };
  return [
    {
      key: "add",
      label: "Add to the roll",
      hint: "Less than 0 takes away.",
      ...inReaction,
      kind: "amount",
    },
    {
      key: "reroll",
      label: "Roll again",
      ...inReaction,
      start: "new",
      kind: "one",
      options: [
        { id: "new", label: "Keep the new roll" },
        { id: "higher", label: "Keep the higher" },
        { id: "lower", label: "Keep the lower" },
      ],
    },
    {
      key: "outcome",
      label: "The roll counts as",
      ...inReaction,
      start: "success",
      kind: "one",
      options: ["success", "failure"],
    },
    { key: "reduce", label: "Reduces damage by", ...inReaction, kind: "amount" },
    { key: "cancel", label: "Cancels the action", ...inReaction, kind: "flag" },
    { key: "stay_at", label: "Stays up, with HP", ...inReaction, start: 1, kind: "amount" },
  ];
}
