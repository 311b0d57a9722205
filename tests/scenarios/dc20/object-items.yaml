name: Potions, and items changing hands
rules: dc20
map: {width: 12, height: 12, walls: [[0, 3]]}
creatures:
  - {id: ana, player: red, hp: 2, max_hp: 10, at: [0, 0], initiative: 20,
     items: [{id: sword, damage: 2, held: true}, potion, {id: tonic, effects: [{heal: 1d4}]}]}
  - {id: bo, player: blue, hp: 2, max_hp: 10, at: [1, 0], initiative: 15,
     items: [{id: maul, damage: 3, hands: 2, held: true}]}
  - {id: orc, hp: 10, at: [1, 1], initiative: 10, items: [{id: axe, damage: 2, held: true}]}
  - {id: far, player: blue, hp: 10, at: [6, 0], initiative: 5}
script:
  - {do: {actor: ana, action: object, option: drink, item: sword}, refused: bad_target}
  - {do: {actor: ana, action: object, item: potion}, refused: bad_request}
  - {do: {actor: ana, action: object, option: drink, target: bo}, refused: bad_request}
  - {do: {actor: ana, action: object, option: administer, target: far}, refused: out_of_range}
  - {do: {actor: ana, action: object, option: drink}, expect: {ana: {hp: 6, ap: 3}}}
  - do: {actor: ana, action: object, option: administer, target: bo}
    dice: {ana: [3]}
    expect: {bo: {hp: 5, ap: 4}}
  - {do: {actor: ana, action: object, option: drink}, refused: bad_target}
  - {do: {actor: ana, action: object, option: transfer, target: orc, item: axe}, refused: bad_target}
  - do: {actor: ana, action: object, option: transfer, target: bo, item: maul}  # one hand is full
    expect: {ana: {holds: [sword], ap: 1}, bo: {holds: [], ap: 4}}
  - {do: {actor: ana, action: object, option: wield}, expect: {ana: {holds: [maul], ap: 0}}}
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: object, option: transfer, target: bo, item: sword}
    expect: {bo: {holds: [sword], ap: 4}}
  - {do: {actor: ana, action: object, option: throw, to: [6, 1]}, refused: out_of_range}
  - {do: {actor: ana, action: object, option: throw, to: [0, 4]}, refused: bad_target}
  - {do: {actor: ana, action: object, option: throw, to: [0, 3]}, refused: bad_target}
  - {do: {actor: ana, action: object, option: throw, to: [5, 0]}, expect: {ana: {holds: []}}}
  - {do: {actor: ana, action: object, option: pick_up, target: maul}, refused: out_of_range}
  - do: {type: give_turn, creature: far}
  - {do: {actor: far, action: object, option: pick_up, target: maul}, expect: {far: {holds: [maul]}}}
