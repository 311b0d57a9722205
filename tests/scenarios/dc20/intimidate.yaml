name: Intimidation holds while its source is in sight
rules: dc20
map: {width: 12, height: 12, walls: [[2, 0], [2, 1], [2, 2]]}
creatures:
  - {id: ana, player: red, hp: 10, at: [4, 5], initiative: 20, stats: {might: 2}}
  - {id: orc, hp: 10, at: [4, 1], initiative: 10, stats: {charisma: 2}}
script:
  - do: {actor: ana, action: intimidate, target: orc}
    dice: {ana: [10], orc: [10]}
    expect: {orc: {lacks: [intimidated]}}
  - do: {actor: ana, action: intimidate, target: orc}
    dice: {ana: [11, 11], orc: [10]}
    expect: {orc: {has: [intimidated]}}
  - do: {actor: ana, action: intimidate, target: orc}  # a save is not a check
    dice: {ana: [3, 3, 3], orc: [10]}
  - do: {type: end_turn}
  - {do: {actor: orc, action: jump}, dice: {orc: [15, 5]}, expect: {orc: {lacks: [leaping]}}}
  - do: {type: adjust, creature: ana, set: {at: [1, 1]}}
  - {do: {actor: orc, action: search}, dice: {orc: [15]}}
  - {do: {type: end_turn}, expect: {orc: {has: [intimidated]}}}
  - {do: {type: end_turn}, expect: {orc: {lacks: [intimidated]}}}
  - do: {actor: orc, action: intimidate, target: ana}  # she hears it through the wall
    dice: {orc: [15], ana: [5]}
    expect: {ana: {has: [intimidated]}}
  - do: {type: apply_effect, targets: [ana], name: unconscious}
  - {do: {actor: orc, action: intimidate, target: ana}, refused: bad_target}
