name: Prone, advantage that neither stacks nor outweighs, and 0 HP
rules: three-action
melees: [[vex, brute]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, items: [sword]}
  - {id: wren, player: blue, hp: 30, initiative: 15, items: [shortbow]}
  - {id: brute, hp: 20, initiative: 10, conditions: [prone], items: [club]}
script:
  - do: {actor: vex, action: attack, target: brute}   # two d20s, but the damage is rolled once
    dice: {vex: [2, 10, 3]}
    expect: {brute: {hp: 17}}
  - do: {actor: vex, action: attack, target: brute, advantage: 2}
    dice: {vex: [10, 2, 3]}
    expect: {brute: {hp: 14}}
  - do: {type: apply_effect, targets: [vex], name: off_balance}
  - do: {actor: vex, action: attack, target: brute, advantage: 2}
    dice: {vex: [9]}
  - do: {actor: vex, action: attack, target: brute}
    refused: cannot_afford
  - do: {type: end_turn}
  - do: {actor: wren, action: attack, target: brute}
    dice: {wren: [18, 9]}
    expect: {brute: {hp: 14}}
  - do: {type: end_turn}
  - do: {actor: brute, action: attack, target: vex}
    dice: {brute: [18, 9]}
    expect: {vex: {hp: 30}}
  - do: {actor: brute, action: move, option: stand}
    expect: {brute: {lacks: [prone], actions: 1}}
  - do: {actor: brute, action: move, option: stand}
    refused: cannot_move
  - do: {type: end_turn}
    expect: {vex: {actions: 3}}
  - do: {type: damage, targets: [brute], amount: 50}
    expect: {brute: {hp: 0, has: [incapacitated]}}
  - do: {actor: vex, action: move, option: leave}     # nobody is left to lash out
    expect: {vex: {melee: []}}
  - do: {type: end_turn}
  - do: {type: end_turn}
    expect: {turn: vex, round: 3}
  - do: {type: heal, targets: [brute], amount: 1}
    expect: {brute: {lacks: [incapacitated]}}
