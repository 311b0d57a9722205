name: Movement is spent in parts, and ground, bodies and crawling make it dearer
rules: srd5
settings: {reactions: never}
map: {width: 30, height: 12, difficult: [[3, 0], [4, 0]]}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20}
  - {id: bo, player: blue, hp: 10, at: [6, 0], initiative: 15}
  - {id: orc, hp: 10, at: [20, 0], initiative: 10}
  - {id: rat, hp: 2, size: tiny, at: [20, 4], initiative: 5}
  - {id: titan, hp: 99, size: huge, at: [20, 7], initiative: 1}
script:
  - {do: {actor: ana, action: move, to: [2, 0]}, expect: {ana: {movement: 20, action: 1}}}
  - {do: {actor: ana, action: move, path: [[3, 0], [4, 0], [5, 0]]}, refused: out_of_range}
  - {do: {actor: ana, action: move, path: [[3, 0], [4, 0]]}, expect: {ana: {movement: 0}}}
  - {do: {actor: ana, action: move, to: [5, 0]}, refused: cannot_move}
  - {do: {actor: ana, action: dash}, expect: {ana: {movement: 30, action: 0}}}
  - {do: {actor: ana, action: dash}, refused: cannot_afford}
  - {do: {actor: ana, action: move, to: [6, 0]}, refused: cannot_move}  # Bo stands there
  - {do: {actor: ana, action: move, path: [[5, 0], [6, 0], [7, 0]]}, expect: {ana: {movement: 10}}}
  - {do: {actor: ana, action: stand}, refused: bad_request}
  - {do: {actor: ana, action: drop_prone}, expect: {ana: {movement: 10, has: [prone]}}}
  - {do: {actor: ana, action: drop_prone}, refused: bad_request}
  - {do: {actor: ana, action: stand}, refused: cannot_afford}
  - {do: {actor: ana, action: move, to: [9, 0]}, refused: out_of_range}
  - {do: {actor: ana, action: move, to: [8, 0]}, expect: {ana: {movement: 0}}}
  - {do: {actor: bo, action: move, to: [6, 1]}, refused: not_your_turn}
  - {do: {type: end_turn}}
  - {do: {actor: bo, action: dash, to: [19, 1]}, refused: out_of_range}
  - {do: {actor: bo, action: dash, to: [17, 1]}, expect: {bo: {at: [17, 1], movement: 5, action: 0}}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - {do: {type: end_turn}, expect: {turn: ana, ana: {movement: 30}}}  # a dash lasts one turn
  - {do: {actor: ana, action: stand}, expect: {ana: {movement: 15, lacks: [prone]}}}
  - {do: {type: end_turn}}
  - {do: {type: adjust, creature: bo, set: {at: [19, 0]}}}
  - {do: {actor: bo, action: move, path: [[20, 0], [21, 0]]}, refused: cannot_move}
  - {do: {type: adjust, creature: bo, set: {at: [19, 4]}}}
  - {do: {actor: bo, action: move, path: [[20, 4], [21, 4]]}, expect: {bo: {movement: 15}}}
  - {do: {type: adjust, creature: bo, set: {at: [19, 7]}}}
  - {do: {actor: bo, action: move, path: [[20, 7], [21, 6]]}, expect: {bo: {movement: 0}}}
