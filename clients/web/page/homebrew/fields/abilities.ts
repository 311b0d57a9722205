/** The fields of actions, spells, reactions and add-ons, and of the pools that they spend. */

import type { Boost, PoolDefinition, ReactionDefinition } from "../../../client/wire.ts";
import type { SpellDefinition } from "../../../client/wire.ts";
import type { Row, Variant } from "../../gm/record/row.ts";
import type { Glossary } from "../glossary.ts";
import { checkRow } from "./checks.ts";
import { WHOM } from "./choices.ts";
import { effectsRow, manualRow, resultRows } from "./effects.ts";
import { ROUTINES } from "./notations.ts";
import { whenRow } from "./when.ts";

type Ability = Omit<SpellDefinition, "kind"> & Omit<ReactionDefinition, "kind"> & { kind: string };

const INTERVALS = [
  { id: "long_rest", label: "Long rest" },
  { id: "short_rest", label: "Short rest" },
  { id: "fight", label: "Each fight" },
  { id: "round", label: "Each round" },
  { id: "turn", label: "Every turn" },
];

/** Each finishes a sentence about the creature that `whose` names. The first is the default. */
const TRIGGERS: Record<NonNullable<ReactionDefinition["trigger"]>, string> = {
  attacked: "Is about to take an attack’s damage",
  targeted: "Is targeted, before the roll",
  hit: "Would be hit, after the roll",
  missed: "Is missed",
  damaged: "Is about to take any damage",
  hurt: "Has taken damage",
  drops: "Would drop to 0 HP",
  dies: "Dies",
  attacks: "Attacks",
  hits: "Hits",
  kills: "Kills",
  moves: "Moves",
  casts: "Casts a spell",
  rolls: "Has rolled",
  fails: "Fails a roll",
  turn_start: "Starts a turn",
  turn_end: "Ends a turn",
};

function shape(id: string, label: string, measure: string, size: number, ...rest: Row[]): Variant {
  const first: Row = {
    key: id,
    label: `${measure}, in cells`,
    kind: "number",
    min: 0,
    required: true,
  };
  return { id, label, start: { [id]: size }, rows: [first, ...rest] };
}

function shapes(names: Glossary): Variant[] {
  const only = { ...whenRow(names, "Whom it catches"), label: "Only those for whom" };
  const width: Row = { key: "width", placeholder: "1", kind: "number", min: 1 };
  return [
    shape("radius", "Circle", "Radius", 1, only),
    shape("cone", "Cone", "Length", 3, only),
    shape("line", "Line", "Length", 6, width, only),
    shape("cube", "Cube", "Side", 3, only),
  ];
}

export function abilityRows(names: Glossary, ability: Ability): Row<keyof Ability>[] {
  const [price, reach, does, other] = ["Costs and limits", "Targets", "What it does", "Other"];
  const isReaction = ability.kind === "reaction";
  const isAddon = ability.kind === "addon";
  const owner = isReaction ? "reaction" : "ability";
  const watchesFoes = ["attacks", "moves", "casts"].includes(ability.trigger ?? "");
  const aimed = isAddon ? { more: reach } : {};
  const [success, failure] = resultRows(names, owner, does, ability);
  const critical = { more: does, start: [{}], needs: isAddon ? undefined : ["check"] };
  const cells = { more: reach, start: 1, kind: "number", min: 0 } as const;
  const timing: Row<keyof Ability>[] = [
    {
      key: "trigger",
      label: "When a creature",
      wide: true,
      kind: "one",
      options: Object.entries(TRIGGERS).map(([id, label]) => ({ id, label })),
    },
    {
      key: "also",
      label: "Or when it",
      more: other,
      kind: "some",
      options: Object.entries(TRIGGERS).slice(0, 8).map(([id, label]) => ({ id, label })),
    },
    {
      key: "whose",
      label: "That creature is",
      kind: "one",
      options: [
        { id: "", label: watchesFoes ? "An enemy" : "The user" },
        ...WHOM.filter(({ id }) => id !== (watchesFoes ? "enemy" : "self") || id === ability.whose),
        { id: "other", label: "Anyone else" },
      ],
    },
    {
      key: "automatic",
      label: "Happens by itself",
      hint: "Nobody is asked.",
      more: other,
      kind: "flag",
    },
  ];
  const boost: Row<keyof Boost>[] = [
    { key: "cost", label: "Cost of a step", placeholder: "0", kind: "number", min: 0 },
    { key: "most", label: "Most steps", placeholder: "10", kind: "number", min: 1, max: 20 },
    { key: "pools", label: "Points for a step", kind: "numbers", options: names.pools.slice(1) },
  ];
  return [
    ...isReaction ? timing : [],
    { key: "cost", placeholder: "1", kind: "number", min: 0 },
    {
      key: "level",
      label: "Spell level",
      hint: "A cantrip’s is 0.",
      more: ability.kind === "spell" && names.rules?.slots?.length ? undefined : price,
      kind: "number",
      min: 0,
      max: 20,
    },
    { key: "targets", ...isReaction ? { more: reach } : aimed, kind: "one", options: WHOM },
    { key: "range", label: "Range, in cells", placeholder: "1", ...aimed, kind: "number", min: 0 },
    {
      key: "reach",
      label: "Melee reach, in cells",
      hint: "Beyond it, the attack is ranged.",
      ...cells,
    },
    {
      key: "increment",
      label: "Normal range, in cells",
      hint: "Beyond it, the attack is harder.",
      ...cells,
    },
    { key: "count", label: "Number of targets", more: reach, start: 2, kind: "amount" },
    {
      key: "repeats",
      label: "One may be chosen again",
      more: reach,
      needs: ["count"],
      kind: "flag",
    },
    {
      key: "together",
      label: "Targets within, in cells",
      hint: "Of one another.",
      needs: ["count"],
      ...cells,
    },
    {
      key: "leaps",
      label: "Leaps, in cells",
      hint: "From the first target to the others.",
      needs: ["count"],
      ...cells,
    },
    {
      key: "hp_budget",
      label: "Hit points to share out",
      hint: "It takes the weakest first, while their hit points fit.",
      more: reach,
      start: "5d8",
      kind: "amount",
    },
    { key: "uses", label: "Limited uses", more: price, start: 1, kind: "number", min: 0 },
    {
      key: "per",
      label: "Uses come back",
      more: price,
      beside: ["uses"],
      needs: [],
      kind: "one",
      options: INTERVALS,
    },
    {
      key: "recharge",
      label: "Recharges on",
      hint: "This or more on a d6, as its turn starts.",
      more: price,
      start: 5,
      kind: "number",
      min: 2,
      max: 6,
    },
    {
      key: "shares",
      label: "Shares its uses as",
      hint: "Abilities with the same word here are used up together.",
      more: price,
      needs: ["uses", "recharge"],
      kind: "text",
    },
    {
      key: "then_immune",
      label: "Then immune, in minutes",
      hint: "For one who makes the save.",
      more: price,
      needs: ["check"],
      start: 24 * 60,
      kind: "number",
      min: 0,
    },
    {
      key: "options",
      label: "The user picks one of",
      hint: "The pick becomes a tag.",
      more: other,
      kind: "names",
    },
    {
      key: "routines",
      label: "Several actions for one",
      hint: "One set a line, by the actions’ ids.",
      placeholder: "bite, claw, claw or spear",
      more: does,
      needs: ability.kind === "action" ? undefined : [],
      ...ROUTINES,
    },
    manualRow(other),
    {
      key: "tags",
      hint: "“attack” makes it an attack.",
      more: other,
      kind: "names",
      options: names.tags,
    },
    { key: "concentration", label: "Needs concentration", more: price, kind: "flag" },
    { key: "replaces", label: "Ends what its last use left", more: price, kind: "flag" },
    {
      key: "verbal",
      label: "Spoken aloud",
      more: other,
      needs: ability.kind === "spell" ? undefined : [],
      kind: "flag",
      usual: true,
    },
    { key: "everyone", label: "Everyone has it", more: other, kind: "flag" },
    {
      key: "pools",
      label: "Further costs",
      more: price,
      needs: names.pools.length > 1 ? undefined : [],
      kind: "numbers",
      options: names.pools.slice(1),
    },
    {
      key: "boost",
      label: "Stronger for more",
      hint: "In an amount, “extra” is the number of steps bought.",
      more: price,
      start: { cost: 1 },
      kind: "record",
      rows: boost,
    },
    {
      key: "area",
      more: reach,
      start: 1,
      kind: "variants",
      chooser: "Shape",
      variants: shapes(names),
      short: "radius",
    },
    whenRow(names, price),
    {
      ...effectsRow(names, "effects", owner),
      label: isAddon ? "Before the roll" : ability.check ? "Whatever the roll" : "What happens",
      ...ability.check || isAddon ? { more: does, start: [{}] } : {},
    },
    { ...checkRow(names, "check"), label: "A save or a roll", more: does },
    isAddon ? { ...success, label: "If the action works", more: undefined } : success,
    isAddon ? { ...failure, needs: undefined } : failure,
    {
      ...effectsRow(names, "critical_success", owner),
      label: "If it works critically",
      ...critical,
    },
    {
      ...effectsRow(names, "critical_failure", owner),
      label: "If it fails critically",
      ...critical,
    },
  ];
}

export const POOL_ROWS: Row<keyof PoolDefinition>[] = [
  {
    key: "max",
    label: "Maximum",
    hint: "A number, or stats such as level+1.",
    placeholder: "1",
    kind: "amount",
  },
  { key: "refill", label: "Refills", kind: "one", options: [...INTERVALS, "never"] },
];
