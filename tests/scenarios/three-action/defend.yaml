name: Defending oneself and an ally
rules: three-action
definitions:
  - {kind: action, id: blast, everyone: true, range: 2, check: {save: dex, dc: 12}, success: [{damage: 3}]}
  - {kind: action, id: fumes, everyone: true, range: 2, check: {save: con, dc: 12}, success: [{damage: 3}]}
melees: [[vex, wren, brute]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20}
  - {id: brute, hp: 40, initiative: 10, items: [club]}
  - {id: wren, player: blue, hp: 30, initiative: 5}
  - {id: tam, player: blue, hp: 30, initiative: 1}
script:
  - do: {actor: vex, action: defend, target: brute}
    refused: bad_target
  - do: {actor: vex, action: defend, target: tam}
    refused: out_of_range
  - do: {actor: vex, action: defend, ally: wren}
    expect: {vex: {actions: 2, has: [defending], lacks: [guarded]}, wren: {has: [guarded]}}
  - do: {type: end_turn}
  - do: {type: adjust, creature: brute, set: {pools: {actions: 9}}}
  - do: {actor: brute, action: attack, target: wren}
    dice: {brute: [15, 9]}
    expect: {wren: {hp: 30}}
  - do: {actor: brute, action: shove, target: wren}   # a maneuver is an attack too
    dice: {brute: [15, 9]}
    expect: {wren: {lacks: [prone]}}
  - do: {actor: brute, action: attack, target: vex}   # Vex guards only Wren
    dice: {brute: [15, 2]}
    expect: {vex: {hp: 28}}
  - do: {actor: brute, action: blast, target: vex}
    dice: {vex: [3, 12]}
    expect: {vex: {hp: 28}}
  - do: {actor: brute, action: fumes, target: vex}
    dice: {vex: [3]}
    expect: {vex: {hp: 25}}
  - do: {type: adjust, creature: brute, set: {hidden_from: [vex]}}
  - do: {actor: brute, action: attack, target: wren}  # the guard does not see it coming
    dice: {brute: [15, 2]}
    expect: {wren: {hp: 28}, brute: {lacks: [hidden]}}
  - do: {type: give_turn, creature: vex}
    expect: {vex: {lacks: [defending]}, wren: {lacks: [guarded]}}
  - do: {actor: vex, action: defend}
    expect: {vex: {has: [defending, guarded]}}
  - do: {actor: vex, action: defend, target: wren}
  - do: {type: apply_effect, targets: [vex], name: immobilized}
    expect: {vex: {lacks: [defending, guarded]}, wren: {lacks: [guarded]}}
  - do: {actor: vex, action: defend}
    refused: forbidden
  - do: {type: end_effect, creature: vex, effect: immobilized}
  - do: {actor: vex, action: defend, target: wren}
  - do: {type: set_melees, melees: [[wren, brute]]}
    expect: {vex: {has: [defending]}, wren: {has: [guarded]}}
  - do: {type: damage, targets: [vex], amount: 99}
    expect: {vex: {lacks: [defending]}, wren: {lacks: [guarded]}}
