name: Help with a device, an escape, hiding and homebrew
rules: three-action
settings: {actions: 9}
definitions:
  - {kind: action, id: hex, everyone: true, cost: 2, check: {stat: int, defence: wis or cha}, success: [{damage: 5}]}
melees: [[wren, vex, brute]]
objects:
  - {id: vault, kind: device, complex: true, dc: 15, effects: [{damage: 7}]}
creatures:
  - {id: wren, player: blue, hp: 30, initiative: 20}
  - {id: vex, player: red, hp: 30, initiative: 15, conditions: [in_cover]}
  - {id: brute, hp: 40, initiative: 10, stats: {str: 4, wis: 3, cha: -2}}
script:
  - do: {actor: wren, action: help, ally: vex, then: move}        # nobody holds Vex
    refused: bad_target
  - do: {actor: wren, action: help, ally: vex, then: tinker, target: vault}   # a longer task
    dice: {wren: [10]}
    expect: {wren: {actions: 7}}
  - do: {type: end_turn}
  - do: {actor: vex, action: tinker, target: vault}
    dice: {vex: [3, 15]}
    expect: {vex: {hp: 30, actions: 7, lacks: [helped]}}
  - do: {type: give_turn, creature: wren}
  - do: {actor: wren, action: help, ally: vex, then: hex, target: brute}      # the lower: 8 less 5
    dice: {wren: [3]}
    expect: {wren: {actions: 7}}
  - do: {type: end_turn}
  - do: {actor: vex, action: hex, target: brute}
    dice: {vex: [3, 8]}
    expect: {brute: {hp: 35}}
  - do: {type: apply_effect, targets: [vex], name: immobilized, source: brute}
  - do: {type: give_turn, creature: wren}
  - do: {actor: wren, action: help, ally: vex, then: move, spend: 2}
    dice: {wren: [9]}
    expect: {wren: {actions: 7}}
  - do: {type: end_turn}
  - do: {actor: vex, action: move, option: escape}
    dice: {vex: [3, 14]}
    expect: {vex: {lacks: [immobilized]}}
  - do: {type: give_turn, creature: wren}
  - do: {actor: wren, action: help, ally: vex, then: hide}        # 13 less 5
    dice: {wren: [8]}
  - do: {type: end_turn}
  - do: {actor: vex, action: hide}
    dice: {vex: [3, 14]}
    expect: {vex: {has: [hidden]}}
