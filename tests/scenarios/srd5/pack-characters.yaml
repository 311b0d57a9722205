rules: srd5
map: {width: 12, height: 8}
creatures:
  - {like: brenna, player: red, at: [1, 1], initiative: 20}
  - {like: fitch, player: blue, at: [2, 0], initiative: 18}
  - {like: maud, player: green, at: [0, 5], initiative: 16}
  - {name: Giant, hp: 200, at: [2, 1], initiative: 14, stats: {str: 20, passive_perception: 19}, items: [greataxe]}
  - {like: ghoul, at: [6, 5], initiative: 12}
  - {like: ilvane, player: yellow, at: [0, 7], initiative: 10}
  - {name: Archer, player: red, hp: 9, at: [9, 1], initiative: 8, items: [shortbow], abilities: [archery_style]}
script:
  # Two attacks for an action, and two more after a surge. A 19 is critical and an 18 is not.
  - do: {actor: brenna, action: action_surge}
    refused: forbidden
  - do: {actor: brenna, action: attack, target: giant}
    dice: {brenna: [18, 6]}
  - do: {actor: brenna, action: attack, target: giant}
    dice: {brenna: [19, 3, 3]}
    expect: {giant: {hp: 180}}
  - do: {actor: brenna, action: attack, target: giant}
    refused: true
  - do: {actor: brenna, action: action_surge}
  - do: {actor: brenna, action: attack, target: giant}
    dice: {brenna: [2]}
  - do: {actor: brenna, action: attack, target: giant}
    dice: {brenna: [3, 6]}
    expect: {giant: {hp: 170}}
  - do: {actor: brenna, action: action_surge}
    refused: true
  - do: {type: damage, targets: [brenna], amount: 20}
  - do: {actor: brenna, action: second_wind}
    dice: {brenna: [10]}
    expect: {brenna: {hp: 39, bonus: 0}}
  - do: {type: end_turn}

  # Sneak Attack comes once a turn, and not with a fist.
  - do: {actor: fitch, action: attack, target: giant, item: unarmed}
    dice: {fitch: [15]}
  - do: {actor: fitch, action: attack, target: giant, force: true}
    dice: {fitch: [3, 1, 5, 5, 5]}
    expect: {giant: {hp: 150}}
  - do: {actor: fitch, action: attack, target: giant, force: true}
    dice: {fitch: [3, 6]}
    expect: {giant: {hp: 140}}
  - do: {actor: fitch, action: quick_disengage}
    expect: {fitch: {bonus: 0, has: [disengaged]}}
  - do: {actor: fitch, action: quick_dash, force: true}
    expect: {fitch: {movement: 50}}
  - do: {type: end_turn}

  # Only the undead are turned, until they take damage.
  - do: {actor: maud, action: turn_undead}
    dice: {ghoul: [14]}
    expect: {ghoul: {has: [turned]}, maud: {channel_divinity: 0}}
  - do: {type: end_turn}

  # Brenna's armor class is 19, with her shield and her style.
  - do: {actor: giant, action: attack, target: brenna}
    dice: {giant: [11]}
  - do: {actor: giant, action: attack, target: brenna, force: true}
    dice: {giant: [12, 4]}
    expect: {brenna: {hp: 30}}
  - do: {actor: giant, action: attack, target: fitch, force: true}
    dice: {giant: [12, 12]}
    answers: {fitch: [uncanny_dodge]}
    expect: {fitch: {hp: 30}}
  - do: {type: end_turn}
  - do: {actor: ghoul, action: move, to: [1, 5]}
  - do: {actor: ghoul, action: claws, target: maud}
    refused: true
  - do: {type: end_turn}
  - do: {actor: ilvane, action: magic_missile, targets: [ghoul], values: {slot: 2}}
    dice: {ilvane: [1]}
    expect: {ghoul: {lacks: [turned]}, ilvane: {slot_2: 2}}
  - do: {actor: ilvane, action: arcane_recovery_2}
    refused: forbidden
  - do: {type: end_turn}
  - do: {actor: archer, action: attack, target: giant}
    dice: {archer: [6, 5]}
    expect: {giant: {hp: 135}}

  - do: {type: end_fight}
  - do: {type: adjust, creature: ilvane, set: {pools: {slot_1: 4}}}
  - {do: {actor: ilvane, action: arcane_recovery_1}, refused: forbidden, expect: {ilvane: {recovery: 3}}}
  - do: {actor: ilvane, action: arcane_recovery_2}
    expect: {ilvane: {slot_2: 3, recovery: 1}}
  - do: {type: adjust, creature: ilvane, set: {pools: {slot_3: 0}}}
  - do: {actor: ilvane, action: arcane_recovery_3}
    refused: cannot_afford
  - do: {type: damage, targets: [ilvane], amount: 32}
  - do: {actor: maud, action: move, to: [0, 6]}
  - do: {actor: maud, action: use_item, item: healers_kit, target: ilvane}
    expect: {ilvane: {has: [stable]}}
  - do: {type: rest, short: true}
    expect: {maud: {channel_divinity: 1}}
