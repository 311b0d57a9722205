"""The core rules as players read them, and the attribution that their licence asks for."""

CREDIT = (
    "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by "
    "Wizards of the Coast LLC and available at "
    "https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under "
    "the Creative Commons Attribution 4.0 International License available at "
    "https://creativecommons.org/licenses/by/4.0/legalcode. "
    "That material has been reworded, shortened and adapted."
)

RULES = """\
- A cell is 5 ft, and a minute is 10 rounds. In files, speeds are in feet, and ranges, areas and
  senses are in cells.
- A turn has an action, a bonus action, and movement up to your `speed`, in any order. Your one
  reaction comes back as your turn starts.
- The board has no height or water, so a creature moves at the best of `speed`, `fly`, `swim`,
  `climb` and `burrow`, and one that flies ignores difficult ground unless it is prone (R). The GM
  rules on falling, jumping and squeezing.
- What changes `speed` changes every kind of speed, and the movement left in the turn. A condition
  doubles it with `speed_doublings: 1` among its `stats`, and halves it with -1. Neither stacks (R).
- An ability that `does: [move]` gives a move of your whole speed, on any turn, and spends no
  movement. With the tag `half_speed` it gives half, and with `unprovoking` it provokes nothing.
- A grapple holds as far as the attack that made it reaches. Beyond that, a grappler who walks drags
  its captive, and any other parting ends the grapple.
- `str`, `dex`, `con`, `int`, `wis` and `cha` are scores, 10 if not given. A modifier, such as
  `str_mod`, is half of what the score is over 10, rounded down. Saves such as `dex_save`, and
  skills, are whole bonuses: give those that are proficient, and the rest use the modifier.
- A creature's type, such as `undead` or `beast`, is one of its `traits`. One that joins with none
  is a `humanoid` (R).
- Copy numbers as a sheet has them. A given `ac` includes any shield; left out, it is 10 +
  `dex_mod`, and 2 more with a shield. A weapon's damage of `1d8+3` includes the modifier, while
  `1d8` gains it.
- `proficiency` follows `level`, and `passive_perception` is 10 + `perception`.
- A check or a save is d20 + its bonus, and succeeds if it meets the DC. A natural 20 or 1 is
  nothing special there. In a contest, a tie changes nothing.
- For homebrew, an attack roll has the tags `[attack, check]`, a Strength check or one of its skills
  has `[ability_check, str]`, and a Strength save has `[save, str]`.
- With advantage you roll two d20s and keep the higher, and with disadvantage the lower. Neither
  stacks, and any of one cancels all of the other.
- Initiative is a Dexterity check that adds `initiative`. Higher Dexterity wins a tie (R). The GM
  gives `surprised` to those who are caught unawares.
- An attack rolls to meet `ac`, then rolls its damage, and then the target rolls any save. A natural
  1 misses. A natural 20, or `critical_on` or more, is a critical hit: the blow's dice are rolled
  twice, with those of Sneak Attack and the like, but not those behind a save.
- Everyone is proficient with any weapon that is not `improvised` (R). A weapon with the trait
  `plus_1`, `plus_2` or `plus_3` is `magical`, and adds that to hit and to damage. A `heavy` one
  gives the small disadvantage. Ammunition and thrown weapons do not run out (R).
- A ranged attack has disadvantage beyond its `increment`, and when an enemy within 5 ft sees you
  and is not incapacitated.
- An attack has disadvantage if you cannot see the target, and advantage if the target cannot see
  you. Darkness counts only where fog of war hides a creature from the players (R).
- Half cover is worth 2 against attacks and on Dexterity saves. It comes from cover cells, or from a
  creature that stands in the way of anything but an area (R: `creatures_give_cover`).
  Three-quarters cover is worth 5, and the GM gives it as a condition. The log shows cover as a
  penalty to the attack roll, which keeps armor class secret.
- Damage is first reduced by any reactions. Resistance then halves it, rounding down, and
  vulnerability doubles it, each only once. Temporary hit points go first, and do not add up.
- A character is a creature with a player, or with the trait `character`. At 0 HP it is unconscious
  and `dying`, or is dead if the damage left over is as much as its maximum. Any healing wakes it.
- The dying make a death save against 10 as their turn starts. Three successes make them `stable`,
  and three failures kill. A natural 1 is two failures, and a natural 20 restores 1 HP. Damage at 0
  HP is a failure, or two from a critical hit, and ends `stable`.
- Any other creature dies at 0 HP. If it was only knocked out, the GM ends `dead`, which leaves it
  `stable`. One with the trait `lingers`, like a troll, dies only if it is still at 0 once its next
  turn has started. The turn of a foe that dies as it starts is passed.
- A spell of level 1 or more takes a slot of its level or higher: the one that you pick, or else the
  lowest that you have left. A higher slot may make it stronger, and a countered spell has still
  used its slot. The stats `max_slot_1` to `max_slot_9` say how many there are. A spell tagged
  `innate` takes none. Every spell is `magical`, and components are left to the GM (R).
- `spell_attack` and `spell_dc` follow `spell_mod`, the best mental modifier unless it is given (R).
- In a turn with a bonus-action spell, the only other spell can be a cantrip that takes an action.
- You concentrate on one thing at a time, and lose it if you are incapacitated. When you take
  damage, you keep it with a Constitution save against 10, or half the damage if that is more.
- A creature has `max_legendary` legendary actions, which come back as its turn starts. It can take
  one as each other creature's turn ends, unless it is incapacitated or surprised, and keeps its
  reaction. Nothing prevents an ability tagged `effortless`, such as Legendary Resistance.
- An incapacitated creature still has its turn, for its saves and recharges. The stable, the
  petrified and the dead have none.
- After a short rest a character can spend hit dice, whose size is `hit_die`. A long rest restores
  all hit points and slots, and half of its hit dice, and takes off a level of exhaustion.
"""
