name: A readied attack, move and spell
rules: srd5
map: {width: 20, height: 8}
creatures:
  - id: ana
    player: red
    hp: 30
    at: [2, 2]
    initiative: 20
    stats: {max_slot_1: 1, max_slot_2: 2}
    items: [{id: club, damage: 1d4, held: true}]
    features:
      - {kind: spell, id: zap, level: 1, uses: 4, range: 12, success: [{damage: 2+extra}]}
      - {kind: spell, id: quick, level: 0, cost: 0, pools: {bonus: 1}, range: 12, success: [{damage: 1}]}
  - {id: orc, hp: 30, at: [6, 2], initiative: 10}
script:
  - {do: {type: set_standing, creature: orc, answer: never}}
  - {do: {actor: ana, action: ready, trigger: moves, then: quick}, refused: bad_request}
  - {do: {actor: ana, action: ready, trigger: approaches, then: attack}, expect: {ana: {action: 0}}}
  - {do: {type: end_turn}}
  - {do: {actor: orc, action: move, to: [4, 2]}, expect: {ana: {has: [readied]}}}
  - do: {actor: orc, action: move, to: [3, 2]}
    answers: {ana: [release_readied]}
    dice: {ana: [15, 3]}
    expect: {orc: {hp: 27}, ana: {reaction: 0, lacks: [readied]}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: move, to: [2, 3]}}
  - {do: {actor: ana, action: ready, trigger: moves, then: move}}
  - {do: {type: end_turn}}
  - do: {actor: orc, action: move, to: [3, 3]}
    answers: {ana: [{choice: release_readied, to: [8, 5]}]}  # her whole speed
    expect: {ana: {at: [8, 5], reaction: 0}}
  - {do: {type: end_turn}}
  - do: {actor: ana, action: ready, trigger: moves, then: zap, values: {slot: 2}}
    expect: {ana: {slot_1: 1, slot_2: 1, has: [concentrating]}}
  - {do: {type: end_turn}}
  - do: {actor: orc, action: move, to: [3, 4]}
    answers: {ana: [release_readied]}
    expect: {orc: {hp: 24}, ana: {slot_1: 1, slot_2: 1, lacks: [concentrating]}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: ready, trigger: the gate opens, then: zap, target: orc}, expect: {ana: {slot_1: 0}}}
  - {do: {type: end_turn}}
  - do: {type: fire_trigger, creature: ana}
    answers: {ana: [release_readied]}
    expect: {orc: {hp: 22}, ana: {slot_2: 1}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: ready, trigger: moves, then: zap}, expect: {ana: {slot_2: 0}}}
  - {do: {type: damage, targets: [ana], amount: 1}, dice: {ana: [10]}, expect: {ana: {has: [readied]}}}
  - {do: {type: damage, targets: [ana], amount: 1}, dice: {ana: [9]}, expect: {ana: {lacks: [readied]}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: ready, trigger: moves, then: zap}, refused: cannot_afford}
  - {do: {actor: ana, action: ready, trigger: moves, then: attack}}
  - {do: {type: give_turn, creature: ana}, expect: {ana: {lacks: [readied]}}}
