name: The GM marks a caster whose spell the table does not know
rules: srd5
creatures: [{id: hag, hp: 30, initiative: 20}]
script:
  - {do: {type: apply_effect, targets: [hag], name: Concentrating}}
  - {do: {type: damage, targets: [hag], amount: 2}, dice: {hag: [10]}, expect: {hag: {has: [concentrating]}}}
  - {do: {type: damage, targets: [hag], amount: 22}, dice: {hag: [10]}, expect: {hag: {lacks: [concentrating]}}}
