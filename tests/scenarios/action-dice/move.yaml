name: Moving and dashing
rules: action-dice
map: {width: 20, height: 8, walls: [[5, 5]], difficult: [[12, 0]]}
creatures:
  - {id: kira, player: red, hp: 30, at: [0, 0], initiative: 9}
  - {id: drone, hp: 30, at: [4, 6], initiative: 4, stats: {speed: 3}}
script:
  - do: {actor: kira, action: move, to: [7, 0]}
    refused: out_of_range
  - do: {actor: drone, action: move, to: [3, 6]}
    refused: not_your_turn
  - do: {actor: kira, action: move, to: [2, 0]}         # no die, and in parts
    expect: {kira: {at: [2, 0], action_dice: 3}}
  - do: {actor: kira, action: dash, to: [6, 0]}         # half of 6 is 3
    refused: out_of_range
  - do: {actor: kira, action: dash, to: [5, 0]}
    expect: {kira: {at: [5, 0], action_dice: 2}}
  - do: {actor: kira, action: dash, to: [6, 0]}
    refused: already_used
  - do: {actor: kira, action: move, to: [9, 0]}         # the dash left all 4
    expect: {kira: {at: [9, 0], action_dice: 2}}
  - do: {actor: kira, action: move, to: [10, 0]}
    refused: cannot_move
  - do: {type: end_turn}
  - do: {actor: drone, action: move, to: [5, 5]}        # a wall
    refused: cannot_move
  - do: {actor: drone, action: dash, to: [2, 6]}        # half of 3 is 1
    refused: out_of_range
  - do: {actor: drone, action: dash, to: [3, 6]}
  - do: {actor: drone, action: move, to: [0, 6]}
    expect: {drone: {at: [0, 6], action_dice: 2}}
  - do: {type: end_turn}
  - do: {actor: kira, action: move, path: [[10, 0], [11, 0], [12, 0], [13, 0], [14, 0], [15, 0]]}
    refused: out_of_range                               # difficult ground makes it 7
  - do: {actor: kira, action: move, path: [[10, 0], [11, 0], [12, 0], [13, 0], [14, 0]]}
    expect: {kira: {at: [14, 0], action_dice: 3}}
