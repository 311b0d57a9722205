name: What a save is against, evasion, a save that worsens, and immunity after one
rules: five-ap
settings: {reactions: never}
definitions:
  - {kind: action, id: roar, cost: 0, then_immune: 60, check: {save: power, dc: 10},
     success: [{condition: afraid, save_ends: {save: power, dc: 10}}]}
  - {kind: action, id: glare, cost: 0, check: {save: power, dc: 10},
     success: [{condition: stiff, save_ends: {save: power, dc: 10}, save_fails: [{condition: stone}, {cure: stiff}]}]}
  - {kind: action, id: blast, cost: 0, check: {save: agility, dc: 10},
     success: [{damage: 9}], failure: [{damage: 9, half: true}]}
  - {kind: action, id: dart, cost: 0, check: {save: agility, dc: 10}, success: [{damage: 2}]}
  - {kind: trait, id: brave, modifiers: [{tags: [save], bonus: 5, when: {tags: [afraid]}}]}
  - {kind: trait, id: nimble, evades: [agility]}
creatures:
  - {id: lion, hp: 20, initiative: 20, abilities: [roar, glare, blast, dart]}
  - {id: ana, player: red, hp: 20, initiative: 15, traits: [brave]}
  - {id: bo, player: blue, hp: 20, initiative: 12, traits: [nimble]}
  - {id: cub, hp: 20, initiative: 10, abilities: [roar]}
script:
  - {do: {actor: lion, action: blast, target: bo}, dice: {bo: [10]}, expect: {bo: {hp: 20}}}
  - {do: {actor: lion, action: blast, target: bo}, dice: {bo: [9]}, expect: {bo: {hp: 16}}}
  - {do: {actor: lion, action: dart, target: bo}, dice: {bo: [9]}, expect: {bo: {hp: 14}}}
  - {do: {actor: lion, action: roar, target: bo}, dice: {bo: [10]}}
  - {do: {actor: lion, action: roar, target: bo}, dice: {bo: []}, expect: {bo: {lacks: [afraid]}}}
  - {do: {actor: lion, action: roar, target: ana}, dice: {ana: [4]}, expect: {ana: {has: [afraid]}}}
  - {do: {actor: lion, action: glare, target: ana}, dice: {ana: [9]}, expect: {ana: {has: [stiff]}}}
  - do: {type: end_turn}
  - {do: {type: end_turn}, dice: {ana: [5, 9]}, expect: {ana: {has: [stone], lacks: [afraid, stiff]}}}
  - do: {type: end_turn}
  - {do: {actor: cub, action: roar, target: bo}, dice: {bo: [9]}, expect: {bo: {has: [afraid]}}}
  - do: {type: end_turn}
  - {do: {actor: lion, action: roar, target: ana}, dice: {ana: []}, expect: {ana: {has: [immune to roar], lacks: [afraid]}}}
  - do: {type: end_effect, creature: bo, effect: afraid}
  - do: {type: end_fight}
  - {do: {type: pass_time, minutes: 60}, expect: {ana: {lacks: [immune to roar]}}}
