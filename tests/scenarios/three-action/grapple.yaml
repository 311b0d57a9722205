name: A grapple lasts while it is sustained, and moves with its holder
rules: three-action
melees: [[vex, brute, imp]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, stats: {str: 2}, items: [sword, dagger]}
  - {id: brute, hp: 40, initiative: 10, stats: {str: 1, dex: 3}}
  - {id: imp, hp: 10, initiative: 5}
script:
  - do: {actor: vex, action: sustain}
    refused: bad_target
  - do: {actor: vex, action: grapple, target: brute}
    dice: {vex: [10]}
    expect: {brute: {lacks: [immobilized]}}
  - do: {actor: vex, action: grapple, target: brute}
    dice: {vex: [11]}
    expect: {brute: {has: [immobilized]}}
  - do: {actor: vex, action: grapple, target: imp}    # a sword in one hand and Brute in the other
    refused: forbidden
  - do: {actor: vex, action: tinker, item: dagger}
    refused: forbidden
  - do: {actor: vex, action: hide}
    refused: forbidden
  - do: {actor: vex, action: sustain}
    refused: already_used
  - do: {type: end_turn}
  - do: {actor: brute, action: move, option: leave}
    refused: cannot_move
  - do: {actor: brute, action: move, option: escape}  # its dex, 11 against 12
    dice: {brute: [8]}
    expect: {brute: {has: [immobilized], actions: 2}}
  - do: {type: give_turn, creature: vex}
  - do: {actor: vex, action: sustain}
    expect: {vex: {actions: 2}}
  - do: {actor: vex, action: move, option: leave}
    expect: {vex: {melee: [brute]}, imp: {melee: []}, brute: {has: [immobilized]}}
  - do: {actor: vex, action: move, option: leave}
    refused: cannot_move
  - do: {type: end_turn}
  - do: {type: give_turn, creature: vex}
    expect: {brute: {has: [immobilized]}}
  - do: {type: end_turn}
    expect: {brute: {lacks: [immobilized]}}
  - do: {actor: brute, action: move, option: escape}
    refused: bad_target
  - do: {actor: brute, action: grapple, target: imp}
    refused: out_of_range
  - do: {actor: brute, action: grapple, target: vex}
    dice: {brute: [11]}
  - do: {type: damage, targets: [brute], amount: 40}
    expect: {vex: {lacks: [immobilized]}}
