name: Moving, and repositioning
rules: five-ap
map: {width: 12, height: 6, walls: [[0, 2]], difficult: [[1, 1]]}
creatures:
  - {id: ana, player: red, hp: 20, at: [0, 0], initiative: 20, items: [medium]}
  - {id: orc, hp: 18, at: [5, 0], initiative: 10}
  - {id: bo, player: blue, hp: 20, at: [11, 5], initiative: 5}
script:
  - {do: {actor: orc, action: move, to: [6, 0]}, refused: not_your_turn}
  - {do: {actor: ana, action: move, to: [4, 0]}, refused: out_of_range}
  - {do: {actor: ana, action: move, to: [0, 2]}, refused: cannot_move}            # a wall
  - {do: {actor: ana, action: move, path: [[1, 1], [2, 1], [3, 1]]}, refused: out_of_range}
  - {do: {actor: ana, action: move, path: [[2, 0]]}, refused: cannot_move}        # skips a cell
  - do: {actor: ana, action: move, to: [3, 0]}               # the orc is now within her 2 m
    answers: {orc: [{choice: reposition, to: [8, 0]}]}
    expect: {ana: {at: [3, 0], ap: 4}, orc: {at: [8, 0], ap: 3}}
  - do: {actor: ana, action: move, to: [6, 0]}               # it may pass
    expect: {orc: {at: [8, 0], ap: 3}}
  - do: {type: set_standing, creature: orc, reaction: reposition, answer: never}
  - do: {actor: ana, action: move, to: [7, 0]}
    expect: {orc: {ap: 3}}
  - {do: {actor: ana, action: move, to: [8, 0]}, refused: cannot_move}            # occupied
