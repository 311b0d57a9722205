name: Ranged, thrown and long weapons, near and far
rules: three-action
settings: {actions: 12}
melees: [[vex, near]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, stats: {str: 2, dex: 4}, items: [
      {id: blade, damage: 1d8, held: true}]}
  - {id: near, hp: 99, initiative: 10}
  - {id: far, hp: 99, initiative: 5}
script:
  - do: {actor: vex, action: attack, target: far}
    refused: out_of_range
  - do: {actor: vex, action: attack}
    refused: bad_target
  - do: {actor: vex, action: attack, target: vex}
    refused: bad_target
  - do: {actor: vex, action: attack, target: far, option: throw, item: unarmed}
    refused: bad_target
  - do: {actor: near, action: attack, target: vex}
    refused: not_your_turn
  - do: {actor: vex, action: attack, target: near, item: unarmed}
    dice: {vex: [8, 3]}
    expect: {near: {hp: 95}, vex: {actions: 11}}
  - do: {type: adjust, creature: vex, set: {items: [{id: bow, damage: 1d6, range: 1, hands: 2, held: true}]}}
  - do: {actor: vex, action: attack, target: near}    # dex, and all of it on the damage
    dice: {vex: [6, 1]}
    expect: {near: {hp: 90}}
  - do: {actor: vex, action: attack, target: far}     # any range reaches, but adds no modifier
    dice: {vex: [6, 1]}
    expect: {far: {hp: 98}}
  - do: {type: adjust, creature: vex, set: {items: [{id: longbow, held: true}]}}
  - do: {actor: vex, action: attack, target: far}     # the whole scene is one increment
    dice: {vex: [6, 1]}
    expect: {far: {hp: 93}}
  - do: {type: adjust, creature: vex, set: {items: [{id: pike, held: true}]}}
  - do: {actor: vex, action: attack, target: far}     # str, and no modifier that far off
    dice: {vex: [8, 3]}
    expect: {far: {hp: 90}}
  - do: {type: adjust, creature: vex, set: {items: [{id: javelin, held: true}, {id: dagger, held: true}]}}
  - do: {actor: vex, action: attack, target: far}     # thrown with dex, which it keeps at any range
    dice: {vex: [6, 3]}
    expect: {far: {hp: 85}, vex: {holds: [dagger]}}
  - do: {actor: vex, action: attack, target: near, option: throw_str}   # 8: a miss, and it is gone
    dice: {vex: [6]}
    expect: {near: {hp: 90}, vex: {holds: []}}
  - do: {actor: vex, action: tinker, option: pick_up, item: dagger}
  - do: {actor: vex, action: attack, target: near}    # in reach, it stabs and is kept
    dice: {vex: [8, 1]}
    expect: {near: {hp: 88}, vex: {holds: [dagger]}}
  - do: {type: adjust, creature: vex, set: {stats: {str: -3}, items: [{id: flail, held: true}]}}
  - do: {actor: vex, action: attack, target: near}    # 1 - 2 never heals, and the effect applies
    dice: {vex: [13, 1]}
    expect: {near: {hp: 88, has: [rattled]}}
