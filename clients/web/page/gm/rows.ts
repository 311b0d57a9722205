/** The fields of the records that several of the GM's forms share. */

import type { CreatureSpec } from "../../client/wire.ts";
import { resistanceRows } from "../homebrew/fields/conditions.ts";
import { featuresRow } from "../homebrew/fields/definitions.ts";
import { gearRow } from "../homebrew/fields/items.ts";
import { SIZES } from "../homebrew/fields/when.ts";
import {
  type Glossary,
  glossaryOf,
  SENSES,
  type Setting,
  systemStats,
} from "../homebrew/glossary.ts";
import { FEATURE_KINDS } from "../homebrew/kinds.ts";
import { seatsOf } from "../table/status.tsx";
import { homebrewOf, titleOf } from "../table/wording.ts";
import type { Workspace } from "../table/workspace.ts";
import { optionsOf, type Row } from "./record.tsx";

export function settingOf({ view, rules }: Workspace): Setting {
  const definitions = Object.values({ ...view.definitions, ...view.more_definitions });
  return { rules, definitions, creatures: Object.values(view.creatures) };
}

/** The names that this table knows. */
export function namesAt(workspace: Workspace): Glossary {
  return glossaryOf(settingOf(workspace));
}

/** What a creature or an object on the board carries. */
export function gear(names: Glossary, label: string): Row<"items"> {
  return { ...gearRow(names, label), keyed: true };
}

export function ownerRows({ view, session }: Workspace): Row<"player" | "side">[] {
  const seats = seatsOf(view, session.presence.value);
  const sides = Object.values(view.creatures).map(({ side }) => side);
  return [
    {
      key: "player",
      kind: "text",
      placeholder: "The GM",
      suggestions: seats.filter((seat) => !["gm", "spectator"].includes(seat)),
    },
    { key: "side", kind: "text", suggestions: [...new Set(["party", "foes", ...sides])] },
  ];
}

export function groupRow({ view }: Workspace): Row<"group"> {
  const groups = Object.values(view.creatures).flatMap(({ group }) => group ?? []);
  return {
    key: "group",
    kind: "text",
    placeholder: "None",
    hint: "A group takes its turn together.",
    suggestions: [...new Set(groups)],
  };
}

/** A system with more has mostly stats that follow from others, so the form starts short. */
const MOST_STATS_ASKED = 40;

type StatBlock =
  | "size"
  | "traits"
  | "resistances"
  | "immunities"
  | "vulnerabilities"
  | "pools"
  | "stats"
  | "items"
  | "abilities"
  | "features"
  | "notes";

export function statBlockRows(workspace: Workspace): Row<StatBlock & keyof CreatureSpec>[] {
  const names = namesAt(workspace);
  const { rules } = workspace;
  const stats = systemStats(rules);
  const slots = optionsOf((rules?.slots ?? []).map((pool) => `max_${pool}`));
  const isLarge = stats.length > MOST_STATS_ASKED;
  const shared = homebrewOf(workspace.view, ...FEATURE_KINDS);
  return [
    { key: "size", kind: "one", options: SIZES },
    { key: "traits", kind: "names", options: names.traits },
    ...resistanceRows(names),
    { key: "pools", kind: "numbers", options: names.pools, open: "pool", sparse: isLarge },
    {
      key: "stats",
      kind: "numbers",
      options: [...SENSES, ...stats, ...slots],
      open: "stat",
      sparse: isLarge,
      usual: isLarge ? rules?.main_stats : [],
    },
    gear(names, "Gear"),
    {
      key: "abilities",
      kind: "some",
      options: shared.map((each) => ({ id: each.id, label: titleOf(each) })),
    },
    featuresRow(names),
    { key: "notes", kind: "prose" },
  ];
}
