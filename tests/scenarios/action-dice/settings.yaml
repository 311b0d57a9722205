name: Every house rule
rules: action-dice
settings:
  action_dice: 5
  attacks_per_turn: 2
  skill_dice: 3d6
  shove_defence: [athletics]
  observation_base: 8
map: {width: 12, height: 6, cover: [[0, 0]]}
creatures:
  - {id: kira, player: red, hp: 30, at: [0, 0], initiative: 9, stats: {small_melee: 4}}
  - {id: juno, player: blue, hp: 30, at: [0, 1], initiative: 8}
  - {id: drone, hp: 30, at: [1, 0], initiative: 6, stats: {athletics: 5, observation: 2}}
script:
  - do: {actor: kira, action: unarmed, target: drone}
    expect: {kira: {action_dice: 4}, drone: {hp: 28, action_dice: 5}}
  - do: {actor: kira, action: unarmed, target: drone}   # two attacks, but still no repeats
    refused: already_used
  - do: {actor: kira, action: shove, target: drone}     # 9 against athletics' 11
    dice: {kira: [3, 3, 3], drone: [2, 2, 2]}
    expect: {drone: {at: [1, 0]}}
  - do: {actor: kira, action: grapple, target: drone}
    refused: already_used
  - do: {actor: kira, action: hide}                     # 9 against 2 + 8
    dice: {kira: [3, 3, 3]}
    expect: {kira: {lacks: [hidden]}}
  - do: {type: end_turn}
  - do: {actor: juno, action: assist, target: kira}
  - do: {actor: juno, action: shove, target: drone, to: [2, 0]}      # it may still choose might
    dice: {juno: [3, 3, 3], drone: [2, 2, 2]}
    answers: {drone: [might]}
    expect: {drone: {at: [2, 0]}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: hide}                     # advantage adds a fourth die: 10
    dice: {kira: [3, 1, 3, 4]}
    expect: {kira: {has: [hidden], action_dice: 4}}
  - do: {type: configure, settings: {skill_dice: "7"}}
    refused: bad_request
  - do: {type: configure, settings: {skill_dice: banana}}
    refused: bad_request
  - do: {type: configure, settings: {shove_defence: [athletic]}}
    refused: bad_request
  - do: {type: configure, settings: {action_dice: 0}}
    refused: bad_request
  - do: {type: configure, settings: {attacks_per_turn: 0}}
    refused: bad_request
