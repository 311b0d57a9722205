name: Conditions that last for minutes, until something happens, or along with another
rules: five-ap
settings: {reactions: never}
definitions:
  - {kind: action, id: ward, cost: 0, targets: self,
     effects: [{condition: warded, minutes: 90}, {condition: lucky, minutes: 541}, {condition: quick, rounds: 900}]}
  - {kind: action, id: lull, cost: 0, effects: [{condition: drowsy, minutes: 1, ends_on: [damaged]}]}
  - {kind: action, id: coil, cost: 0,
     when: {any: [{compare: targets_held < 1}, {has: [coiled], mine: true}]},
     effects: [{condition: coiled}, {condition: crushed, lasts_with: coiled}]}
  - {kind: spell, id: fade, cost: 0, targets: self, effects: [{condition: faded, ends_on: [cast]}]}
  - {kind: spell, id: glow, cost: 0, targets: self, effects: [{temp_hp: 1}]}
creatures:
  - {id: ana, player: red, hp: 20, initiative: 20, abilities: [ward, lull, fade, glow]}
  - {id: bo, player: blue, hp: 20, initiative: 15}
  - {id: cy, player: blue, hp: 20, initiative: 12, immunities: [coiled]}
  - {id: boa, hp: 20, initiative: 10, abilities: [coil]}
  - {id: asp, hp: 20, initiative: 5, abilities: [coil]}
script:
  - do: {actor: ana, action: fade}
  - {do: {actor: ana, action: ward}, expect: {ana: {has: [faded]}}}
  - {do: {actor: ana, action: glow}, expect: {ana: {lacks: [faded]}}}
  - do: {actor: ana, action: lull, target: boa}
  - {do: {type: damage, targets: [boa], amount: 1}, expect: {boa: {lacks: [drowsy]}}}
  - do: {type: give_turn, creature: boa}
  - {do: {actor: boa, action: coil, target: cy}, expect: {cy: {lacks: [coiled, crushed]}}}
  - {do: {actor: boa, action: coil, target: ana}, expect: {ana: {has: [coiled, crushed]}}}
  - do: {actor: boa, action: coil, target: ana}
  - {do: {actor: boa, action: coil, target: bo}, refused: forbidden}
  - do: {type: give_turn, creature: asp}
  - do: {actor: asp, action: coil, target: bo}
  - {do: {actor: asp, action: coil, target: ana}, refused: forbidden}     # The boa's hold is not its own.
  - {do: {type: end_effect, creature: bo, effect: coiled}, expect: {bo: {lacks: [crushed]}, ana: {has: [crushed]}}}
  - do: {actor: asp, action: coil, target: ana}
  - {do: {type: end_fight}, expect: {ana: {has: [warded, lucky], lacks: [quick]}}}
  - {do: {type: rest, short: true}, expect: {ana: {has: [warded]}}}
  - {do: {type: pass_time, minutes: 29}, expect: {ana: {has: [warded]}}}
  - {do: {type: pass_time, minutes: 1}, expect: {ana: {has: [lucky], lacks: [warded]}}}
  - {do: {type: rest}, expect: {ana: {lacks: [lucky]}}}
