name: Damage tests concentration, and a readied spell still costs FP
rules: three-action
definitions:
  - {kind: spell, id: bolt, everyone: true, range: 2, pools: {fp: 2}, effects: [{damage: 4}]}
  - {kind: spell, id: ritual, everyone: true, cost: 2, targets: self, effects: [{heal: 4}]}
objects:
  - {id: winch, kind: device, complex: true}
creatures:
  - {id: vex, player: red, hp: 90, initiative: 20, stats: {con: 2}}
  - {id: brute, hp: 40, initiative: 10}
script:
  - do: {actor: vex, action: ready, trigger: moves, then: ritual}
    refused: forbidden
  - do: {actor: vex, action: ready, trigger: moves, then: tinker, target: winch}
    refused: forbidden
  - do: {actor: vex, action: ready, trigger: moves, then: bolt}
  - do: {type: damage, targets: [vex], amount: 4}     # 10
    dice: {vex: [8]}
    expect: {vex: {has: [readied]}}
  - do: {type: damage, targets: [vex], amount: 25}    # 11 against 12
    dice: {vex: [9]}
    expect: {vex: {lacks: [readied]}}
  - do: {actor: vex, action: ready, trigger: moves, then: bolt}
  - do: {type: end_turn}
  - do: {actor: brute, action: move, target: vex}
    answers: {vex: [release_readied]}
    expect: {brute: {hp: 36}, vex: {fp: 4, reaction: 0}}
  - do: {type: end_turn}
  - do: {actor: vex, action: ready, trigger: moves, then: bolt}
  - do: {type: damage, targets: [vex], amount: 99}    # no save for the fallen
    expect: {vex: {lacks: [readied]}}
