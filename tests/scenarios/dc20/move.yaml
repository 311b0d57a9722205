name: Split moves, difficult terrain, slowness, and pausing in an ally's Space
rules: dc20
map: {width: 30, height: 1, difficult: [[13, 0], [14, 0]]}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20}
  - {id: bo, player: blue, hp: 10, at: [18, 0], initiative: 15}
  - {id: orc, hp: 10, at: [22, 0], initiative: 10}
script:
  - {do: {actor: ana, action: move, to: [6, 0]}, refused: out_of_range}
  - {do: {actor: ana, action: move, to: [2, 0]}, expect: {ana: {at: [2, 0], ap: 3}}}
  - do: {actor: ana, action: dodge}
  - {do: {actor: ana, action: move, to: [4, 0]}, expect: {ana: {at: [4, 0], ap: 2}}}
  - {do: {actor: ana, action: move, to: [10, 0]}, expect: {ana: {ap: 1}}}  # 1 left, and 5 more
  - {do: {actor: ana, action: move, to: [11, 0]}, expect: {ana: {ap: 0}}}
  - {do: {actor: ana, action: move, to: [14, 0]}, refused: cannot_afford}  # it takes 5; 4 are left
  - {do: {actor: ana, action: move, to: [13, 0]}, expect: {ana: {at: [13, 0], ap: 0}}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: move, to: [12, 0]}, expect: {ana: {ap: 3}}}  # nothing carries over
  - {do: {actor: ana, action: move, to: [18, 0]}, expect: {ana: {at: [18, 0], ap: 2}}}
  - {do: {type: end_turn}, refused: forbidden}
  - {do: {actor: ana, action: move, to: [22, 0]}, refused: cannot_move}
  - {do: {actor: ana, action: move, path: [[19, 0], [20, 0], [21, 0], [22, 0], [23, 0]]},
     refused: cannot_move}
  - do: {actor: ana, action: move, to: [19, 0]}
  - {do: {type: end_turn}, expect: {turn: bo}}
  - do: {type: apply_effect, targets: [bo], name: slowed, level: 2}
  - {do: {actor: bo, action: move, to: [16, 0]}, refused: out_of_range}
  - do: {actor: bo, action: dodge, option: full}
  - do: {actor: bo, action: disengage}
  - {do: {actor: bo, action: move, to: [19, 0]}, expect: {bo: {ap: 0}}}
  - do: {type: end_turn}  # with no way to move on, bo is not stuck for ever
    expect: {turn: orc, bo: {at: [18, 0]}}
