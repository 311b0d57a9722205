name: Zero gravity and launching
rules: action-dice
map:
  width: 12
  height: 6
  walls: [[3, 0], [6, 0], [9, 3]]
  difficult: [[4, 1]]
  zero_gravity: [[2, 0], [2, 1], [2, 2], [2, 3], [2, 4], [2, 5], [3, 1], [4, 1], [5, 1], [6, 1],
                 [7, 1], [8, 1], [8, 2], [8, 3], [8, 4]]
objects:
  - {id: crate, at: [8, 5], solid: true}
creatures:
  - {id: kira, player: red, hp: 30, at: [0, 1], initiative: 9}
  - {id: drone, hp: 30, at: [10, 3], initiative: 4}
script:
  - do: {actor: kira, action: move, to: [3, 2]}         # a move on foot cannot cross it
    refused: cannot_move
  - do: {actor: kira, action: move, to: [2, 1]}         # but can end in it
    expect: {kira: {at: [2, 1]}}
  - do: {actor: kira, action: move, to: [1, 1]}
    refused: cannot_move
  - do: {actor: kira, action: dash, to: [1, 1]}
    refused: cannot_move
  - do: {actor: kira, action: launch, to: [6, 1]}       # half of 6 is 3
    refused: out_of_range
  - do: {actor: kira, action: launch, to: [4, 2]}       # not straight
    refused: cannot_move
  - do: {actor: kira, action: launch, path: [[3, 1], [3, 2]]}
    refused: cannot_move
  - do: {actor: kira, action: launch, to: [5, 1]}       # difficult ground is beneath her
    expect: {kira: {at: [5, 1], action_dice: 2}}
  - do: {actor: kira, action: drop_prone}
  - do: {actor: kira, action: launch, to: [8, 1]}       # repeatable, and from her normal speed
    expect: {kira: {at: [8, 1], action_dice: 1}}
  - do: {actor: kira, action: launch, to: [8, 2]}       # nothing to push off
    refused: cannot_move
  - do: {type: end_turn}
  - do: {actor: drone, action: launch, to: [11, 3]}     # beside a wall, but in gravity
    refused: cannot_move
  - do: {type: adjust, creature: drone, set: {at: [8, 3]}}
  - do: {actor: drone, action: launch, to: [10, 3]}     # the line runs into a wall
    refused: cannot_move
  - do: {type: adjust, creature: kira, set: {at: [7, 1]}}
  - do: {type: adjust, creature: drone, set: {at: [2, 4]}}
  - do: {type: place, objects: [{id: crate, at: [1, 4], solid: true}]}
  - do: {actor: drone, action: launch, to: [4, 4]}      # off a solid object, into gravity
    expect: {drone: {at: [4, 4], action_dice: 2}}
  - do: {actor: drone, action: move, to: [5, 4]}
    expect: {drone: {at: [5, 4]}}
