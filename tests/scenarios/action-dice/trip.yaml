name: Tripping
rules: action-dice
map: {width: 20, height: 12}
creatures:
  - {id: kira, player: red, hp: 30, at: [1, 1], initiative: 9, stats: {athletics: 2, acrobatics: 4}}
  - {id: drone, hp: 30, at: [0, 1], initiative: 6}
  - {id: juno, player: blue, hp: 30, at: [0, 2], initiative: 3, stats: {speed: 8}}
script:
  - do: {type: set_standing, creature: drone, answer: always}
  - do: {actor: kira, action: move, to: [1, 0]}         # still within 1 cell
  - do: {actor: kira, action: move, to: [6, 0]}         # 11 against her acrobatics' 12
    dice: {drone: [5, 6], kira: [4, 4]}
    expect: {kira: {at: [6, 0], lacks: [tripped]}, drone: {action_dice: 2}}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {actor: juno, action: move, to: [0, 3]}         # once a round, though its turn has passed
    expect: {juno: {at: [0, 3]}, drone: {action_dice: 3}}
  - do: {actor: juno, action: move, to: [0, 2]}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
    expect: {turn: juno, round: 2}
  - do: {actor: juno, action: move, path: [[1, 2], [2, 2], [3, 2], [4, 2], [5, 2], [6, 2]]}
    dice: {drone: [8, 8], juno: [1, 1]}                 # 7 were left before that step: now 3
    expect: {juno: {at: [4, 2], has: [tripped]}}
  - do: {actor: juno, action: dash, to: [7, 2]}         # a later dash is halved, from 4 to 2
    refused: out_of_range
  - do: {actor: juno, action: dash, to: [6, 2]}
  - do: {type: end_turn}
    expect: {juno: {lacks: [tripped]}, round: 3}
  - do: {type: adjust, creature: kira, set: {at: [1, 1]}}
  - do: {actor: kira, action: move, to: [2, 1]}         # a new round, though it has had no turn since
    dice: {drone: [1, 1], kira: [4, 4]}
    expect: {drone: {action_dice: 1}}
  - do: {actor: kira, action: move, to: [1, 1]}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {actor: kira, action: dash, to: [4, 1]}         # she may choose athletics: 10 against 10
    dice: {drone: [5, 5], kira: [4, 4]}
    answers: {kira: [athletics]}
    expect: {kira: {at: [2, 1], action_dice: 2}}
  - do: {actor: kira, action: move, to: [6, 1]}         # her ordinary movement is halved too
    refused: out_of_range
  - do: {actor: kira, action: move, to: [4, 1]}
  - do: {actor: kira, action: move, to: [5, 1]}
    expect: {kira: {at: [5, 1]}}
