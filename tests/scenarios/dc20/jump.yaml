name: Long and high jumps
rules: dc20
map: {width: 20, height: 3, difficult: [[1, 0], [2, 0]], walls: [[12, 0]]}
objects:
  - {id: pit, kind: trap, at: [5, 0], effects: [{damage: 3}]}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20, stats: {agility: 2}}
  - {id: orc, hp: 10, at: [19, 2], initiative: 10}
script:
  - {do: {actor: ana, action: jump, option: sideways}, refused: bad_request}
  - {do: {actor: ana, action: move, option: long_jump, to: [3, 0]}, refused: out_of_range}
  - {do: {actor: ana, action: jump}, dice: {ana: [9]}, expect: {ana: {ap: 3, lacks: [leaping]}}}
  - {do: {actor: ana, action: jump, option: long}, dice: {ana: [10, 12]}}
  - {do: {actor: ana, action: move, option: long_jump, to: [4, 0]}, refused: out_of_range}
  - do: {actor: ana, action: move, option: long_jump, to: [3, 0]}  # difficult ground is cleared
    expect: {ana: {at: [3, 0], ap: 1, lacks: [leaping]}}
  - {do: {actor: ana, action: move, path: [[3, 1], [3, 0]]}, expect: {ana: {ap: 1}}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: jump, option: long}, dice: {ana: [20]}}  # 1 Space, and 2 for the 5s
  - do: {actor: ana, action: move, option: long_jump, to: [8, 0]}
    expect: {ana: {at: [8, 0], hp: 10}}
  - {do: {actor: ana, action: jump, option: high}, dice: {ana: [15, 15]}}
  - {do: {actor: ana, action: move, option: long_jump, to: [11, 0]}, refused: out_of_range}
  - do: {type: give_turn, creature: ana}
    expect: {ana: {lacks: [leaping]}}
  - do: {actor: ana, action: move, option: high_jump, to: [9, 0]}
    answers: {ana: [falls_short]}
    expect: {ana: {at: [8, 0], ap: 3}}
  - {do: {actor: ana, action: move, option: high_jump, to: [9, 0]}, expect: {ana: {at: [9, 0]}}}
  - do: {actor: ana, action: move, to: [11, 0]}
  - {do: {actor: ana, action: move, option: long_jump, to: [13, 0]}, refused: bad_target}
  - {do: {actor: ana, action: move, option: long_jump, to: [12, 0]}, refused: cannot_move}
  - do: {type: apply_effect, targets: [ana], name: prone}
  - {do: {actor: ana, action: move, option: long_jump, to: [10, 0]}, refused: cannot_move}
