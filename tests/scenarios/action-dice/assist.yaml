name: Assisting
rules: action-dice
map: {width: 12, height: 8}
creatures:
  - {id: juno, player: blue, hp: 30, at: [0, 0], initiative: 12}
  - {id: ode, player: blue, hp: 30, at: [0, 1], initiative: 10}
  - {id: kira, player: red, hp: 30, at: [1, 0], initiative: 9,
     items: [{id: baton, damage: 1d8, held: true}]}
  - {id: drone, hp: 30, at: [2, 0], initiative: 6, items: [{id: saw, damage: 20, held: true}]}
script:
  - do: {actor: juno, action: assist, target: drone}
    refused: out_of_range
  - do: {actor: juno, action: assist, target: juno}
    refused: bad_target
  - do: {actor: juno, action: assist, target: kira}
    expect: {kira: {has: [assisted]}, juno: {action_dice: 2}}
  - do: {actor: juno, action: assist, target: ode}
    refused: already_used
  - do: {type: end_turn}
  - do: {actor: ode, action: assist, target: kira}      # a second helper adds nothing
  - do: {type: end_turn}
  - do: {actor: kira, action: attack, target: drone}    # damage is not a skill roll
    dice: {kira: [3]}
    expect: {drone: {hp: 27}, kira: {has: [assisted]}}
  - do: {type: end_turn}
  - do: {actor: drone, action: attack, target: kira}    # three dice, less the lowest
    dice: {kira: [7, 1, 5]}
    answers: {kira: [dodge]}
    expect: {kira: {hp: 22, lacks: [assisted]}}
