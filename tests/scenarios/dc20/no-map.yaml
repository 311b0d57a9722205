name: With no map, ranges pass and the GM rules on sight
rules: dc20
creatures:
  - {id: ana, player: red, hp: 10, initiative: 20, stats: {attack: 0},
     items: [{id: bow, damage: 1, range: 15, held: true}, {id: rock}]}
  - {id: bo, player: blue, hp: 10, initiative: 15}
  - {id: orc, hp: 10, initiative: 10, stats: {pd: 12}, items: [{id: axe, damage: 2, held: true}]}
script:
  - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [12]}, expect: {orc: {hp: 9}}}
  - {do: {actor: ana, action: hide}, answers: {ana: [in_sight]}, expect: {ana: {lacks: [hidden]}}}
  - {do: {actor: ana, action: hide}, dice: {ana: [12]}, expect: {ana: {has: [hidden]}}}
  - {do: {actor: ana, action: object, option: throw, item: bow}, expect: {ana: {holds: [], ap: 0}}}
  - do: {type: end_turn}
  - {do: {actor: bo, action: tackle, target: orc}, refused: forbidden}
  - {do: {actor: bo, action: move}, expect: {bo: {ap: 3}}}
  - {do: {actor: bo, action: move}, expect: {bo: {ap: 2}}}
  - do: {actor: bo, action: tackle, target: orc}
    dice: {bo: [12], orc: [5]}
    expect: {orc: {has: [prone, grappled]}}
  - {do: {actor: bo, action: disarm, target: orc}, dice: {bo: [12], orc: [5]}, expect: {orc: {holds: []}}}
  - {do: {type: end_turn}, expect: {turn: orc}}
