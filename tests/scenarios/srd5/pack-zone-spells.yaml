# Ana's DC is 15, so a save of 14 fails.
rules: srd5
map: {width: 20, height: 8}
creatures:
  - name: Ana
    player: red
    hp: 40
    at: [0, 3]
    initiative: 20
    stats: {level: 5, wis: 18, max_slot_1: 9, max_slot_2: 9, max_slot_4: 9}
    abilities: [entangle, web, spirit_guardians]
  - {name: Orc, hp: 100, at: [8, 3], initiative: 10, abilities: [dispel_magic], stats: {max_slot_4: 1}}
script:
  - do: {actor: ana, action: entangle, target: orc}
    dice: {orc: [14]}
    expect: {orc: {has: [restrained]}}
  - do: {type: end_turn}
  - do: {actor: orc, action: escape}
    dice: {orc: [15]}
    expect: {orc: {lacks: [restrained]}}
  - do: {actor: orc, action: move, to: [7, 3]}
    expect: {orc: {movement: 20}}
  - do: {type: end_turn}

  # A web catches a creature as its turn starts.
  - do: {actor: ana, action: web, target: orc}
    expect: {orc: {lacks: [restrained]}}
  - do: {type: end_turn}
    dice: {orc: [14]}
  - do: {actor: orc, action: escape}
    dice: {orc: [14]}
    expect: {orc: {has: [restrained]}}
  - do: {type: end_turn}

  # The guardians do nothing when they are carried onto a foe, but hurt and slow it in its turn.
  - do: {actor: ana, action: spirit_guardians}
    expect: {orc: {lacks: [restrained]}}
  - do: {actor: ana, action: move, to: [4, 3]}
    expect: {orc: {hp: 100}}
  - do: {type: end_turn}
    dice: {orc: [14], ana: [8, 8, 3, 1]}
    expect: {orc: {hp: 80, movement: 15}}
  - do: {actor: orc, action: dispel_magic, target: ana}
    expect: {ana: {lacks: [concentrating]}}
