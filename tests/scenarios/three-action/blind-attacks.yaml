name: Guessing where a hidden creature is, and attacking a place
rules: three-action
settings: {actions: 9}
melees: [[dull, vex]]
creatures:
  - {id: archer, hp: 30, initiative: 20, items: [shortbow]}
  - {id: dull, hp: 30, initiative: 15, items: [club]}
  - {id: vex, player: red, hp: 30, initiative: 10}
  - {id: wren, player: blue, hp: 30, initiative: 5}
script:
  - do: {type: apply_effect, targets: [wren], name: hidden}
  - do: {actor: archer, action: attack, option: guess}    # 1 is the melee, and 1 its own ally
    dice: {archer: [1, 1, 15, 2]}
    expect: {archer: {actions: 8}, vex: {hp: 30}, dull: {hp: 28}, wren: {hp: 30}}
  - do: {actor: archer, action: attack, option: guess}    # the right place, and a miss
    dice: {archer: [2, 9]}
    expect: {wren: {hp: 30}}
  - do: {actor: archer, action: attack, text: the reeds}  # by default nobody is there
    dice: {archer: [15]}
    expect: {wren: {hp: 30}}
  - do: {actor: archer, action: attack, option: guess, target: wren}
    dice: {archer: [2, 10, 4]}
    expect: {wren: {hp: 26, has: [hidden]}}
  - do: {actor: archer, action: attack, target: wren}     # the hit has found her
    dice: {archer: [10, 1]}
    expect: {wren: {hp: 25}}
  - do: {type: end_turn}
  - do: {actor: dull, action: attack, option: guess}      # a club reaches one place, so no die
    dice: {dull: [15, 3]}
    expect: {wren: {hp: 25}, vex: {hp: 27}}
  - do: {type: set_melees, melees: [[dull, vex, wren]]}
  - do: {actor: dull, action: attack, option: place, text: behind the barrel}
    answers: {gm: [{choice: somebody, target: wren}]}
    dice: {dull: [15, 5]}
    expect: {wren: {hp: 20, lacks: [hidden]}}
