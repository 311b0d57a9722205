name: Getting past an enemy in a corridor
rules: dc20
map: {width: 12, height: 5, walls: [[0, 1], [1, 1], [2, 1], [3, 1], [4, 1], [5, 1]]}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20, stats: {acrobatics: 3}}
  - {id: bo, player: blue, hp: 10, at: [8, 0], initiative: 15}
  - {id: orc, hp: 10, at: [1, 0], initiative: 10}
  - {id: giant, hp: 10, at: [9, 0], size: huge, initiative: 5}
script:
  - {do: {actor: ana, action: pass_through, target: bo}, refused: bad_target}
  - {do: {actor: ana, action: pass_through, target: giant}, refused: bad_target}
  - do: {actor: ana, action: pass_through, target: orc}  # a tie
    dice: {ana: [10], orc: [13]}
  - {do: {actor: ana, action: move, path: [[1, 0], [2, 0]]}, refused: cannot_move}
  - do: {actor: ana, action: pass_through, target: orc, option: athletics}  # another skill: no DisADV
    dice: {ana: [14], orc: [13]}
  - {do: {actor: ana, action: move, to: [1, 0]}, refused: cannot_move}
  - {do: {actor: ana, action: move, to: [5, 0]}, refused: out_of_range}  # its Space costs 2
  - {do: {actor: ana, action: move, to: [4, 0]}, expect: {ana: {at: [4, 0], ap: 1}}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: move, path: [[3, 0], [2, 0], [1, 0], [0, 0]]}, refused: cannot_move}
