name: Concealing an item or an object, and finding it again
rules: dc20
map: {width: 12, height: 12}
objects:
  - {id: gem, kind: item, at: [1, 1], items: [{id: gem}]}
  - {id: gate, kind: door, at: [0, 1]}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20, stats: {trickery: 2},
     items: [{id: knife, damage: 1, held: true}]}
  - {id: orc, hp: 10, at: [1, 0], initiative: 10, stats: {awareness: 4, attack: 0}}
  - {id: far, hp: 10, at: [9, 9], initiative: 5}
script:
  - {do: {actor: ana, action: conceal, target: gate}, refused: bad_target}
  - {do: {actor: ana, action: conceal, item: crown}, refused: bad_target}
  - {do: {actor: ana, action: investigate, target: far}, refused: out_of_range}
  - {do: {actor: ana, action: conceal}, dice: {ana: [10]}}  # equal is not enough
  - do: {type: end_turn}
  - {do: {actor: orc, action: disarm, target: ana}, dice: {orc: [2], ana: [10]}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: conceal}, dice: {ana: [11]}}
  - {do: {actor: ana, action: conceal, target: gem}, dice: {ana: [14, 14]}}
  - do: {type: end_turn}
  - {do: {actor: orc, action: disarm, target: ana}, refused: bad_target}
  - {do: {actor: orc, action: object, option: pick_up, target: gem}, refused: bad_target}
  - {do: {actor: orc, action: investigate, target: ana}, dice: {orc: [12], ana: [10]}}  # a tie
  - {do: {actor: orc, action: disarm, target: ana}, refused: bad_target}
  - {do: {actor: orc, action: investigate, target: ana}, dice: {orc: [13, 13], ana: [10]}}
  - do: {actor: orc, action: disarm, target: ana}
    dice: {orc: [15], ana: [10]}
    expect: {ana: {holds: []}}
  - {do: {actor: orc, action: search}, dice: {orc: [12]}}  # the DC is the 16 that hid it
  - do: {type: give_turn, creature: orc}
  - {do: {actor: orc, action: object, option: pick_up, target: gem}, refused: bad_target}
  - {do: {actor: orc, action: search}, dice: {orc: [13]}}
  - {do: {actor: orc, action: object, option: pick_up, target: gem}, expect: {orc: {holds: [gem]}}}
