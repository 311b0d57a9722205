name: Damage tests concentration with a Constitution save, and incapacitation ends it
rules: srd5
definitions:
  - {kind: condition, id: lucky}
  - {kind: action, id: focus, everyone: true, cost: 0, targets: self, concentration: true, effects: [{condition: lucky}]}
creatures:
  - {id: ana, player: red, hp: 200, initiative: 20, stats: {con_save: 3}, resistances: [fire], vulnerabilities: [fire]}
  - {id: orc, hp: 5, initiative: 10}
script:
  - do: &focus {actor: ana, action: focus}
  - {do: {type: damage, targets: [ana], amount: 21}, dice: {ana: [7]}, expect: {ana: {has: [lucky]}}}
  - {do: {type: damage, targets: [ana], amount: 22}, dice: {ana: [7]}, expect: {ana: {lacks: [lucky]}}}
  - do: *focus
  # It is halved and rounded down before it is doubled. A natural 20 is no sure save.
  - {do: {type: damage, targets: [ana], amount: 49, types: [fire]}, dice: {ana: [20]}, expect: {ana: {hp: 109, lacks: [lucky]}}}
  - do: *focus
  - {do: {type: apply_effect, targets: [ana], name: surprised}, expect: {ana: {has: [lucky]}}}
  - {do: {type: apply_effect, targets: [ana], name: stunned}, expect: {ana: {lacks: [lucky, concentrating]}}}
