name: A character at 0 hit points makes death saves
rules: srd5
settings: {reactions: never}
definitions:
  - {kind: action, id: jab, everyone: true, cost: 0, tags: [attack, weapon], reach: 1, increment: 4, range: 8,
     check: {bonus: 0, defence: ac}, success: [{damage: 1d4}]}
creatures:
  - {id: orc, hp: 50, initiative: 20}
  - {id: ana, player: red, hp: 10, initiative: 10}
script:
  - do: &fell {type: damage, targets: [ana], amount: 19}
    expect: {ana: {hp: 0, has: [dying, unconscious, prone], lacks: [dead]}}
  - {do: &save {type: give_turn, creature: ana}, dice: {ana: [10]}}
  - {do: {actor: ana, action: jab, target: orc}, refused: forbidden}
  - {do: *save, dice: {ana: [9]}}
  - {do: *save, dice: {ana: [9]}}
  - {do: *save, dice: {ana: [19]}, expect: {ana: {has: [dying]}}}
  - {do: *save, dice: {ana: [10]}, expect: {ana: {hp: 0, has: [stable, unconscious], lacks: [dying]}}}
  - do: {type: end_turn}
  - {do: {type: end_turn}, expect: {turn: orc}}
  # The count starts afresh. Damage is one failure, and a natural 1 is two.
  - {do: &scratch {type: damage, targets: [ana], amount: 1}, expect: {ana: {has: [dying], lacks: [stable]}}}
  - {do: *scratch, expect: {ana: {lacks: [dead]}}}
  - {do: *save, dice: {ana: [20]}, expect: {ana: {hp: 1, action: 1, has: [prone], lacks: [dying, unconscious]}}}
  - do: *scratch
  - {do: *save, dice: {ana: [1]}, expect: {ana: {lacks: [dead]}}}
  - {do: *save, dice: {ana: [2]}, expect: {ana: {has: [dead], lacks: [dying]}}}
  - {do: {type: rest}, expect: {ana: {hp: 0, has: [dead]}}}
  - {do: &heal {type: heal, targets: [ana], amount: 10}, expect: {ana: {hp: 10, lacks: [dead, unconscious]}}}
  # A critical hit is two failures.
  - do: {type: give_turn, creature: orc}
  - do: *fell
  - {do: {actor: orc, action: jab, target: ana}, dice: {orc: [2, 10, 1, 1]}, expect: {ana: {lacks: [dead]}}}
  - {do: *scratch, expect: {ana: {has: [dead]}}}
  # Damage kills outright when as much as the maximum is left over, after temporary hit points.
  - do: *heal
  - do: {type: heal, targets: [ana], amount: 1, temporary: true}
  - {do: &crush {type: damage, targets: [ana], amount: 20}, expect: {ana: {has: [dying]}}}
  - {do: {type: damage, targets: [ana], amount: 9}, expect: {ana: {has: [dying]}}}
  - {do: {type: damage, targets: [ana], amount: 10}, expect: {ana: {has: [dead]}}}
  - do: *heal
  - {do: *crush, expect: {ana: {has: [dead]}}}
