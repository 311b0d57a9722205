name: A readied spell is cast as it is readied, and can be countered only then
rules: srd5
definitions:
  - kind: creature
    id: caster
    hp: 30
    stats: {max_slot_1: 9, max_slot_3: 9, max_slot_4: 9}
    abilities: [counterspell]
    features:
      - {kind: spell, id: zap, level: 1, range: 12, success: [{damage: 2+extra}]}
      - {kind: spell, id: quick, level: 0, cost: 0, pools: {bonus: 1}, range: 12, success: [{damage: 1}]}
creatures:
  - {like: caster, name: Ana, player: red, initiative: 20}
  - {like: caster, name: Hag, initiative: 10}
script:
  - do: {actor: ana, action: ready, trigger: the gate opens, then: zap, target: hag}
    answers: {hag: [counterspell]}
    expect: {ana: {slot_1: 8, action: 0, lacks: [readied, concentrating]}, hag: {slot_3: 8}}
  - {do: {actor: ana, action: quick, target: hag}, refused: forbidden}  # it was this turn's spell
  - {do: {type: end_turn}}
  - {do: {type: end_turn}}
  - do: {actor: ana, action: ready, trigger: the gate opens, then: zap, target: hag, values: {slot: 4}}
    answers: {hag: [counterspell]}
    dice: {hag: [13]}  # against 14
    expect: {ana: {slot_4: 8, has: [readied, concentrating]}}
  - {do: {type: end_turn}}
  - {do: {type: set_standing, creature: hag, answer: always}}
  - do: {type: fire_trigger, creature: ana}
    answers: {ana: [release_readied]}
    expect: {hag: {hp: 25, reaction: 1}}
  - {do: {type: set_standing, creature: hag, answer: never}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: quick, target: hag}}
  - {do: {actor: ana, action: ready, trigger: moves, then: zap}, refused: forbidden}
