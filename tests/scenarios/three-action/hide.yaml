name: Hiding from each onlooker, and being found
rules: three-action
settings: {actions: 6}
creatures:
  - {id: wren, player: blue, hp: 30, initiative: 20, stats: {dex: 3}, items: [shortbow]}
  - {id: dull, hp: 30, initiative: 10, items: [shortbow]}
  - {id: keen, hp: 30, initiative: 5, stats: {wis: 4}, items: [shortbow]}
script:
  - do: {actor: wren, action: hide}
    answers: {gm: [no_cover]}
    expect: {wren: {actions: 6, lacks: [hidden]}}
  - do: {type: apply_effect, targets: [wren], name: in_the_open}
  - do: {actor: wren, action: hide}
    refused: forbidden
  - do: {type: end_effect, creature: wren, effect: in_the_open}
  - do: {actor: wren, action: hide}                   # 10 does not exceed 10
    dice: {wren: [7]}
    expect: {wren: {actions: 5, lacks: [hidden]}}
  - do: {actor: wren, action: hide}                   # 14 exceeds 10, but not 14
    dice: {wren: [11]}
    expect: {wren: {has: [hidden]}}
  - do: {type: end_turn}
  - do: {actor: dull, action: attack, target: wren}
    refused: bad_target
  - do: {actor: dull, action: investigate}            # 12 against a stealth DC of 13
    dice: {dull: [12]}
    expect: {wren: {has: [hidden]}}
  - do: {type: end_turn}
  - do: {actor: keen, action: attack, target: wren}
    dice: {keen: [13, 2]}
    expect: {wren: {hp: 28, has: [hidden]}}
  - do: {type: give_turn, creature: dull}
  - do: {actor: dull, action: investigate, target: wren}
    dice: {dull: [13]}
    expect: {wren: {lacks: [hidden]}}
  - do: {type: give_turn, creature: wren}
  - do: {actor: wren, action: hide}
    dice: {wren: [12]}
  - do: {actor: wren, action: hide}                   # nobody is left to hide from
    refused: bad_target
  - do: {actor: wren, action: attack, target: dull}   # even a miss reveals
    dice: {wren: [2]}
    expect: {wren: {lacks: [hidden]}}
