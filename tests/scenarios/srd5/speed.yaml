name: Movement follows speed through a turn, and the fastest kind of speed counts
rules: srd5
settings: {reactions: never}
map: {width: 40, height: 12, difficult: [[1, 4], [2, 4], [1, 8], [2, 8]]}
definitions:
  - {kind: condition, id: chilled, stats: {speed: -10}}
  - {kind: condition, id: sluggish, stats: {speed_doublings: -1}}
  - {kind: condition, id: quickened, stats: {speed_doublings: 1}}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20}
  - {id: wasp, hp: 10, at: [0, 4], initiative: 15, stats: {speed: 10, fly: 50}}
  - {id: eel, hp: 10, at: [0, 8], initiative: 10, stats: {speed: 0, swim: 40}}
  - {id: fungus, hp: 10, at: [0, 11], initiative: 5, stats: {speed: 0}}
script:
  - {do: {actor: ana, action: move, to: [5, 0]}, expect: {ana: {movement: 5}}}
  - {do: {type: apply_effect, targets: [ana], name: chilled}, expect: {ana: {movement: 0}}}
  - {do: {actor: ana, action: dash}, expect: {ana: {movement: 15}}}  # twice 20, less 25
  - {do: {type: apply_effect, targets: [ana], name: restrained}, expect: {ana: {movement: 0}}}
  - {do: {actor: ana, action: move, to: [6, 0]}, refused: cannot_move}
  - {do: {type: end_effect, creature: ana, effect: restrained}, expect: {ana: {movement: 15}}}
  - {do: {type: end_effect, creature: ana, effect: chilled}, expect: {ana: {movement: 35}}}
  - {do: {type: apply_effect, targets: [ana], name: sluggish}, expect: {ana: {movement: 5}}}
  - {do: {type: apply_effect, targets: [ana], name: quickened}, expect: {ana: {movement: 35}}}
  - {do: {type: end_effect, creature: ana, effect: sluggish}, expect: {ana: {movement: 95}}}
  - {do: {type: end_turn}, expect: {wasp: {movement: 50}}}
  - {do: {actor: wasp, action: move, path: [[1, 4], [2, 4]]}, expect: {wasp: {movement: 40}}}
  - {do: {type: apply_effect, targets: [wasp], name: chilled}, expect: {wasp: {movement: 30}}}
  - {do: {type: apply_effect, targets: [wasp], name: prone}}
  - {do: {actor: wasp, action: move, path: [[1, 4]]}, expect: {wasp: {movement: 15}}}
  - {do: {type: end_turn}}
  - {do: {actor: eel, action: move, path: [[1, 8], [2, 8]]}, expect: {eel: {movement: 20}}}
  - {do: {type: end_turn}}
  - {do: {actor: fungus, action: move, to: [1, 11]}, refused: cannot_move}
  - {do: {actor: fungus, action: dash}, refused: cannot_move}
  - {do: {type: apply_effect, targets: [fungus], name: prone}}
  - {do: {actor: fungus, action: stand}, refused: cannot_move}
  - {do: {type: end_turn}, expect: {ana: {movement: 60}}}
  - {do: {type: apply_effect, targets: [ana], name: frightened, source: wasp}}  # 4 cells off
  - {do: {actor: ana, action: move, to: [4, 1]}, refused: cannot_move}
  - {do: {actor: ana, action: move, path: [[4, 1], [3, 0]]}, refused: cannot_move}
  - {do: {actor: ana, action: move, to: [3, 0]}, expect: {ana: {at: [3, 0]}}}
  - {do: {type: end_effect, creature: ana, effect: frightened}}
  - {do: {actor: ana, action: move, to: [3, 1]}, expect: {ana: {at: [3, 1]}}}
  - {do: {type: end_fight}}
  - {do: {actor: ana, action: move, to: [39, 1]}, expect: {ana: {at: [39, 1]}}}
  - {do: {actor: ana, action: dash}, refused: not_your_turn}
  - {do: {actor: wasp, action: stand}, expect: {wasp: {lacks: [prone]}}}
