rules: srd5
text: >-
  Four characters of level 5, their features, the common combat spells, and foes. Written for Roundkeeper.
  This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the
  Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is
  licensed under the Creative Commons Attribution 4.0 International License available at
  https://creativecommons.org/licenses/by/4.0/legalcode. The material has been reworded and adapted.
definitions:

  # Characters

  - kind: creature
    id: brenna
    name: Brenna
    text: A human fighter who once guarded caravans. She attacks twice a turn, and four times when it matters.
    hp: 44
    traits: [character, humanoid, metal_armor]
    stats: {level: 5, hit_die: 10, str: 18, dex: 12, con: 14, int: 10, wis: 13, cha: 9, ac: 18,
            str_save: 7, con_save: 5, athletics: 7, perception: 4, intimidation: 2}
    items: [{id: longsword, held: true}, {id: shield, held: true}, javelin, potion, torch]
    abilities: [extra_attack, second_wind, action_surge, defense_style, improved_critical]

  - kind: creature
    id: fitch
    name: Fitch
    text: A halfling rogue and retired locksmith. Strike whoever an ally is fighting, then slip away or hide.
    hp: 38
    size: small
    traits: [character, humanoid, brave]
    stats: {level: 5, str: 8, dex: 18, con: 14, int: 12, wis: 13, cha: 11, ac: 16, speed: 25,
            dex_save: 7, int_save: 4, acrobatics: 7, sleight_of_hand: 7, investigation: 4}
    items: [{id: rapier, held: true}, shortbow, dagger, thieves_tools, potion]
    abilities: [sneak_attack, cunning_action, uncanny_dodge, expertise, lucky]

  - kind: creature
    id: maud
    name: Maud
    text: A dwarf cleric who tends a roadside shrine. She blesses, heals from afar, and sends the dead running.
    hp: 43
    traits: [character, humanoid, dwarf, dwarven_resilience, metal_armor, disciple_of_life]
    stats: {level: 5, str: 14, dex: 8, con: 16, int: 10, wis: 18, cha: 12, ac: 18, speed: 25, darkvision: 12,
            wis_save: 7, cha_save: 4, medicine: 7, insight: 7, religion: 3,
            max_slot_1: 4, max_slot_2: 3, max_slot_3: 2}
    items: [{id: mace, held: true}, {id: shield, held: true}, healers_kit]
    abilities: [turn_undead, sacred_flame, guidance, resistance, spare_the_dying, bless, cure_wounds,
                healing_word, guiding_bolt, inflict_wounds, shield_of_faith, aid, hold_person,
                lesser_restoration, spiritual_weapon, dispel_magic, mass_healing_word, revivify,
                spirit_guardians]

  - kind: creature
    id: ilvane
    name: Ilvane
    text: An elf wizard and mapmaker. One reaction a round has to serve for both Shield and Counterspell.
    hp: 32
    traits: [character, humanoid, elf, fey_ancestry]
    stats: {level: 5, hit_die: 6, str: 8, dex: 16, con: 14, int: 18, wis: 12, cha: 10, darkvision: 12,
            int_save: 7, wis_save: 4, arcana: 7, history: 7, perception: 4,
            max_slot_1: 4, max_slot_2: 3, max_slot_3: 2}
    items: [{id: quarterstaff, held: true}, potion]
    abilities: [arcane_recovery_1, arcane_recovery_2, arcane_recovery_3,
                fire_bolt, ray_of_frost, shocking_grasp, chill_touch, mage_armor,
                magic_missile, shield, sleep, misty_step, scorching_ray, web, counterspell, fireball]

  # Features

  - {kind: trait, id: brave, name: Brave, modifiers: [{tags: [save], advantage: 1, when: {tags: [frightened]}}]}
  - kind: reaction
    id: lucky
    name: Lucky
    text: Roll a natural 1 again, on an attack or a death save. On other rolls, the GM overrides it.
    trigger: fails
    cost: 0
    tags: [effortless]
    when: {outcome: [critical_failure]}
    effects: [{reroll: new}]
  - {kind: trait, id: dwarven_resilience, name: Dwarven Resilience, resistances: [poison],
     modifiers: [{tags: [save], advantage: 1, when: {any: [{tags: [poison]}, {tags: [poisoned]}]}}]}
  - {kind: trait, id: fey_ancestry, name: Fey Ancestry,
     modifiers: [{tags: [save], advantage: 1, when: {tags: [charmed]}}]}

  - kind: action
    id: extra_attack
    name: Extra Attack
    text: One action buys two attacks. Either may be a grapple or a shove.
    routines: [[[attack, grapple, shove], [attack, grapple, shove]]]
  - kind: action
    id: second_wind
    name: Second Wind
    cost: 0
    pools: {bonus: 1}
    targets: self
    uses: 1
    per: short_rest
    effects: [{heal: 1d10+level}]
  - kind: action
    id: action_surge
    name: Action Surge
    text: Once your action is spent, take another.
    cost: 0
    targets: self
    uses: 1
    per: short_rest
    when: {compare: action < 1}
    effects: [{pools: {action: 1}}]
  - {kind: trait, id: defense_style, name: Defense, stats: {ac: 1}, text: For one who wears armor.}
  - {kind: trait, id: archery_style, name: Archery, modifiers: [{tags: [attack, check], bonus: 2,
     when: {tags: [weapon, ranged], unless: {tags: [thrown]}}}]}
  - {kind: trait, id: improved_critical, name: Improved Critical, stats: {critical_on: -1}, when: {tags: [weapon]},
     text: Your weapon attacks are critical hits on a 19 too.}

  - kind: reaction
    id: sneak_attack
    name: Sneak Attack
    text: Extra damage with a finesse or ranged weapon, if you have advantage or an ally is beside the target.
    trigger: hits
    automatic: true
    uses: 1
    per: turn
    when:
      any:
        - {tags: [finesse], any: &opening [{advantage: true}, {ally_beside: true, unless: {advantage: false}}]}
        - {tags: [weapon, ranged], any: *opening, unless: {tags: [thrown]}}
    effects: [{damage: ((level+1)/2)d6}]
  - {kind: trait, id: cunning_action, name: Cunning Action, abilities: [quick_dash, quick_disengage, quick_hide]}
  - {kind: action, id: quick_dash, cost: 0, pools: {bonus: 1}, targets: self, effects: [{does: [dash]}]}
  - {kind: action, id: quick_disengage, cost: 0, pools: {bonus: 1}, targets: self, effects: [{does: [disengage]}]}
  - {kind: action, id: quick_hide, cost: 0, pools: {bonus: 1}, targets: self, effects: [{does: [hide]}]}
  - kind: reaction
    id: uncanny_dodge
    name: Uncanny Dodge
    text: Take half the damage of a hit from an attacker that you can see.
    trigger: attacked
    range: 120
    effects: [{reduce: (damage+1)/2}]
  - kind: trait
    id: expertise
    name: Expertise
    text: Your proficiency counts twice in Stealth and Perception. Copy this trait for other skills.
    at_least: {stealth: dex_mod+2*proficiency, perception: wis_mod+2*proficiency}

  - {kind: pool, id: channel_divinity, name: Channel Divinity, max: 1, refill: short_rest}
  - kind: action
    id: turn_undead
    name: Turn Undead
    pools: {channel_divinity: 1}
    targets: self
    area: 6
    effects:
      - when: {traits: [undead]}
        check: {save: wis, stat: spell_dc}
        success: [{condition: turned, rounds: 10}]
    manual: The turned must flee from you. From level 5, those of challenge 1/2 or less are destroyed instead.
  - kind: condition
    id: turned
    text: It can only get away, dash or dodge.
    prevents: [reaction, attack, harm, spell, help, ready]
    until: [damaged]
  - kind: trait
    id: disciple_of_life
    name: Disciple of Life
    text: Your healing spells restore 2 more hit points, and 1 more for each level of the slot.
    modifiers: [{tags: [healing, spell], add: 2+spell_level, when: {unless: {any: [{tags: [aid]}, {tags: [revivify]}]}}}]

  - {kind: pool, id: recovery, name: Arcane Recovery, max: (level+1)/2}
  - {kind: action, id: arcane_recovery_1, name: Recover a level 1 slot, cost: 0, pools: {recovery: 1},
     targets: self, when: {fighting: false, compare: slot_1 < max_slot_1}, effects: [{pools: {slot_1: 1}}],
     tags: [rest], manual: "Arcane Recovery takes a short rest, and only one rest a day can be used for it."}
  - {kind: action, id: arcane_recovery_2, name: Recover a level 2 slot, cost: 0, pools: {recovery: 2},
     targets: self, when: {fighting: false, compare: slot_2 < max_slot_2}, effects: [{pools: {slot_2: 1}}],
     tags: [rest], manual: "Arcane Recovery takes a short rest, and only one rest a day can be used for it."}
  - {kind: action, id: arcane_recovery_3, name: Recover a level 3 slot, cost: 0, pools: {recovery: 3},
     targets: self, when: {fighting: false, compare: slot_3 < max_slot_3}, effects: [{pools: {slot_3: 1}}],
     tags: [rest], manual: "Arcane Recovery takes a short rest, and only one rest a day can be used for it."}
  - {kind: action, id: arcane_recovery_4, name: Recover a level 4 slot, cost: 0, pools: {recovery: 4},
     targets: self, when: {fighting: false, compare: slot_4 < max_slot_4}, effects: [{pools: {slot_4: 1}}],
     tags: [rest], manual: "Arcane Recovery takes a short rest, and only one rest a day can be used for it."}
  - {kind: action, id: arcane_recovery_5, name: Recover a level 5 slot, cost: 0, pools: {recovery: 5},
     targets: self, when: {fighting: false, compare: slot_5 < max_slot_5}, effects: [{pools: {slot_5: 1}}],
     tags: [rest], manual: "Arcane Recovery takes a short rest, and only one rest a day can be used for it."}

  # Cantrips

  - kind: spell
    id: chill_touch
    name: Chill Touch
    level: 0
    range: 24
    tags: [attack, spell_attack, ranged]
    check: {stat: spell_attack, defence: ac}
    success:
      - {damage: (cantrip_dice)d8, types: [necrotic]}
      - {condition: chilled, rounds: 1}
      - {condition: grave_gripped, rounds: 1, until: turn_end, when: {traits: [undead]}}
  - {kind: condition, id: chilled, prevents: [healing]}
  - kind: condition
    id: grave_gripped
    text: It has disadvantage on attacks against the caster.
    modifiers: [{tags: [attack, check], advantage: -1, when: {of: self, has: [grave_gripped], mine: true}}]
  - kind: spell
    id: eldritch_blast
    name: Eldritch Blast
    level: 0
    range: 24
    count: cantrip_dice
    repeats: true
    tags: [attack, spell_attack, ranged]
    check: {stat: spell_attack, defence: ac}
    success: [{damage: 1d10, types: [force]}]
  - kind: spell
    id: fire_bolt
    name: Fire Bolt
    level: 0
    range: 24
    tags: [attack, spell_attack, ranged]
    check: {stat: spell_attack, defence: ac}
    success: [{damage: (cantrip_dice)d10, types: [fire]}]
  - kind: spell
    id: guidance
    name: Guidance
    level: 0
    targets: ally
    concentration: true
    effects: [{condition: guided, rounds: 10}]
  - kind: condition
    id: guided
    text: Its next ability check gains a d4.
    modifiers: [{tags: [ability_check], add: 1d4}]
    until: [used]
  - kind: spell
    id: light
    name: Light
    text: Something that the target carries, of up to 10 ft, shines like a torch for 20 ft and dimly for as far again. A foe may dodge your touch.
    level: 0
    replaces: true
    effects:
      - {when: {unless: {who: enemy}}, success: &shines [{condition: shining, minutes: 60}]}
      - {when: {who: enemy}, check: {save: dex, stat: spell_dc}, success: *shines}
  - {kind: condition, id: shining, at_least: {light: 8}, abilities: [cover_the_light]}
  - {kind: action, id: cover_the_light, targets: self, effects: [{cure: shining}]}
  - kind: spell
    id: poison_spray
    name: Poison Spray
    level: 0
    range: 2
    check: {save: con, stat: spell_dc}
    success: [{damage: (cantrip_dice)d12, types: [poison]}]
  - kind: spell
    id: produce_flame
    name: Produce Flame
    text: A flame in your hand gives light until you hurl it, which you may do at once.
    level: 0
    targets: self
    options: [hurl, hold]
    effects: [{condition: flame_in_hand, minutes: 10}, {does: [hurl_flame], when: {tags: [hurl]}}]
  - {kind: condition, id: flame_in_hand, at_least: {light: 4}, abilities: [hurl_flame, quench_flame]}
  - kind: action
    id: hurl_flame
    range: 6
    tags: [attack, spell_attack, ranged, magical]
    effects: [{to: self, cure: flame_in_hand}]
    check: {stat: spell_attack, defence: ac}
    success: [{damage: (cantrip_dice)d8, types: [fire]}]
  - {kind: action, id: quench_flame, targets: self, effects: [{cure: flame_in_hand}]}
  - kind: spell
    id: ray_of_frost
    name: Ray of Frost
    level: 0
    range: 12
    tags: [attack, spell_attack, ranged]
    check: {stat: spell_attack, defence: ac}
    success: [{damage: (cantrip_dice)d8, types: [cold]}, {condition: frosted, rounds: 1}]
  - {kind: condition, id: frosted, stats: {speed: -10}}
  - kind: spell
    id: resistance
    name: Resistance
    level: 0
    targets: ally
    concentration: true
    effects: [{condition: steeled, rounds: 10}]
  - {kind: condition, id: steeled, modifiers: [{tags: [save], add: 1d4}], until: [used]}
  - kind: spell
    id: sacred_flame
    name: Sacred Flame
    text: Cover is no help against it.
    level: 0
    range: 12
    tags: [ignores_cover]
    check: {save: dex, stat: spell_dc}
    success: [{damage: (cantrip_dice)d8, types: [radiant]}]
  - kind: spell
    id: shocking_grasp
    name: Shocking Grasp
    level: 0
    tags: [attack, spell_attack, melee]
    check: {stat: spell_attack, defence: ac, advantage: {traits: [metal_armor]}}
    success: [{damage: (cantrip_dice)d8, types: [lightning]}, {condition: jolted, rounds: 1, timed_by: bearer}]
  - {kind: condition, id: jolted, prevents: [reaction]}
  - kind: spell
    id: spare_the_dying
    name: Spare the Dying
    level: 0
    when: {compare: target.hp = 0, unless: &unliving {traits: [undead, construct]}}
    effects: [{condition: stable}]
  - kind: spell
    id: true_strike
    name: True Strike
    verbal: false
    text: In your next turn, your first attack on the target has advantage.
    level: 0
    targets: enemy
    range: 6
    concentration: true
    effects: [{condition: foreseen, rounds: 1, until: turn_end}, {to: self, condition: divining, rounds: 1}]
  - {kind: condition, id: divining, unlisted: true}
  - kind: condition
    id: foreseen
    modifiers: [{tags: [attack, check], incoming: true, advantage: 1,
                 when: {of: self, has: [foreseen], mine: true, unless: {has: [divining]}}}]
    until: [used]
  - kind: spell
    id: vicious_mockery
    name: Vicious Mockery
    level: 0
    range: 12
    when: {unless: {has: [deafened]}}
    check: {save: wis, stat: spell_dc}
    success:
      - {damage: (cantrip_dice)d4, types: [psychic]}
      - {condition: mocked, rounds: 1, until: turn_end, timed_by: bearer}
  - {kind: condition, id: mocked, modifiers: [{tags: [attack, check], advantage: -1}], until: [used]}

  # Spells of level 1

  - kind: spell
    id: bane
    name: Bane
    level: 1
    targets: enemy
    range: 6
    count: 3+extra
    concentration: true
    check: {save: cha, stat: spell_dc}
    success: [{condition: baned, rounds: 10}]
  - {kind: condition, id: baned, modifiers: [{tags: [attack, check], add: -1d4}, {tags: [save], add: -1d4}]}
  - kind: spell
    id: bless
    name: Bless
    level: 1
    targets: ally
    range: 6
    count: 3+extra
    concentration: true
    effects: [{condition: blessed, rounds: 10}]
  - {kind: condition, id: blessed, modifiers: [{tags: [attack, check], add: 1d4}, {tags: [save], add: 1d4}]}
  - kind: spell
    id: burning_hands
    name: Burning Hands
    level: 1
    area: {cone: 3}
    check: {save: dex, stat: spell_dc}
    success: [{damage: (3+extra)d6, types: [fire]}]
    failure: [{damage: (3+extra)d6, types: [fire], half: true}]
  - kind: spell
    id: color_spray
    name: Color Spray
    level: 1
    area: {cone: 3}
    hp_budget: (6+2*extra)d10
    effects: [{condition: blinded, rounds: 1, when: {unless: {has: [blinded, unconscious]}}}]
  - kind: spell
    id: cure_wounds
    name: Cure Wounds
    level: 1
    effects: [{heal: (1+extra)d8+spell_mod, when: &living {unless: *unliving}}]
  - kind: spell
    id: entangle
    name: Entangle
    level: 1
    range: 18
    area: {cube: 4}
    concentration: true
    effects: [{zone: {difficult: true}, rounds: 10}]
    check: {save: str, stat: spell_dc}
    success: [{condition: restrained, level: spell_dc, rounds: 10}]
  - kind: spell
    id: expeditious_retreat
    name: Expeditious Retreat
    text: Dash now. While it lasts, a bonus action dashes again.
    level: 1
    cost: 0
    pools: {bonus: 1}
    targets: self
    concentration: true
    effects: [{condition: fleet, minutes: 10}, {does: [dash]}]
  - {kind: condition, id: fleet, name: Expeditious Retreat, abilities: [quick_dash]}
  - kind: spell
    id: faerie_fire
    name: Faerie Fire
    level: 1
    range: 12
    area: {cube: 4}
    concentration: true
    check: {save: dex, stat: spell_dc}
    success: [{condition: outlined, rounds: 10}]
  - kind: condition
    id: outlined
    text: It glows. Attacks on it have advantage, and invisibility does not hide it.
    modifiers: [{tags: [attack, check], incoming: true, advantage: 1, when: {unless: {has: [blinded]}}}]
    at_least: {light: 2}
    immunities: [invisible]
  - kind: spell
    id: fog_cloud
    name: Fog Cloud
    text: Fog blocks sight for 20 ft round a point, and 20 ft more for each higher slot. No zone reaches over 125 ft.
    level: 1
    range: 24
    concentration: true
    effects:
      - {when: {compare: extra = 0}, area: 4, zone: &fog {condition: heavily_obscured}, minutes: 60}
      - {when: {compare: extra = 1}, area: 8, zone: *fog, minutes: 60}
      - {when: {compare: extra = 2}, area: 12, zone: *fog, minutes: 60}
      - {when: {compare: extra = 3}, area: 16, zone: *fog, minutes: 60}
      - {when: {compare: extra = 4}, area: 20, zone: *fog, minutes: 60}
      - {when: {compare: extra = 5}, area: 24, zone: *fog, minutes: 60}
      - {when: {compare: extra > 5}, area: 25, zone: *fog, minutes: 60}
  - kind: spell
    id: guiding_bolt
    name: Guiding Bolt
    level: 1
    range: 24
    tags: [attack, spell_attack, ranged]
    check: {stat: spell_attack, defence: ac}
    success: [{damage: (4+extra)d6, types: [radiant]}, {condition: lit_up, rounds: 1, until: turn_end}]
  - {kind: condition, id: lit_up, modifiers: [{tags: [attack, check], incoming: true, advantage: 1}], until: [used]}
  - kind: spell
    id: healing_word
    name: Healing Word
    level: 1
    cost: 0
    pools: {bonus: 1}
    range: 12
    effects: [{heal: (1+extra)d4+spell_mod, when: *living}]
  - kind: reaction
    id: hellish_rebuke
    name: Hellish Rebuke
    level: 1
    tags: [spell]
    trigger: hurt
    range: 12
    check: {save: dex, stat: spell_dc}
    success: [{damage: (2+extra)d10, types: [fire]}]
    failure: [{damage: (2+extra)d10, types: [fire], half: true}]
  - kind: spell
    id: hunters_mark
    name: Hunter's Mark
    text: Your weapon hits on the target deal 1d6 more. Once it falls, a bonus action marks another.
    level: 1
    cost: 0
    pools: {bonus: 1}
    targets: enemy
    range: 18
    concentration: true
    effects:
      - when: {compare: extra < 2}
        success: [{condition: quarry, minutes: 60}, {to: self, condition: hunting, minutes: 60}]
      - when: {compare: extra/2 = 1}
        success: [{condition: quarry, minutes: 480}, {to: self, condition: hunting, minutes: 480}]
      - when: {compare: extra > 3}
        success: [{condition: quarry, minutes: 1440}, {to: self, condition: hunting, minutes: 1440}]
    manual: You have advantage on Perception and Survival checks to find it.
  - kind: condition
    id: quarry
    modifiers: [{tags: [weapon, damage], incoming: true, add: 1d6, when: {of: self, has: [quarry], mine: true}}]
  - {kind: condition, id: hunting, abilities: [quarry_falls]}
  - kind: reaction
    id: quarry_falls
    trigger: hurt
    whose: enemy
    range: 1000
    automatic: true
    targets: self
    when: {has: [quarry], mine: true, compare: target.hp = 0}
    effects: [{condition: between_quarries, lasts_with: hunting}]
  - {kind: condition, id: between_quarries, abilities: [move_mark]}
  - kind: action
    id: move_mark
    name: Move Hunter's Mark
    text: The new mark lasts for up to an hour.
    cost: 0
    pools: {bonus: 1}
    targets: enemy
    range: 18
    concentration: true
    effects: [{condition: quarry, minutes: 60}, {to: self, condition: hunting, minutes: 60}]
  - kind: spell
    id: inflict_wounds
    name: Inflict Wounds
    level: 1
    tags: [attack, spell_attack, melee]
    check: {stat: spell_attack, defence: ac}
    success: [{damage: (3+extra)d10, types: [necrotic]}]
  - kind: spell
    id: mage_armor
    name: Mage Armor
    text: A skin of force for a creature with no armor. Its armor class starts from 13, not 10.
    level: 1
    targets: ally
    when: {compare: target.ac <= 10+target.dex_mod}
    effects: [{condition: mage_armored, minutes: 480}]
  - {kind: condition, id: mage_armored, name: Mage Armor, stats: {ac: 3}}
  - kind: spell
    id: magic_missile
    name: Magic Missile
    level: 1
    range: 24
    count: 3+extra
    repeats: true
    effects: [{damage: 1d4+1, types: [force], when: {unless: {has: [shielded]}}}]
  - kind: spell
    id: protection_from_evil_and_good
    name: Protection from Evil and Good
    level: 1
    targets: ally
    concentration: true
    effects: [{condition: hallowed, minutes: 10}]
  - kind: condition
    id: hallowed
    name: Protection from Evil and Good
    text: Otherworldly foes and the undead attack it badly, and get no hold on its mind.
    when:  # A repeated save has no other party, but is tagged with the traits of its source.
      any:
        - traits: [aberration, celestial, elemental, fey, fiend, undead]
        - any: [{tags: [aberration]}, {tags: [celestial]}, {tags: [elemental]}, {tags: [fey]}, {tags: [fiend]}, {tags: [undead]}]
    immunities: [charmed, frightened, possessed]
    modifiers:
      - {tags: [attack, check], incoming: true, advantage: -1}
      - {tags: [save], advantage: 1, when: {any: [{tags: [charmed]}, {tags: [frightened]}, {tags: [possessed]}]}}
  - kind: reaction
    id: shield
    name: Shield
    text: An invisible pane of force gives +5 to armor class until your next turn, even against the attack that would hit. It stops Magic Missile.
    level: 1
    tags: [spell]
    trigger: hit
    also: [targeted]
    targets: self
    when: {any: [{outcome: [success]}, {tags: [magic_missile]}]}
    effects: [{condition: shielded, rounds: 1}]
  - {kind: condition, id: shielded, name: Shield, stats: {ac: 5}}
  - kind: spell
    id: shield_of_faith
    name: Shield of Faith
    level: 1
    cost: 0
    pools: {bonus: 1}
    targets: ally
    range: 12
    concentration: true
    effects: [{condition: shielded_by_faith, minutes: 10}]
  - {kind: condition, id: shielded_by_faith, name: Shield of Faith, stats: {ac: 2}}
  - kind: spell
    id: sleep
    name: Sleep
    text: The weakest fall asleep first. Damage wakes a sleeper, and so does a neighbour's action.
    level: 1
    range: 18
    area: 4
    hp_budget: (5+2*extra)d8
    effects:
      - condition: unconscious
        rounds: 10
        ends_on: [damaged, woken]
        when: {unless: {any: [{traits: [undead, elf, sleepless]}, {immune: [charmed]}, {has: [unconscious]}]}}
  - kind: spell
    id: thunderwave
    name: Thunderwave
    level: 1
    targets: self
    area: {cube: 3}
    check: {save: con, stat: spell_dc}
    success: [{damage: (2+extra)d8, types: [thunder]}, {push: 2}]
    failure: [{damage: (2+extra)d8, types: [thunder], half: true}]

  # Spells of level 2

  - kind: spell
    id: aid
    name: Aid
    level: 2
    targets: ally
    range: 6
    count: 3
    effects: [{condition: aided, max_hp: 5+5*extra, minutes: 480}, {heal: 5+5*extra}]
  - {kind: condition, id: aided, text: Its hit point maximum is raised.}
  - kind: spell
    id: blur
    name: Blur
    level: 2
    targets: self
    concentration: true
    effects: [{condition: blurred, rounds: 10}]
  - kind: condition
    id: blurred
    text: Attacks on it have disadvantage, unless the attacker has blindsight or truesight.
    modifiers:
      - {tags: [attack, check], incoming: true, advantage: -1, when: {compare: target.blindsight+target.truesight = 0}}
  - kind: spell
    id: branding_smite
    name: Branding Smite
    text: Your next weapon hit deals radiant damage too, and makes its target glow so that it cannot be invisible.
    level: 2
    cost: 0
    pools: {bonus: 1}
    targets: self
    concentration: true
    effects: [{condition: branding, level: extra, rounds: 10}]
  - {kind: condition, id: branding, abilities: [brand]}
  - kind: reaction
    id: brand
    trigger: hits
    automatic: true
    concentration: true
    when: {tags: [weapon]}
    effects: [{damage: (2+extra)d6, types: [radiant]}, {condition: branded, rounds: 10}]
  - {kind: condition, id: branded, at_least: {light: 1}, immunities: [invisible]}
  - kind: spell
    id: darkness
    name: Darkness
    level: 2
    range: 12
    area: 3
    concentration: true
    effects: [{zone: {condition: in_darkness}, minutes: 10}]
    manual: Cast on an object, it goes where that goes. It ends any spell of light of level 2 or less that it touches.
  - kind: spell
    id: flaming_sphere
    name: Flaming Sphere
    text: A ball of fire burns whoever ends a turn beside it. A bonus action rolls it 30 ft, and may ram a creature. It lights 20 ft brightly.
    level: 2
    range: 12
    area: 1
    concentration: true
    effects:
      - rounds: 10
        zone:
          on: [turn_end]
          condition: near_the_sphere
          speed: 6
          light: 8
          effects: &scorched
            - check: {save: dex, stat: spell_dc}
              success: [{damage: (2+extra)d6, types: [fire]}]
              failure: [{damage: (2+extra)d6, types: [fire], half: true}]
      - {to: self, condition: sphere_called, level: extra, rounds: 10}
  - {kind: condition, id: sphere_called, name: Flaming Sphere, abilities: [roll_sphere, ram_with_sphere]}
  - {kind: condition, id: near_the_sphere, text: A flaming sphere burns it if it ends its turn here.}
  - {kind: action, id: roll_sphere, cost: 0, pools: {bonus: 1}, range: 60, effects: [{shifts: near_the_sphere}]}
  - kind: action
    id: ram_with_sphere
    cost: 0
    pools: {bonus: 1}
    range: 60
    tags: [magical]
    effects: [{shifts: near_the_sphere}, {when: {has: [near_the_sphere], mine: true}, success: *scorched}]
  - kind: spell
    id: heat_metal
    name: Heat Metal
    text: Aim it at whoever wears or holds the metal. A bonus action burns again.
    level: 2
    range: 12
    concentration: true
    effects: [{damage: (2+extra)d8, types: [fire]}, {to: self, condition: heating, level: extra, rounds: 10}]
    check: {save: con, stat: spell_dc}
    manual: &too_hot It drops the metal if it can. While it keeps it, its attacks and ability checks have disadvantage until your next turn.
  - {kind: condition, id: heating, name: Heat Metal, abilities: [heat_again]}
  - {kind: action, id: heat_again, cost: 0, pools: {bonus: 1}, range: 60, tags: [magical], manual: *too_hot,
     effects: [{damage: (2+extra)d8, types: [fire]}], check: {save: con, stat: spell_dc}}
  - kind: spell
    id: hold_person
    name: Hold Person
    level: 2
    range: 12
    count: 1+extra
    together: 6
    concentration: true
    when: {traits: [humanoid, character]}
    check: &wisdom_save {save: wis, stat: spell_dc}
    success: [{condition: paralyzed, rounds: 10, save_ends: *wisdom_save}]
  - kind: spell
    id: invisibility
    name: Invisibility
    level: 2
    targets: ally
    count: 1+extra
    concentration: true
    effects: [{condition: invisible, minutes: 60, ends_on: [attacked, cast]}]
  - kind: spell
    id: lesser_restoration
    name: Lesser Restoration
    level: 2
    options: [poisoned, paralyzed, blinded, deafened, diseased]
    effects:
      - {cure: poisoned, when: {tags: [poisoned]}}
      - {cure: paralyzed, when: {tags: [paralyzed]}}
      - {cure: blinded, when: {tags: [blinded]}}
      - {cure: deafened, when: {tags: [deafened]}}
      - {cure: diseased, when: {tags: [diseased]}}
  - kind: spell
    id: mirror_image
    name: Mirror Image
    level: 2
    targets: self
    effects: [{condition: mirrored, level: 3, rounds: 10}, {condition: mirroring, lasts_with: mirrored}]
  - {kind: condition, id: mirroring, unlisted: true, abilities: [dismiss_doubles]}
  - {kind: action, id: dismiss_doubles, targets: self, effects: [{cure: mirrored}]}
  - kind: spell
    id: misty_step
    name: Misty Step
    level: 2
    cost: 0
    pools: {bonus: 1}
    targets: self
    effects: [{teleport: 6}]
  - kind: spell
    id: moonbeam
    name: Moonbeam
    text: A shaft of light, 40 ft high, sears whoever enters it or starts a turn in it. An action moves it 60 ft.
    level: 2
    range: 24
    area: 1
    concentration: true
    effects:
      - rounds: 10
        zone:
          condition: moonlit
          speed: 12
          light: 1
          effects:
            - check: {save: con, stat: spell_dc, disadvantage: {traits: [shapechanger]}}
              success: [{damage: (2+extra)d10, types: [radiant]}]
              failure: [{damage: (2+extra)d10, types: [radiant], half: true}]
      - {to: self, condition: beam_called, rounds: 10}
    manual: A shapechanger that fails is forced into its true form while it is in the beam.
  - {kind: condition, id: beam_called, name: Moonbeam, abilities: [move_moonbeam]}
  - {kind: condition, id: moonlit, text: It stands in a moonbeam.}
  - {kind: action, id: move_moonbeam, range: 60, effects: [{shifts: moonlit}]}
  - kind: spell
    id: pass_without_trace
    name: Pass without Trace
    level: 2
    targets: self
    concentration: true
    effects: [{condition: trackless, minutes: 60}]
  - {kind: condition, id: trackless, name: Pass without Trace, aura: 6, stats: {stealth: 10}}
  - kind: spell
    id: protection_from_poison
    name: Protection from Poison
    level: 2
    targets: ally
    effects: [{cure: poisoned}, {condition: venom_proof, minutes: 60}]
  - {kind: condition, id: venom_proof, name: Protection from Poison, resistances: [poison],
     modifiers: [{tags: [save], advantage: 1, when: {tags: [poisoned]}}]}
  - kind: spell
    id: ray_of_enfeeblement
    name: Ray of Enfeeblement
    level: 2
    range: 12
    concentration: true
    tags: [attack, spell_attack, ranged]
    check: {stat: spell_attack, defence: ac}
    success: [{condition: enfeebled, rounds: 10, save_ends: &con_save {save: con, stat: spell_dc}}]
  - kind: spell
    id: scorching_ray
    name: Scorching Ray
    level: 2
    range: 24
    count: 3+extra
    repeats: true
    tags: [attack, spell_attack, ranged]
    check: {stat: spell_attack, defence: ac}
    success: [{damage: 2d6, types: [fire]}]
  - kind: spell
    id: shatter
    name: Shatter
    level: 2
    range: 12
    area: 2
    check: {save: con, stat: spell_dc}
    success: [{damage: (3+extra)d8, types: [thunder]}]
    failure: [{damage: (3+extra)d8, types: [thunder], half: true}]
    manual: A creature of stone, crystal or metal saves with disadvantage. Loose objects take the damage too.
  - kind: spell
    id: spiritual_weapon
    name: Spiritual Weapon
    text: A floating weapon strikes now. For a bonus action on later turns, it flies 20 ft and strikes again.
    level: 2
    cost: 0
    pools: {bonus: 1}
    targets: enemy
    range: 13
    replaces: true
    tags: [attack, spell_attack, melee]
    effects:
      - {zone: {condition: near_the_weapon, affects: enemy, speed: 4}, area: 1, rounds: 10}
      - {to: self, condition: weapon_called, level: extra, rounds: 10}
    check: {stat: spell_attack, defence: ac}
    success: &spiritual_blow [{damage: (1+extra/2)d8+spell_mod, types: [force]}]
  - {kind: condition, id: weapon_called, name: Spiritual Weapon, abilities: [spiritual_strike]}
  - {kind: condition, id: near_the_weapon, text: A spiritual weapon can reach it.}
  - kind: action
    id: spiritual_strike
    name: Strike with Spiritual Weapon
    text: The weapon flies up to 20 ft towards the target, and strikes if it is then beside it.
    cost: 0
    pools: {bonus: 1}
    targets: enemy
    range: 60
    tags: [attack, spell_attack, melee, magical]
    effects:
      - {shifts: near_the_weapon}
      - {when: {has: [near_the_weapon], mine: true}, check: {stat: spell_attack, defence: ac}, success: *spiritual_blow}
  - kind: spell
    id: warding_bond
    name: Warding Bond
    level: 2
    targets: ally
    when: {unless: {who: self}}
    replaces: true
    effects:
      - {cure: bonded}
      - {to: self, cure: bonded}
      - {condition: bonded, minutes: 60}
      - {to: self, condition: bonding, minutes: 60}
  - {kind: condition, id: bonding, unlisted: true, abilities: [end_bond]}
  - {kind: action, id: end_bond, targets: ally, range: 12, when: {has: [bonded], mine: true},
     effects: [{cure: bonded}, {to: self, cure: bonding}]}
  - kind: spell
    id: web
    name: Web
    level: 2
    range: 12
    area: {cube: 4}
    concentration: true
    effects:
      - minutes: 60
        zone:
          difficult: true
          condition: lightly_obscured
          effects:
            - when: {unless: {has: [restrained]}}
              check: {save: dex, stat: spell_dc}
              success: [{condition: restrained, level: spell_dc}]
    manual: The webs need anchors. Fire burns a cell of them away, for 2d4 fire damage to whoever starts a turn there.

  # Spells of level 3

  - kind: spell
    id: call_lightning
    name: Call Lightning
    text: A bolt falls now, and again for each action. Its cloud needs 100 ft of sky and 60 ft all round. Pick `storm`, for 1d10 more, if one is raging outdoors.
    level: 3
    range: 24
    area: 1
    concentration: true
    options: [calm, storm]
    effects:
      - {to: self, condition: storm_called, level: extra, minutes: 10, when: {tags: [calm]}}
      - {to: self, condition: storm_called, level: extra+1, minutes: 10, when: {tags: [storm]}}
    check: {save: dex, stat: spell_dc}
    success:
      - {damage: (3+extra)d10, types: [lightning], when: {tags: [calm]}}
      - {damage: (4+extra)d10, types: [lightning], when: {tags: [storm]}}
    failure:
      - {damage: (3+extra)d10, types: [lightning], half: true, when: {tags: [calm]}}
      - {damage: (4+extra)d10, types: [lightning], half: true, when: {tags: [storm]}}
  - {kind: condition, id: storm_called, name: Call Lightning, abilities: [call_a_bolt]}
  - kind: action
    id: call_a_bolt
    range: 24
    area: 1
    tags: [magical]
    check: {save: dex, stat: spell_dc}
    success: [{damage: (3+extra)d10, types: [lightning]}]
    failure: [{damage: (3+extra)d10, types: [lightning], half: true}]
  - kind: reaction
    id: counterspell
    name: Counterspell
    text: Stop a spell as it is cast. One of a higher level than your slot takes a check against 10 + its level.
    level: 3
    tags: [spell, wordless]
    trigger: casts
    range: 12
    effects:
      - {cancel: true, when: {compare: their_spell_level <= spell_level}}
      - when: {compare: their_spell_level > spell_level}
        check: {stat: spell_mod, dc: 10, plus: their_spell_level}
        success: [{cancel: true}]
  - kind: spell
    id: dispel_magic
    name: Dispel Magic
    text: End the spells on a creature. Each of a higher level than your slot takes a check against 10 + its level.
    level: 3
    range: 24
    effects: [{cure: spells}]
    manual: The GM ends a spell that lies on an object or an area.
  - kind: spell
    id: fireball
    name: Fireball
    level: 3
    range: 30
    area: 4
    check: {save: dex, stat: spell_dc}
    success: [{damage: (8+extra)d6, types: [fire]}]
    failure: [{damage: (8+extra)d6, types: [fire], half: true}]
  - kind: spell
    id: haste
    name: Haste
    level: 3
    targets: ally
    range: 6
    concentration: true
    effects: [{condition: hasted, rounds: 10}]
  - kind: condition
    id: hasted
    text: Twice the speed, and one more action of a few kinds. When it ends, a turn is lost.
    stats: {ac: 2, speed_doublings: 1}
    modifiers: [{tags: [save, dex], advantage: 1}]
    abilities: [hasted_action]
    on: [ends]
    effects: [{condition: lethargic, rounds: 1, until: turn_end, timed_by: bearer}]
  - kind: action
    id: hasted_action
    cost: 0
    uses: 1
    per: round
    text: "`own_attack` is for a monster: it makes the next of its own weapon attacks free."
    options: [attack, own_attack, dash, disengage, hide, use_item]
    targets: self
    effects:
      - {does: [attack], when: {tags: [attack]}}
      - {condition: hurried, rounds: 1, when: {tags: [own_attack]}}
      - {does: [dash], when: {tags: [dash]}}
      - {does: [disengage], when: {tags: [disengage]}}
      - {does: [hide], when: {tags: [hide]}}
      - {does: [use_item], when: {tags: [use_item]}}
  - {kind: condition, id: lethargic, prevents: [action, move]}
  - kind: spell
    id: hypnotic_pattern
    name: Hypnotic Pattern
    verbal: false
    text: Damage frees a victim, and so does a neighbour's action.
    level: 3
    range: 24
    area: {cube: 6}
    concentration: true
    effects:
      - when: {unless: {has: [blinded, unconscious]}}
        check: *wisdom_save
        success:
          - {condition: charmed, rounds: 10, ends_on: [damaged, woken]}
          - {condition: transfixed, lasts_with: charmed}
  - {kind: condition, id: transfixed, includes: [incapacitated], prevents: [move]}
  - kind: spell
    id: lightning_bolt
    name: Lightning Bolt
    level: 3
    area: {line: 20}
    check: {save: dex, stat: spell_dc}
    success: [{damage: (8+extra)d6, types: [lightning]}]
    failure: [{damage: (8+extra)d6, types: [lightning], half: true}]
  - kind: spell
    id: mass_healing_word
    name: Mass Healing Word
    level: 3
    cost: 0
    pools: {bonus: 1}
    targets: ally
    range: 12
    count: 6
    effects: [{heal: (1+extra)d4+spell_mod, when: *living}]
  - kind: spell
    id: revivify
    name: Revivify
    level: 3
    when: {has: [dead], unless: {has: [disintegrated]}}
    effects: [{cure: dead}, {heal: 1}]
    manual: It must have died within the last minute, and the spell uses up 300 gp of diamonds.
  - kind: spell
    id: sleet_storm
    name: Sleet Storm
    text: Ice underfoot, and sleet too thick to see through to a height of 20 ft.
    level: 3
    range: 30
    area: 8
    concentration: true
    effects:
      - rounds: 10
        zone:
          condition: heavily_obscured
          difficult: true
          effects:
            - {check: {save: dex, stat: spell_dc}, success: [{condition: prone, outlasts: true}]}
            - {when: {has: [concentrating]}, check: *con_save, success: [{cure: concentrating}]}
    manual: It puts out open flames.
  - kind: spell
    id: slow
    name: Slow
    text: Its targets must fit in a cube of 40 ft.
    level: 3
    range: 24
    count: 6
    together: 7
    concentration: true
    check: *wisdom_save
    success: [{condition: slowed, rounds: 10, save_ends: *wisdom_save}]
    manual: If a slowed creature casts with an action, roll a d20. Over 10, the spell waits for its next action.
  - kind: condition
    id: slowed
    stats: {ac: -2, speed_doublings: -1}
    modifiers: [{tags: [save, dex], bonus: -2}]
    prevents: [reaction, routines, action_and_bonus]
  - kind: spell
    id: spirit_guardians
    name: Spirit Guardians
    text: Spirits slow and harm the foes around you. An evil caster picks `necrotic`.
    level: 3
    targets: self
    area: 3
    concentration: true
    options: [radiant, necrotic]
    effects:
      - minutes: 10
        when: {tags: [radiant]}
        zone:
          follows: true
          sweeps: false
          affects: enemy
          condition: harried
          effects:
            - check: *wisdom_save
              success: [{damage: (3+extra)d8, types: [radiant]}]
              failure: [{damage: (3+extra)d8, types: [radiant], half: true}]
      - minutes: 10
        when: {tags: [necrotic]}
        zone:
          follows: true
          sweeps: false
          affects: enemy
          condition: harried
          effects:
            - check: *wisdom_save
              success: [{damage: (3+extra)d8, types: [necrotic]}]
              failure: [{damage: (3+extra)d8, types: [necrotic], half: true}]
  - {kind: condition, id: harried, text: Its speed is halved., stats: {speed_doublings: -1}}
  - kind: spell
    id: stinking_cloud
    name: Stinking Cloud
    text: Gas blocks sight. Whoever starts a turn in it and fails the save loses that turn's action.
    level: 3
    range: 18
    area: 4
    concentration: true
    effects:
      - rounds: 10
        zone:
          condition: heavily_obscured
          on: [turn_start]
          effects:
            - when: {unless: {any: [*unliving, {immune: [poison]}]}}
              check: *con_save
              success: [{pools: {action: -1}}]

  # Spells of levels 4 and 5

  - kind: spell
    id: death_ward
    name: Death Ward
    text: The first time that damage would take it to 0 hit points, it keeps 1. Or it is spared an effect that kills outright.
    level: 4
    targets: ally
    effects: [{condition: death_warded, minutes: 480}]
  - {kind: condition, id: death_warded, abilities: [cheat_death], immunities: [dead], until: [warded_off]}
  - {kind: reaction, id: cheat_death, trigger: drops, automatic: true, targets: self,
     effects: [{stay_at: 1}, {cure: death_warded}]}
  - kind: spell
    id: dimension_door
    name: Dimension Door
    text: Go anywhere within 500 ft.
    level: 4
    targets: self
    effects: [{teleport: 100}]
    manual: A willing neighbour, no larger than you, may come too. If the place is taken, all stay and take 4d6 force damage.
  - kind: spell
    id: fire_shield
    name: Fire Shield
    text: A warm shield resists cold and burns whoever hits you from beside you. A chill one resists fire, and freezes.
    level: 4
    targets: self
    options: [warm, chill]
    effects:
      - {condition: warm_shield, minutes: 10, when: {tags: [warm]}}
      - {condition: chill_shield, minutes: 10, when: {tags: [chill]}}
  - {kind: condition, id: warm_shield, resistances: [cold], at_least: {light: 4}, abilities: [warm_flare, end_fire_shield]}
  - {kind: condition, id: chill_shield, resistances: [fire], at_least: {light: 4}, abilities: [chill_flare, end_fire_shield]}
  - {kind: action, id: end_fire_shield, targets: self, effects: [{cure: warm_shield}, {cure: chill_shield}]}
  - {kind: reaction, id: warm_flare, trigger: attacked, automatic: true, when: {tags: [melee]},
     effects: [{damage: 2d8, types: [fire]}]}
  - {kind: reaction, id: chill_flare, trigger: attacked, automatic: true, when: {tags: [melee]},
     effects: [{damage: 2d8, types: [cold]}]}
  - kind: spell
    id: greater_invisibility
    name: Greater Invisibility
    level: 4
    targets: ally
    concentration: true
    effects: [{condition: invisible, rounds: 10}]
  - kind: spell
    id: guardian_of_faith
    name: Guardian of Faith
    level: 4
    range: 6
    area: {cube: 6}
    effects:
      - minutes: 480
        zone:
          on: [enter]
          affects: enemy
          effects:
            - {check: {save: dex, stat: spell_dc}, success: [{damage: 20, types: [radiant]}], failure: [{damage: 10, types: [radiant]}]}
    manual: It also strikes a foe that moves within its zone, once a turn. End the zone once it has dealt 60 damage.
  - kind: spell
    id: cloudkill
    name: Cloudkill
    text: Deadly fog blocks sight. It drifts 10 ft away from you as each of your turns starts.
    level: 5
    range: 24
    area: 4
    concentration: true
    effects:
      - minutes: 10
        zone:
          condition: in_a_cloud
          speed: 2
          effects:
            - check: *con_save
              success: [{damage: (5+extra)d8, types: [poison]}]
              failure: [{damage: (5+extra)d8, types: [poison], half: true}]
      - {to: self, condition: driving_a_cloud, minutes: 10}
  - {kind: condition, id: in_a_cloud, includes: [heavily_obscured]}
  - {kind: condition, id: driving_a_cloud, effects: [{to: self, shifts: in_a_cloud}]}
  - kind: spell
    id: cone_of_cold
    name: Cone of Cold
    level: 5
    area: {cone: 12}
    check: {save: con, stat: spell_dc}
    success: [{damage: (8+extra)d8, types: [cold]}]
    failure: [{damage: (8+extra)d8, types: [cold], half: true}]
  - kind: spell
    id: greater_restoration
    name: Greater Restoration
    text: End one ill. `exhaustion` takes off a level, and `drain` gives back a lowered hit point maximum.
    level: 5
    options: [charmed, petrified, cursed, exhaustion, drain]
    effects:
      - {cure: charmed, when: {tags: [charmed]}}
      - {cure: petrified, when: {tags: [petrified]}}
      - {cure: cursed, when: {tags: [cursed]}}
      - {cure: one_exhaustion, when: {tags: [exhaustion]}}
      - {cure: drains, when: {tags: [drain]}}
  - kind: spell
    id: hold_monster
    name: Hold Monster
    level: 5
    range: 18
    count: 1+extra
    together: 6
    concentration: true
    when: {unless: {traits: [undead]}}
    check: *wisdom_save
    success: [{condition: paralyzed, rounds: 10, save_ends: *wisdom_save}]

  # Spells of higher levels

  - kind: spell
    id: irresistible_dance
    name: Irresistible Dance
    text: The target dances on the spot, with no save, until it spends an action and makes one.
    level: 6
    range: 6
    targets: enemy
    concentration: true
    effects: [{condition: dancing, level: spell_dc, rounds: 10, when: {unless: {immune: [charmed]}}}]
  - kind: condition
    id: dancing
    prevents: [move]
    abilities: [stop_dancing]
    modifiers:
      - {tags: [save, dex], advantage: -1}
      - {tags: [attack, check], advantage: -1}
      - {tags: [attack, check], incoming: true, advantage: 1}
  - {kind: action, id: stop_dancing, targets: self, tags: [magical],
     effects: [{check: {save: wis, dc: 0, plus: extra}, failure: [{cure: dancing}]}]}
  - kind: spell
    id: arcane_sword
    name: Arcane Sword
    text: A blade of force strikes now. For a bonus action on later turns, it flies 20 ft and strikes again.
    level: 7
    targets: enemy
    range: 13
    concentration: true
    tags: [attack, spell_attack, melee]
    effects:
      - {zone: {condition: near_the_sword, affects: enemy, speed: 4}, area: 1, rounds: 10}
      - {to: self, condition: sword_called, rounds: 10}
    check: {stat: spell_attack, defence: ac}
    success: &sword_blow [{damage: 3d10, types: [force]}]
  - {kind: condition, id: sword_called, name: Arcane Sword, abilities: [sword_strike]}
  - {kind: condition, id: near_the_sword, text: An arcane sword can reach it.}
  - kind: action
    id: sword_strike
    name: Strike with Arcane Sword
    text: The sword flies up to 20 ft towards the target, and strikes if it is then beside it.
    cost: 0
    pools: {bonus: 1}
    targets: enemy
    range: 60
    tags: [attack, spell_attack, melee, magical]
    effects:
      - {shifts: near_the_sword}
      - {when: {has: [near_the_sword], mine: true}, check: {stat: spell_attack, defence: ac}, success: *sword_blow}
  - kind: spell
    id: regenerate
    name: Regenerate
    text: It takes a minute to cast. The target heals now, and 1 more as each of its turns starts. Lost limbs grow back.
    level: 7
    targets: ally
    when: {fighting: false}
    effects: [{heal: 4d8+15}, {condition: regrowing, minutes: 60}]
  - {kind: condition, id: regrowing, effects: [{heal: 1}]}
  - kind: spell
    id: incendiary_cloud
    name: Incendiary Cloud
    text: Burning smoke blocks sight. It drifts 10 ft away from you as each of your turns starts.
    level: 8
    range: 30
    area: 4
    concentration: true
    check: {save: dex, stat: spell_dc}
    success: &embers [{damage: 10d8, types: [fire]}]
    failure: &fewer_embers [{damage: 10d8, types: [fire], half: true}]
    effects:
      - rounds: 10
        zone:
          condition: in_a_cloud
          speed: 2
          on: [enter, turn_end]
          effects: [{check: {save: dex, stat: spell_dc}, success: *embers, failure: *fewer_embers}]
      - {to: self, condition: driving_a_cloud, rounds: 10}
  - kind: spell
    id: mind_blank
    name: Mind Blank
    text: Nothing harms, charms or reads the target's mind, and no divination takes hold of it.
    level: 8
    targets: ally
    effects: [{cure: charmed}, {cure: quarry}, {cure: foreseen}, {condition: blanked, minutes: 1440}]
  - {kind: condition, id: blanked, name: Mind Blank, immunities: [psychic, charmed, quarry, foreseen]}
  - kind: spell
    id: meteor_swarm
    name: Meteor Swarm
    level: 9
    range: 1000
    count: 500
    check: {save: dex, stat: spell_dc}
    success: [{damage: 20d6, types: [fire]}, {damage: 20d6, types: [bludgeoning]}]
    failure: [{damage: 20d6, types: [fire], half: true}, {damage: 20d6, types: [bludgeoning], half: true}]
    manual: Pick four points, and aim it at everyone within 40 ft of any of them.

  # What several foes have

  - kind: trait
    id: pack_tactics
    name: Pack Tactics
    modifiers: [{tags: [attack, check], advantage: 1, when: {ally_beside: true}}]
  - {kind: trait, id: keen_senses, name: Keen Senses, modifiers: [{tags: [perception], advantage: 1}]}
  - kind: reaction
    id: undead_fortitude
    name: Undead Fortitude
    trigger: drops
    automatic: true
    targets: self
    when: {unless: {any: [{types: [radiant]}, {outcome: [critical_success], tags: [attack]}]}}
    check: {save: con, dc: 5, plus: damage}
    failure: [{stay_at: 1}]
  - kind: reaction
    id: legendary_resistance
    name: Legendary Resistance
    trigger: fails
    cost: 0
    uses: 3
    tags: [effortless]
    when: {tags: [save]}
    effects: [{outcome: success}]

  # Foes

  - kind: creature
    id: goblin
    name: Goblin
    text: Challenge 1/4. It stabs or shoots, then ducks away with its bonus action.
    hp: 7 (2d6)
    size: small
    traits: [humanoid]
    stats: {str: 8, dex: 14, wis: 8, cha: 8, ac: 15, stealth: 6, darkvision: 12}
    abilities: [quick_disengage, quick_hide]
    features:
      - {kind: action, id: scimitar, tags: &melee [attack, weapon, melee],
         check: {bonus: 4, defence: ac}, success: [{damage: 1d6+2, types: [slashing]}]}
      - &shortbow {kind: action, id: shortbow, tags: &ranged [attack, weapon, ranged], increment: 16, range: 64,
         check: {bonus: 4, defence: ac}, success: [{damage: 1d6+2, types: [piercing]}]}

  - kind: creature
    id: wolf
    name: Wolf
    text: Challenge 1/4. Wolves gang up on one victim and drag it down.
    hp: 11 (2d8+2)
    traits: [beast, pack_tactics, keen_senses]
    stats: {str: 12, dex: 15, con: 12, int: 3, wis: 12, cha: 6, ac: 13, speed: 40, perception: 3, stealth: 4}
    features:
      - kind: action
        id: bite
        tags: *melee
        check: {bonus: 4, defence: ac}
        success:
          - {damage: 2d4+2, types: [piercing]}
          - {check: {save: str, dc: 11}, success: [{condition: prone}]}

  - kind: creature
    id: skeleton
    name: Skeleton
    text: Challenge 1/4. An archer that a mace breaks easily.
    hp: 13 (2d8+4)
    traits: [undead]
    stats: {dex: 14, con: 15, int: 6, wis: 8, cha: 5, ac: 13, darkvision: 12}
    vulnerabilities: [bludgeoning]
    immunities: [poison, poisoned, exhaustion]
    features:
      - {kind: action, id: shortsword, tags: *melee,
         check: {bonus: 4, defence: ac}, success: [{damage: 1d6+2, types: [piercing]}]}
      - *shortbow

  - kind: creature
    id: zombie
    name: Zombie
    text: Challenge 1/4. It may shrug off the blow that should fell it, unless that is radiant or critical.
    hp: 22 (3d8+9)
    traits: [undead]
    stats: {str: 13, dex: 6, con: 16, int: 3, wis: 6, cha: 5, ac: 8, speed: 20, wis_save: 0, darkvision: 12}
    immunities: [poison, poisoned]
    abilities: [undead_fortitude]
    features:
      - {kind: action, id: slam, tags: *melee,
         check: {bonus: 3, defence: ac}, success: [{damage: 1d6+1, types: [bludgeoning]}]}

  - kind: creature
    id: constrictor_snake
    name: Constrictor snake
    text: Challenge 1/4. It pins one victim in its coils.
    hp: 13 (2d10+2)
    size: large
    traits: [beast]
    stats: {str: 15, dex: 14, con: 12, int: 1, cha: 3, swim: 30, blindsight: 2}
    features:
      - {kind: action, id: bite, tags: *melee,
         check: {bonus: 4, defence: ac}, success: [{damage: 1d6+2, types: [piercing]}]}
      - kind: action
        id: constrict
        tags: *melee
        when: {any: [{compare: targets_held < 1}, {has: [grappled], mine: true}]}
        check: {bonus: 4, defence: ac}
        success:
          - {damage: 1d8+2, types: [bludgeoning]}
          - {condition: grappled, level: 14}
          - {condition: restrained, lasts_with: grappled}

  - kind: creature
    id: ghoul
    name: Ghoul
    text: Challenge 1. Its claws paralyze anyone but an elf or the undead.
    hp: 22 (5d8)
    traits: [undead]
    stats: {str: 13, dex: 15, int: 7, cha: 6, darkvision: 12}
    immunities: [poison, poisoned, charmed, exhaustion]
    features:
      - {kind: action, id: bite, tags: *melee,
         check: {bonus: 2, defence: ac}, success: [{damage: 2d6+2, types: [piercing]}]}
      - kind: action
        id: claws
        tags: *melee
        check: {bonus: 4, defence: ac}
        success:
          - {damage: 2d4+2, types: [slashing]}
          - when: {unless: {traits: [elf, undead]}}
            check: {save: con, dc: 10}
            success: [{condition: paralyzed, rounds: 10, save_ends: {save: con, dc: 10}}]

  - kind: creature
    id: giant_spider
    name: Giant spider
    text: Challenge 1. It webs its prey from afar, then bites with venom.
    hp: 26 (4d10+4)
    size: large
    traits: [beast]
    stats: {str: 14, dex: 16, con: 12, int: 2, wis: 11, cha: 4, ac: 14, climb: 30, stealth: 7,
            blindsight: 2, darkvision: 12}
    features:
      - kind: action
        id: bite
        tags: *melee
        check: {bonus: 5, defence: ac}
        success:
          - {damage: 1d8+3, types: [piercing]}
          - check: {save: con, dc: 11}
            success: [{damage: 2d8, types: [poison]}]
            failure: [{damage: 2d8, types: [poison], half: true}]
        manual: One whom the venom takes to 0 hit points is stable, but poisoned and paralyzed for an hour.
      - {kind: trait, id: web_walker, manual: 'No web holds or slows it, and it feels whoever touches the web that it is on.'}
      - {kind: action, id: spit_web, tags: *ranged, increment: 6, range: 12, recharge: 5,
         check: {bonus: 5, defence: ac}, success: [{condition: restrained, level: 12}]}

  - kind: creature
    id: ogre
    name: Ogre
    text: Challenge 2. It is easy to hit and slow to fall.
    hp: 59 (7d10+21)
    size: large
    traits: [giant]
    stats: {str: 19, dex: 8, con: 16, int: 5, wis: 7, cha: 7, ac: 11, speed: 40, darkvision: 12}
    features:
      - {kind: action, id: greatclub, tags: *melee,
         check: {bonus: 6, defence: ac}, success: [{damage: 2d8+4, types: [bludgeoning]}]}
      - {kind: action, id: javelin, tags: [attack, weapon], reach: 1, increment: 6, range: 24,
         check: {bonus: 6, defence: ac}, success: [{damage: 2d6+4, types: [piercing]}]}

  - kind: creature
    id: bandit_captain
    name: Bandit captain
    text: Challenge 2. Three cuts or two thrown knives a turn, and a parry in between.
    hp: 65 (10d8+20)
    traits: [humanoid]
    stats: {str: 15, dex: 16, con: 14, int: 14, wis: 11, cha: 14, ac: 15,
            str_save: 4, dex_save: 5, wis_save: 2, athletics: 4, deception: 4}
    features:
      - {kind: action, id: multiattack, routines: [[scimitar, scimitar, dagger], [dagger, dagger]]}
      - {kind: action, id: scimitar, tags: *melee,
         check: {bonus: 5, defence: ac}, success: [{damage: 1d6+3, types: [slashing]}]}
      - {kind: action, id: dagger, tags: [attack, weapon], reach: 1, increment: 4, range: 12,
         check: {bonus: 5, defence: ac}, success: [{damage: 1d4+3, types: [piercing]}]}
      - {kind: reaction, id: parry, trigger: hit, when: {tags: [melee]}, effects: [{add: -2}]}

  - kind: creature
    id: hell_hound
    name: Hell hound
    text: Challenge 3. It opens with fire, and hunts in a pack until that comes back.
    hp: 45 (7d8+14)
    traits: [fiend, pack_tactics, keen_senses]
    stats: {str: 17, dex: 12, con: 14, int: 6, wis: 13, cha: 6, ac: 15, speed: 50, perception: 5, darkvision: 12}
    immunities: [fire]
    features:
      - {kind: action, id: bite, tags: *melee, check: {bonus: 5, defence: ac},
         success: [{damage: 1d8+3, types: [piercing]}, {damage: 2d6, types: [fire]}]}
      - kind: action
        id: fire_breath
        area: {cone: 3}
        recharge: 5
        check: {save: dex, dc: 12}
        success: [{damage: 6d6, types: [fire]}]
        failure: [{damage: 6d6, types: [fire], half: true}]

  - kind: creature
    id: grave_adept
    name: Grave adept
    text: About challenge 3. A tomb robber turned caster, who keeps a slot for Counterspell.
    hp: 33 (6d8+6)
    traits: [humanoid]
    stats: {level: 5, str: 9, dex: 14, con: 12, int: 16, wis: 12, cha: 11, int_save: 6, wis_save: 4, arcana: 6,
            max_slot_1: 4, max_slot_2: 3, max_slot_3: 2}
    items: [dagger]
    abilities: [chill_touch, magic_missile, shield, hold_person, misty_step, counterspell, lightning_bolt]

  - kind: creature
    id: troll
    name: Troll
    text: Challenge 5. It heals every turn, even from 0 hit points, unless fire or acid has touched it.
    hp: 84 (8d10+40)
    size: large
    traits: [giant, lingers, keen_senses]
    stats: {str: 18, dex: 13, con: 20, int: 7, wis: 9, cha: 7, ac: 15, perception: 2, darkvision: 12}
    features:
      - {kind: action, id: multiattack, routines: [[bite, claw, claw]]}
      - {kind: action, id: bite, tags: *melee,
         check: {bonus: 7, defence: ac}, success: [{damage: 1d6+4, types: [piercing]}]}
      - {kind: action, id: claw, tags: *melee,
         check: {bonus: 7, defence: ac}, success: [{damage: 2d6+4, types: [slashing]}]}
      - kind: reaction
        id: regeneration
        trigger: turn_start
        automatic: true
        targets: self
        when: {unless: {of: self, suffered: [fire, acid]}}
        effects: [{heal: 10}]

  - kind: creature
    id: barrow_king
    name: Barrow king
    text: A boss for four characters of level 5. He acts between their turns, and can refuse three failed saves.
    hp: 105 (14d8+42)
    traits: [undead, boss]
    stats: {str: 18, dex: 12, con: 16, int: 11, wis: 14, cha: 16, ac: 16, con_save: 6, wis_save: 5,
            perception: 5, darkvision: 12, max_legendary: 3}
    resistances: [necrotic]
    immunities: [poison, poisoned, exhaustion, frightened]
    abilities: [legendary_resistance]
    features:
      - {kind: action, id: multiattack, routines: [[black_sword, black_sword]]}
      - {kind: action, id: black_sword, tags: [attack, weapon, melee, magical], check: {bonus: 7, defence: ac},
         success: [{damage: 1d10+4, types: [slashing]}, {damage: 1d6, types: [necrotic]}]}
      - kind: action
        id: tomb_wind
        area: {cone: 6}
        targets: enemy
        recharge: 5
        check: {save: con, dc: 14}
        success: [{damage: 5d6, types: [cold]}, {push: 2}]
        failure: [{damage: 5d6, types: [cold], half: true}]
      - {kind: reaction, id: stride, trigger: turn_end, whose: other, cost: 0, pools: {legendary: 1},
         tags: [legendary, half_speed, unprovoking], targets: self, effects: [{does: [move]}]}
      - kind: reaction
        id: dread_stare
        trigger: turn_end
        whose: other
        cost: 0
        pools: {legendary: 1}
        tags: [legendary]
        targets: enemy
        range: 6
        then_immune: 1440
        check: {save: wis, dc: 14}
        success: [{condition: frightened, rounds: 1, until: turn_end, timed_by: bearer}]
      - {kind: reaction, id: backswing, trigger: turn_end, whose: other, cost: 0, pools: {legendary: 2},
         tags: [legendary], targets: enemy, effects: [{does: [black_sword]}]}
