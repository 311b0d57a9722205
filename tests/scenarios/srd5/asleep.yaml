name: A sleeper is unconscious until it is hurt or woken
rules: srd5
creatures:
  - {id: ana, player: red, hp: 10, initiative: 20, features: [{kind: pool, id: action, max: 3}]}
  - {id: orc, hp: 10, initiative: 10}
script:
  - {do: {type: apply_effect, targets: [orc], name: Asleep}, expect: {orc: {has: [asleep, prone]}}}
  - {do: {actor: ana, action: wake, target: orc}, expect: {orc: {lacks: [asleep], has: [prone]}}}
  - {do: {type: end_effect, creature: orc, effect: prone}}
  - {do: {type: apply_effect, targets: [orc], name: asleep}}
  - {do: {type: end_effect, creature: orc, effect: prone}}
  - do: {actor: ana, action: attack, target: orc}
    dice: {ana: [2, 12]}
    expect: {orc: {hp: 9, lacks: [asleep]}}
