/** Working definitions to start from, in the terms of the table's own rule system. */

import type { Consequence, SystemEntry } from "../../client/wire.ts";
import type { Definition } from "../table/wording.ts";
import { idFrom } from "./ids.ts";
import { type Terms, termsOf } from "./terms.ts";

export interface Recipe {
  group: string;
  title: string;
  about: string;
  /** The thing itself, and then any condition or pool that it needs. */
  definitions: Definition[];
}

type Unnamed<Each = Definition> = Each extends unknown ? Omit<Each, "id"> & { name: string }
  : never;
/** A title, a line about it, and its definitions. `false` where the system cannot have it. */
type Entry = false | [string, string, ...Unnamed[]];

export function recipesFor(rules?: SystemEntry): Recipe[] {
  const terms = termsOf(rules);
  const groups = {
    "Attacks and spells": attacks(terms),
    "Areas": areas(terms),
    "Reactions": reactions(terms),
    "Traits and boons": boons(terms),
    "Moving and more": others(terms),
  };
  return Object.entries(groups).flatMap(([group, entries]) =>
    entries.filter((entry) => entry !== false).map(([title, about, ...unnamed]) => {
      const definitions = unnamed.map((each) => ({ ...each, id: idFrom(each.name) }));
      return { group, title, about, definitions };
    })
  );
}

function saveForHalf({ save, nimble, blows }: Terms, type: string, size: number) {
  const harm: Consequence = { damage: blows(size), types: [type] };
  return { check: save(nimble), success: [harm], failure: [{ ...harm, half: true }] };
}

function attacks(terms: Terms): Entry[] {
  const { blows, save, tough, wilful, mana, level, hasSlots, bigCost, rollsToHit, defence } = terms;
  const pool = mana ?? "mana";
  const ownMana: Unnamed[] = mana ? [] : [{ kind: "pool", name: "Mana", max: 4 }];
  const bolt = { targets: "enemy", range: 10 } as const;
  return [
    ["Weapon with a save", "A hit poisons, unless the target saves.", {
      kind: "item",
      name: "Venomed blade",
      damage: blows(1),
      effects: [{ check: save(tough), success: [{ condition: "envenomed", rounds: 2 }] }],
    }, { kind: "condition", name: "Envenomed", damage: 1, until: ["healed"] }],
    ["A monster’s attack", "A bite or a claw, which needs no item.", {
      kind: "action",
      name: "Rending bite",
      tags: ["attack", "melee", "weapon"],
      ...rollsToHit
        ? { check: { bonus: 4, defence }, success: [{ damage: blows(2) }] }
        : { effects: [{ damage: blows(2) }] },
    }],
    ["Multiple attacks", "Two attacks for the price of one action.", {
      kind: "action",
      name: "Flurry",
      ...hasSlots
        ? { routines: [["attack", "attack"]] }
        : { targets: "enemy", effects: [{ does: ["attack", "attack"] }] },
    }],
    ["Life drain", "Lowers the hit point maximum, unless the target saves.", {
      kind: "action",
      name: "Withering touch",
      check: save(tough),
      success: [{ damage: blows(2) }, { max_hp: "-damage" }],
    }],
    ["Extra damage once a turn", "Bought with an attack, and dealt if it lands.", {
      kind: "addon",
      name: "Heavy blow",
      ...bigCost === 1 && { cost: 0 },
      uses: 1,
      per: "turn",
      when: { tags: ["attack"] },
      success: [{ damage: blows(1) }],
    }],
    hasSlots && ["Stronger with a higher slot", "Each further level adds damage.", {
      kind: "spell",
      name: "Searing bolt",
      ...bolt,
      level: 1,
      tags: ["attack", "spell_attack"],
      check: { stat: terms.aim, defence },
      success: [{ damage: blows("3+extra"), types: ["fire"] }],
    }],
    !hasSlots && ["Stronger with more mana", "Each further point adds damage.", {
      kind: "spell",
      name: "Searing bolt",
      ...bolt,
      pools: { [pool]: 1 },
      boost: { pools: { [pool]: 1 }, most: 3 },
      effects: [{ damage: blows("2+extra"), types: ["fire"] }],
    }, ...ownMana],
    ["Several targets", "Up to three, chosen one by one.", {
      kind: "spell",
      name: "Darts of light",
      ...level(1),
      ...bolt,
      count: 3,
      repeats: true,
      effects: [{ damage: blows(1) }],
    }],
    ["Concentration", "Holds a foe, who saves again each turn.", {
      kind: "spell",
      name: "Binding word",
      ...level(2),
      ...bolt,
      concentration: true,
      check: save(wilful),
      success: [{ condition: "spellbound", rounds: 10, save_ends: save(wilful) }],
    }, { kind: "condition", name: "Spellbound", prevents: ["move", "attack", "reaction"] }],
    ["Recharge", "Comes back on a 5 or 6, as its turn starts.", {
      kind: "action",
      name: "Acid spit",
      ...bolt,
      recharge: 5,
      ...saveForHalf(terms, "acid", 3),
    }],
  ];
}

function areas(terms: Terms): Entry[] {
  const { blows, level, bigCost, save, wilful } = terms;
  return [
    ["Cone", "Spreads from the user. A save halves it.", {
      kind: "action",
      name: "Fire breath",
      cost: bigCost,
      area: { cone: 3 },
      ...saveForHalf(terms, "fire", 2),
    }],
    ["Line", "Runs from the user. A save halves it.", {
      kind: "spell",
      name: "Lightning lance",
      ...level(1),
      cost: bigCost,
      area: { line: 6 },
      ...saveForHalf(terms, "lightning", 2),
    }],
    ["Cube", "Lies where it is put. A save halves it.", {
      kind: "spell",
      name: "Hailstorm",
      ...level(1),
      cost: bigCost,
      range: 8,
      area: { cube: 3 },
      ...saveForHalf(terms, "cold", 2),
    }],
    ["Zone", "Stays, and hurts those who enter or start there.", {
      kind: "spell",
      name: "Thorn patch",
      ...level(2),
      cost: bigCost,
      range: 8,
      area: 1,
      effects: [{ zone: { effects: [{ damage: blows(1) }], difficult: true }, rounds: 3 }],
    }],
    ["Fear", "Those near save or are shaken, and are then safe for a day.", {
      kind: "action",
      name: "Dreadful roar",
      targets: "self",
      area: { radius: 6, when: { who: "enemy" } },
      then_immune: 24 * 60,
      check: save(wilful),
      success: [{ condition: "shaken", rounds: 10, save_ends: save(wilful) }],
    }, { kind: "condition", name: "Shaken", modifiers: [{ tags: ["attack"], bonus: -2 }] }],
    ["Death burst", "When it dies, those near it save or burn.", {
      kind: "reaction",
      name: "Last blaze",
      trigger: "dies",
      automatic: true,
      targets: "self",
      area: 1,
      ...saveForHalf(terms, "fire", 2),
    }],
  ];
}

function reactions({ rollsToHit, blows, hasSlots }: Terms): Entry[] {
  const ward = rollsToHit
    ? { kind: "reaction" as const, trigger: "hit" as const, effects: [{ add: -5 }] }
    : { kind: "reaction" as const, trigger: "attacked" as const, effects: [{ reduce: blows(2) }] };
  const warding = rollsToHit
    ? "Takes 5 off an attack that would hit"
    : "Takes some of the damage off an attack on";
  return [
    ["Ward yourself", `${warding} you.`, { ...ward, name: "Ward" }],
    ["Ward an ally", `${warding} a friend.`, {
      ...ward,
      name: "Guardian ward",
      whose: "ally",
      range: 6,
    }],
    ["Counterspell", "Cancels a spell as an enemy casts it.", {
      kind: "reaction",
      name: "Unravel",
      trigger: "casts",
      range: 10,
      ...hasSlots ? { level: 3, tags: ["spell"] } : { uses: 2 },
      effects: [{ cancel: true }],
    }],
    ["Reroll", "Roll again after failing, once a rest.", {
      kind: "reaction",
      name: "Second chance",
      trigger: "fails",
      cost: 0,
      uses: 1,
      effects: [{ reroll: "new" }],
    }],
    ["Boss action", "Strikes as another’s turn ends, three times a round.", {
      kind: "reaction",
      name: "Tail lash",
      trigger: "turn_end",
      whose: "other",
      cost: 0,
      pools: { boss_actions: 1 },
      targets: "enemy",
      range: 3,
      tags: ["repeatable"],
      effects: [{ damage: blows(1) }],
    }, { kind: "pool", name: "Boss actions", max: 3, refill: "round" }],
  ];
}

function boons({ rollsToHit, blows }: Terms): Entry[] {
  const striking = rollsToHit ? ["attack", "check"] : ["damage"];
  return [
    ["Resistance", "Takes half of one type of damage.", {
      kind: "trait",
      name: "Fireproof hide",
      resistances: ["fire"],
    }],
    ["Rage", "For a while, resists harm and hits harder.", {
      kind: "action",
      name: "Rage",
      targets: "self",
      uses: 2,
      effects: [{ condition: "raging", rounds: 10 }],
    }, {
      kind: "condition",
      name: "Raging",
      resistances: ["all"],
      modifiers: [{ tags: ["damage"], bonus: 1 }],
    }],
    ["Regeneration", "Heals each turn, unless it was burned.", {
      kind: "reaction",
      name: "Regeneration",
      trigger: "turn_start",
      automatic: true,
      targets: "self",
      when: { unless: { of: "self", suffered: ["fire", "acid"] } },
      effects: [{ to: "self", heal: blows(1) }],
    }],
    ["Bonus beside an ally", "Better when a friend is next to the target.", {
      kind: "trait",
      name: "Pack hunter",
      modifiers: [{ tags: striking, bonus: 2, when: { ally_beside: true } }],
    }],
    ["Aura", "Allies nearby save better.", {
      kind: "trait",
      name: "Steadying presence",
      aura: 2,
      modifiers: [{ tags: ["save"], bonus: 2 }],
    }],
    ["Bonus die", `An ally adds 1d4 to its next ${striking[0]} roll.`, {
      kind: "action",
      name: "Embolden",
      targets: "ally",
      range: 6,
      effects: [{ condition: "emboldened", rounds: 3 }],
    }, {
      kind: "condition",
      name: "Emboldened",
      modifiers: [{ tags: striking, add: "1d4" }],
      until: ["used"],
    }],
  ];
}

function others({ creature, blows, save, tough, level, hasSlots, bigCost }: Terms): Entry[] {
  return [
    ["Healing", "Restores an ally’s hit points.", {
      kind: "spell",
      name: "Mending touch",
      targets: "ally",
      ...hasSlots ? { level: 1 } : { uses: 3 },
      effects: [{ heal: blows(2) }],
    }],
    ["Pull", "Drags a foe nearer, unless it saves.", {
      kind: "action",
      name: "Barbed chain",
      targets: "enemy",
      range: 5,
      check: save(tough),
      success: [{ pull: 3 }],
    }],
    ["Teleport", "To a free cell nearby.", {
      kind: "spell",
      name: "Blink",
      ...level(2),
      targets: "self",
      effects: [{ teleport: 6 }],
    }],
    !!creature && ["Summon", "A creature fights for the user for a while.", {
      kind: "spell",
      name: "Call for aid",
      ...level(3),
      cost: bigCost,
      targets: "self",
      uses: 1,
      effects: [{ summon: creature, rounds: 5 }],
    }],
    ["Text only", "Pays its cost, shows its text, and you rule.", {
      kind: "action",
      name: "Strange gift",
      targets: "self",
      effects: [{ ruling: "The GM says what comes of it." }],
    }],
  ];
}
