name: Exhaustion builds up a level at a time, and a long rest takes one off
rules: srd5
settings: {reactions: never}
definitions:
  - {kind: action, id: jab, everyone: true, cost: 0, tags: [attack, weapon], reach: 1, increment: 4, range: 8,
     check: {bonus: 0, defence: ac}, success: [{damage: 1d4}]}
  - {kind: action, id: tire, everyone: true, cost: 0, targets: self, effects: [{condition: exhaustion}]}
creatures:
  - {id: ana, player: red, hp: 21, initiative: 20}
  - {id: orc, hp: 50, initiative: 10}
script:
  - do: &tire {actor: ana, action: tire}
  - {do: {type: roll_stat, creature: ana, stat: athletics}, dice: {ana: [5, 6]}}
  - {do: &again {type: give_turn, creature: ana}, expect: {ana: {movement: 30}}}
  - {do: *tire, expect: {ana: {movement: 15}}}
  - {do: &jab {actor: ana, action: jab, target: orc}, dice: {ana: [10, 1]}, expect: {orc: {hp: 49}}}
  - {do: &save {type: roll_stat, creature: ana, stat: con, save: true}, dice: {ana: [5]}}
  - {do: *tire, expect: {ana: {hp: 21}}}
  - {do: *jab, dice: {ana: [10, 9]}, expect: {orc: {hp: 49}}}
  - {do: *save, dice: {ana: [5, 6]}}
  - {do: *tire, expect: {ana: {hp: 10, movement: 15}}}
  - {do: &heal {type: heal, targets: [ana], amount: 50}, expect: {ana: {hp: 10}}}
  - {do: *tire, expect: {ana: {hp: 10, movement: 0, lacks: [dead]}}}
  - do: {type: rest, short: true}
  - do: {type: rest}
  - {do: *heal, expect: {ana: {hp: 10}}}
  - do: {type: rest}
  - {do: *heal, expect: {ana: {hp: 21}}}
  # A level that the GM names is set, and not added.
  - {do: {type: apply_effect, targets: [ana], name: exhaustion, level: 4}, expect: {ana: {hp: 10, lacks: [dead]}}}
  - do: {type: apply_effect, targets: [ana], name: exhaustion, level: 1}
  - {do: *heal, expect: {ana: {hp: 21}}}
  - {do: {type: rest}, expect: {ana: {lacks: [exhaustion]}}}
  - do: {type: apply_effect, targets: [ana], name: exhaustion, level: 5}
  - {do: {type: apply_effect, targets: [ana], name: exhaustion}, expect: {ana: {has: [dead]}}}
