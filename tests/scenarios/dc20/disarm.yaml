name: Disarming by size and by grip, and picking the weapon up
rules: dc20
map: {width: 12, height: 12}
creatures:
  - {id: ana, player: red, hp: 10, at: [4, 4], initiative: 20, stats: {attack: 4}}
  - {id: orc, hp: 10, at: [5, 4], initiative: 10, stats: {trickery: 3},
     items: [{id: shield, held: true}, {id: axe, damage: 2, held: true}]}
  - {id: ogre, hp: 10, at: [2, 3], size: large, initiative: 9,
     items: [{id: club, damage: 3, hands: 2, held: true}]}
  - {id: giant, hp: 10, at: [4, 5], size: huge, initiative: 8,
     items: [{id: tree, damage: 4, held: true}]}
  - {id: far, hp: 10, at: [9, 0], initiative: 7, items: [{id: axe, damage: 2, held: true}]}
script:
  - {do: {actor: ana, action: disarm, target: giant}, refused: bad_target}
  - {do: {actor: ana, action: disarm, target: far}, refused: out_of_range}
  - {do: {actor: ana, action: disarm, target: orc, to: [7, 4]}, refused: bad_target}
  - {do: {actor: ana, action: disarm, target: orc, to: [4, 4]}, refused: bad_target}
  - do: {actor: ana, action: disarm, target: orc}  # a tie, against its best skill
    dice: {ana: [10], orc: [11]}
    expect: {orc: {holds: [shield, axe]}}
  - do: {actor: ana, action: disarm, target: orc, to: [4, 3]}  # it is an attack check, so DisADV
    dice: {ana: [10, 12], orc: [11]}
    answers: {orc: [athletics]}
    expect: {orc: {holds: [shield]}}
  - do: {actor: ana, action: object, option: pick_up, target: axe}
    expect: {ana: {holds: [axe], ap: 1}}
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: disarm, target: ogre}  # DisADV for size, and its ADV for two hands
    dice: {ana: [18, 8], ogre: [2, 12]}
    expect: {ogre: {holds: [club]}}
  - do: {actor: ana, action: disarm, target: orc, item: shield}
    dice: {ana: [15, 15], orc: [2]}
    expect: {orc: {holds: []}}
  - {do: {actor: ana, action: disarm, target: orc}, refused: bad_target}
