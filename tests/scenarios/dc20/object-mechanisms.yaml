name: Locks and mechanisms, with a harder default DC
rules: dc20
settings: {object_dc: 14}
map: {width: 8, height: 3, walls: [[1, 1], [1, 2]]}
objects:
  - {id: gate, kind: door, at: [1, 0], locked: true, key: iron_key}
  - {id: snare, kind: trap, at: [3, 0], effects: [{damage: 2}]}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20}
  - {id: orc, hp: 10, at: [2, 1], initiative: 10, items: [{id: iron_key}]}
script:
  - {do: {actor: ana, action: object, option: unlock, target: gate}, dice: {ana: [13]}}
  - do: {actor: ana, action: object, option: use, target: gate}
  - {do: {actor: ana, action: move, to: [1, 0]}, refused: cannot_move}
  - {do: {actor: ana, action: object, option: unlock, target: gate}, dice: {ana: [14, 14]}}
  - {do: {actor: ana, action: object, target: gate}, expect: {ana: {ap: 0}}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: object, option: lock, target: gate}, refused: bad_target}  # it is open
  - do: {actor: ana, action: move, to: [2, 0]}
  - {do: {actor: ana, action: object, target: snare}, refused: bad_target}
  - do: {actor: ana, action: object, option: mechanism, target: snare, advantage: 1}
    dice: {ana: [2, 14]}
    expect: {ana: {ap: 1}}
  - {do: {actor: ana, action: move, to: [4, 0]}, expect: {ana: {at: [4, 0], hp: 10}}}
  - {do: {actor: ana, action: object, option: mechanism, target: snare}, dice: {ana: [13, 13]}}
  - {do: {actor: ana, action: move, to: [3, 0]}, expect: {ana: {hp: 10}}}
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: move, to: [4, 0]}
  - {do: {actor: ana, action: object, option: mechanism, target: snare}, dice: {ana: [14]}}
  - {do: {actor: ana, action: object, option: lock, text: A padlock.}, expect: {ana: {ap: 1}}}
  - do: {type: end_turn}
  - do: {actor: orc, action: object, target: gate}
  - do: {actor: orc, action: object, option: lock, target: gate}  # the key needs no roll
  - do: {actor: orc, action: object, target: gate}
  - {do: {actor: orc, action: move, to: [1, 0]}, refused: cannot_move}
  - {do: {actor: orc, action: move, to: [3, 0]}, expect: {orc: {hp: 8}}}
