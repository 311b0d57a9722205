# Spells that help. The orc attacks with +2 for 1 damage, and Ana's DC is 15.
# `force` lets everyone act within one turn.
rules: srd5
map: {width: 12, height: 4}
creatures:
  - name: Ana
    player: red
    hp: 40
    at: [0, 0]
    initiative: 20
    stats: {level: 5, int: 18, max_slot_1: 9, max_slot_2: 9, max_slot_3: 9, max_slot_4: 9}
    abilities: [bless, mage_armor, shield_of_faith, blur, invisibility, greater_invisibility, misty_step,
                fire_shield, haste, fire_bolt, dispel_magic]
  - {name: Bo, player: blue, hp: 40, at: [0, 1], initiative: 15, stats: {ac: 16}}
  - name: Orc
    hp: 100
    at: [1, 0]
    initiative: 10
    stats: {level: 5, int: 18, proficiency: 2, max_slot_3: 9}
    abilities: [dispel_magic, sacred_flame]
script:
  - do: {actor: ana, action: mage_armor, target: bo}
    refused: forbidden
  - do: {actor: ana, action: mage_armor, target: ana, force: true}
  - do: {actor: ana, action: shield_of_faith, target: ana, force: true}
  - do: {actor: orc, action: attack, target: ana, force: true}
    dice: {orc: [12]}
    expect: {ana: {hp: 40}}
  - do: {actor: orc, action: attack, target: ana, force: true}
    dice: {orc: [13], ana: [10]}
    expect: {ana: {hp: 39, has: [shielded_by_faith]}}

  - do: {actor: ana, action: blur, force: true}
    expect: {ana: {lacks: [shielded_by_faith]}}
  - do: {actor: orc, action: attack, target: ana, force: true}
    dice: {orc: [19, 10]}
    expect: {ana: {hp: 39}}

  # Bless adds to attacks and saves, until a failed save breaks Ana's concentration.
  - do: {actor: ana, action: bless, targets: [ana, bo], force: true}
  - do: {actor: bo, action: attack, target: orc, force: true}
    dice: {bo: [4, 4]}
    expect: {orc: {hp: 99}}
  - do: {actor: orc, action: sacred_flame, target: bo, force: true}
    dice: {bo: [4, 10]}
    expect: {bo: {hp: 40}}
  - do: {actor: orc, action: attack, target: ana, force: true}
    dice: {orc: [11], ana: [1, 8]}
    expect: {bo: {lacks: [blessed]}}

  - do: {actor: ana, action: invisibility, targets: [ana, bo], values: {slot: 3}, force: true}
  - do: {actor: bo, action: attack, target: orc, force: true}
    dice: {bo: [1, 8]}
    expect: {orc: {hp: 98}, bo: {lacks: [invisible]}, ana: {has: [invisible]}}
  - do: {actor: ana, action: fire_shield, option: chill, force: true}
    expect: {ana: {lacks: [invisible]}}
  - do: {actor: orc, action: attack, target: ana, force: true}
    dice: {orc: [11], ana: [4, 4]}
    expect: {orc: {hp: 90}, ana: {hp: 37}}
  - do: {type: damage, targets: [ana], amount: 4, types: [fire]}
    expect: {ana: {hp: 35}}

  # Dispel Magic ends a spell of its own level or less. One of level 4 takes a check against 14.
  - do: {actor: orc, action: dispel_magic, target: ana, force: true}
    dice: {orc: [9]}
    expect: {ana: {has: [chill_shield], lacks: [mage_armored]}}
  - do: {actor: orc, action: dispel_magic, target: ana, force: true}
    dice: {orc: [10]}
    expect: {ana: {lacks: [chill_shield]}}

  - do: {actor: ana, action: greater_invisibility, target: bo, force: true}
  - do: {actor: bo, action: attack, target: orc, force: true}
    dice: {bo: [1, 8]}
    expect: {bo: {has: [invisible]}}
  - do: {type: end_fight}
  - do: {actor: ana, action: misty_step, to: [7, 0]}
    refused: out_of_range
  - do: {actor: ana, action: misty_step, to: [6, 0]}
    expect: {ana: {at: [6, 0]}}
