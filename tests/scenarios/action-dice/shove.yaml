name: Shoving
rules: action-dice
map: {width: 12, height: 8, walls: [[4, 2]]}
creatures:
  - {id: kira, player: red, hp: 30, at: [2, 2], initiative: 9, stats: {might: 3}}
  - {id: drone, hp: 30, at: [3, 2], initiative: 6, stats: {might: 1, athletics: 9}}
  - {id: loader, hp: 30, at: [0, 2], size: large, initiative: 4}
  - {id: far, hp: 30, at: [8, 2], initiative: 3}
script:
  - do: {actor: kira, action: shove, target: loader}    # larger than she is
    refused: bad_target
  - do: {actor: kira, action: shove, target: far}
    refused: out_of_range
  - do: {actor: kira, action: shove, target: drone, to: [3, 4]}
    refused: out_of_range
  - do: {actor: kira, action: shove, target: drone, to: [4, 2]}      # a wall
    refused: cannot_move
  - do: {actor: kira, action: shove, target: drone, to: [2, 2]}      # her own cell
    refused: cannot_move
  - do: {actor: kira, action: shove, target: drone, to: [3, 1]}      # 8 against 9
    dice: {kira: [2, 3], drone: [4, 4]}
    expect: {drone: {at: [3, 2]}, kira: {action_dice: 2}}
  - do: {actor: kira, action: unarmed, target: drone}   # a shove is of the attack type
    refused: already_used
  - do: {type: end_turn}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: shove, target: drone, to: [2, 1]}      # a tie, and any direction
    dice: {kira: [3, 3], drone: [4, 4]}
    expect: {drone: {at: [2, 1], hp: 30}}
  - do: {type: end_turn}
  - do: {type: give_turn, creature: kira}
  - do: {type: set_standing, creature: kira, reaction: trip, answer: always}
  - do: {actor: kira, action: shove, target: drone}     # straight back; being pushed invites no trip
    dice: {kira: [8, 8], drone: [1, 1]}
    expect: {drone: {at: [2, 0]}, kira: {action_dice: 2}}
  - do: {type: give_turn, creature: loader}
  - do: {actor: loader, action: shove, target: kira, to: [3, 2]}     # a smaller target
    dice: {loader: [8, 8], kira: [1, 1]}
    expect: {kira: {at: [3, 2]}}
