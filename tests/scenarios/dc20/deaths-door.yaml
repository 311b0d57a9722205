name: Death's door
rules: dc20
map: {width: 12, height: 12}
creatures:
  - {id: ana, player: red, hp: 5, at: [0, 0], initiative: 20, stats: {might: 4, attack: 0}}
  - {id: orc, hp: 10, at: [1, 0], initiative: 10, stats: {pd: 10}}
script:
  - do: {type: damage, targets: [ana], amount: 5}
    expect: {ana: {hp: 0, ap: 1, has: [deaths_door], lacks: [dead]}}
  - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [10]}, expect: {orc: {hp: 10}}}
  - {do: {type: end_turn}, dice: {ana: [10]}, expect: {ana: {hp: 0, ap: 1}}}  # a death roll has no -1
  - do: {type: end_turn}
  - {do: {type: end_turn}, dice: {ana: [20]}, expect: {ana: {hp: 1, ap: 4, lacks: [deaths_door]}}}
  - do: {type: damage, targets: [ana], amount: 1}
  - do: {type: end_turn}
  - {do: {type: end_turn}, dice: {ana: [9]}, expect: {ana: {hp: -1, lacks: [unconscious]}}}
  - do: {type: end_turn}
  - {do: {type: end_turn}, dice: {ana: [1]}, expect: {ana: {hp: -2, has: [unconscious]}}}
  - {do: {type: end_turn}, expect: {turn: ana}}
  - {do: {actor: ana, action: dodge}, refused: forbidden}
  - {do: {type: end_turn}, dice: {ana: [20]}, expect: {ana: {hp: -1, has: [unconscious]}}}
  - do: {type: heal, targets: [ana], amount: 2}
    expect: {ana: {hp: 1, lacks: [unconscious, deaths_door]}}
  - {do: {type: damage, targets: [ana], amount: 4}, expect: {ana: {hp: -3, lacks: [dead]}}}
  - do: {type: end_turn}
  - do: {type: end_turn}
    dice: {ana: [5]}
    expect: {ana: {hp: -4, has: [dead], lacks: [deaths_door]}}
  - {do: {type: end_turn}, expect: {turn: orc}}
