# Spells that give further actions or damage. Ana has +7 with spells and +3 with her club.
rules: srd5
map: {width: 20, height: 4}
creatures:
  - name: Ana
    player: red
    hp: 40
    at: [0, 0]
    initiative: 20
    stats: {level: 5, int: 18, max_slot_1: 9, max_slot_2: 9, max_slot_3: 9, max_slot_4: 9}
    items: [club]
    abilities: [haste, hunters_mark, spiritual_weapon, branding_smite]
  - {name: Bo, player: blue, hp: 40, at: [0, 1], initiative: 15, items: [club]}
  - {name: Orc, hp: 100, at: [1, 0], initiative: 10, abilities: [sacred_flame]}
  - {name: Rat, hp: 8, at: [1, 1], initiative: 5}
script:
  - do: {actor: ana, action: haste, target: bo}
  - do: {type: end_turn}
    expect: {bo: {movement: 60}}
  - do: {actor: bo, action: attack, target: orc}
    dice: {bo: [8, 1]}
  - do: {actor: bo, action: hasted_action, option: attack}
    answers: {bo: [at_orc]}
    dice: {bo: [8, 4]}
    expect: {orc: {hp: 95}}
  - do: {actor: bo, action: hasted_action, option: dash}
    refused: true
  - do: {type: end_turn}
  - do: {actor: orc, action: attack, target: bo}
    dice: {orc: [9]}
    expect: {bo: {hp: 40}}
  - do: {actor: orc, action: sacred_flame, target: bo, force: true}
    dice: {bo: [1, 10]}
    expect: {bo: {hp: 40}}
  - do: {type: end_turn}
  - do: {type: end_turn}

  # The mark ends Haste, and Bo loses a turn. Only the hunter deals the extra die.
  - do: {actor: ana, action: hunters_mark, target: rat}
    expect: {bo: {has: [lethargic], lacks: [hasted]}}
  - do: {actor: ana, action: attack, target: rat}
    dice: {ana: [7, 1, 2]}
    expect: {rat: {hp: 5}}
  - do: {type: end_turn}
  - do: {actor: bo, action: attack, target: rat}
    refused: true
  - do: {type: end_turn}
    expect: {bo: {lacks: [lethargic]}}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {actor: ana, action: move_mark, target: orc}
    refused: true
  - do: {actor: bo, action: attack, target: rat, force: true}
    dice: {bo: [8, 4]}
    expect: {rat: {hp: 1}}
  - do: {actor: bo, action: attack, target: rat, force: true}
    dice: {bo: [8, 4]}
  - do: {actor: ana, action: move_mark, target: orc}
    expect: {ana: {slot_1: 8, lacks: [between_quarries]}}
  - do: {actor: ana, action: attack, target: orc}
    dice: {ana: [7, 1, 4]}
    expect: {orc: {hp: 90}}

  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {actor: ana, action: branding_smite, values: {slot: 3}}
  - do: {actor: ana, action: attack, target: orc}
    dice: {ana: [7, 1, 3, 3, 3]}
    expect: {orc: {hp: 80, has: [branded]}, ana: {lacks: [branding], has: [concentrating]}}

  # The weapon keeps the dice of its slot.
  - do: {actor: ana, action: spiritual_weapon, target: orc, values: {slot: 4}, force: true}
    dice: {ana: [3, 5, 1]}
    expect: {orc: {hp: 70}}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {actor: ana, action: spiritual_strike, target: orc}
    dice: {ana: [3, 5, 1]}
    expect: {orc: {hp: 60}, ana: {action: 1, bonus: 0}}
