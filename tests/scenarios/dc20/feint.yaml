name: A feint marks its target for one attack
rules: dc20
map: {width: 12, height: 12, walls: [[0, 5]]}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20, stats: {attack: 0}}
  - {id: orc, hp: 20, at: [1, 0], initiative: 10, stats: {pd: 10}}
  - {id: walled, hp: 20, at: [0, 6], initiative: 5}
script:
  - {do: {actor: ana, action: feint, target: walled}, refused: bad_target}
  - do: {actor: ana, action: feint, target: orc}
    dice: {ana: [10], orc: [10]}
    expect: {orc: {lacks: [feinted]}}
  - {do: {actor: ana, action: feint, target: orc}, dice: {ana: [11, 11], orc: [10]}}
  - do: {actor: ana, action: attack, target: orc}
    dice: {ana: [2, 10]}
    expect: {orc: {hp: 18, lacks: [feinted]}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: feint, target: orc}, dice: {ana: [11], orc: [10]}}
  - do: {actor: ana, action: attack, target: orc}  # a miss uses it up too
    dice: {ana: [2, 3]}
    expect: {orc: {hp: 18, lacks: [feinted]}}
  - {do: {actor: ana, action: feint, target: orc}, dice: {ana: [11, 11], orc: [10]}}
  - {do: {type: end_turn}, expect: {orc: {has: [feinted]}}}
  - {do: {type: give_turn, creature: ana}, expect: {orc: {lacks: [feinted]}}}
