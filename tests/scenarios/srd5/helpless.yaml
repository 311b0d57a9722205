name: The paralyzed, stunned, unconscious and petrified are defenceless
rules: srd5
map: {width: 12, height: 12}
settings: {reactions: never}
definitions:
  - {kind: action, id: jab, everyone: true, cost: 0, tags: [attack, weapon], reach: 1, increment: 4, range: 8,
     check: {bonus: 0, defence: ac}, success: [{damage: 1d4}]}
  - {kind: action, id: zap, everyone: true, cost: 0, range: 9, check: {save: dex, dc: 2}, success: [{damage: 1}]}
  - {kind: action, id: sting, everyone: true, cost: 0, range: 9, check: {save: con, dc: 2}, success: [{damage: 1}]}
  - {kind: action, id: finish, everyone: true, cost: 0, range: 9, when: {has: [incapacitated]}, effects: [{damage: 1}]}
  - {kind: action, id: hold, everyone: true, cost: 0, range: 9,
     effects: [{condition: paralyzed, save_ends: {save: wis, dc: 15}}]}
creatures:
  - {id: ana, player: red, hp: 20, at: [0, 0], initiative: 20}
  - id: orc
    hp: 90
    at: [1, 0]
    initiative: 10
    items: [mace]
    features: [{kind: action, id: roar, targets: self, recharge: 6, effects: [{temp_hp: 0}]}]
  - {id: ooze, hp: 9, at: [5, 5], initiative: 5, immunities: [paralyzed]}
script:
  - {do: &finish {actor: ana, action: finish, target: orc}, refused: forbidden}
  - {do: &zap {actor: ana, action: zap, target: orc}, dice: {orc: [2]}, expect: {orc: {hp: 90}}}
  - {do: {actor: ana, action: hold, target: ooze}, expect: {ooze: {lacks: [paralyzed]}}}
  - do: {type: end_turn}
  - do: {actor: orc, action: roar}
  - do: {type: give_turn, creature: ana}
  - do: {actor: ana, action: hold, target: orc}
  - {do: *finish, expect: {orc: {hp: 89}}}
  - {do: *zap, expect: {orc: {hp: 88}}}
  - {do: {actor: ana, action: sting, target: orc}, dice: {orc: [2]}, expect: {orc: {hp: 88}}}
  # Any hit from within 5 ft is critical, but a miss is still a miss.
  - {do: &jab {actor: ana, action: jab, target: orc}, dice: {ana: [2, 10, 1, 1]}, expect: {orc: {hp: 86}}}
  - {do: *jab, dice: {ana: [2, 9]}, expect: {orc: {hp: 86}}}
  - do: {type: adjust, creature: orc, set: {at: [2, 0]}}
  - {do: *jab, dice: {ana: [2, 10, 1]}, expect: {orc: {hp: 85}}}
  # Its turn still comes, with its recharge and its save.
  - {do: {type: give_turn, creature: orc}, dice: {orc: [6]}}
  - {do: {actor: orc, action: roar}, refused: forbidden}
  - {do: {actor: orc, action: move, to: [3, 0]}, refused: cannot_move}
  - {do: {type: end_turn}, dice: {orc: [15]}, expect: {orc: {lacks: [paralyzed]}}}
  - do: {type: adjust, creature: orc, set: {at: [1, 0]}}
  - do: {type: give_turn, creature: ana}
  - do: {type: apply_effect, targets: [orc], name: Stunned}
  - {do: *jab, dice: {ana: [2, 10, 1]}, expect: {orc: {hp: 84}}}
  - {do: *zap, expect: {orc: {hp: 83}}}
  - do: {type: end_effect, creature: orc, effect: stunned}
  - do: {type: apply_effect, targets: [orc], name: petrified}
  - {do: *jab, dice: {ana: [2, 10, 4]}, expect: {orc: {hp: 81}}}
  - {do: {type: damage, targets: [orc], amount: 9, types: [poison]}, expect: {orc: {hp: 81}}}
  - {do: {type: end_turn}, expect: {turn: ooze}}
  - do: {type: end_effect, creature: orc, effect: petrified}
  - do: {type: give_turn, creature: ana}
  - {do: {type: apply_effect, targets: [orc], name: unconscious}, expect: {orc: {has: [prone], holds: []}}}
  - {do: *jab, dice: {ana: [2, 10, 1, 1]}, expect: {orc: {hp: 79}}}
  - {do: {type: heal, targets: [orc], amount: 1}, expect: {orc: {has: [unconscious]}}}
