/** The lists of choices that several kinds of definition offer. */

export const WHOM = [
  { id: "creature", label: "Anyone" },
  { id: "enemy", label: "An enemy" },
  { id: "ally", label: "An ally or the user" },
  { id: "self", label: "The user" },
];

/** What can end a condition. Each finishes a sentence about its bearer. */
export const HAPPENINGS = [
  { id: "moved", label: "Moves" },
  { id: "attacked", label: "Attacks" },
  { id: "cast", label: "Casts a spell" },
  { id: "damaged", label: "Is damaged" },
  { id: "betrayed", label: "Is harmed by the giver’s side" },
  { id: "healed", label: "Is healed" },
  { id: "short_rest", label: "Takes any rest" },
  { id: "rested", label: "Takes a long rest" },
  { id: "warded_off", label: "Is spared a condition by it" },
  { id: "used", label: "Uses it on a roll" },
];
