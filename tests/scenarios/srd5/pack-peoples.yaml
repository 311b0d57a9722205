name: The characters' peoples and the beasts' senses
rules: srd5
creatures:
  - id: hag
    hp: 90
    initiative: 20
    features:
      - {kind: action, id: scare, cost: 0, check: {save: cha, dc: 10}, success: [{condition: frightened}]}
      - {kind: action, id: charm, cost: 0, check: {save: cha, dc: 10}, success: [{condition: charmed}]}
      - {kind: action, id: venom, cost: 0, check: {save: cha, dc: 10}, success: [{damage: 4, types: [poison]}]}
      - {kind: action, id: taint, cost: 0, check: {save: cha, dc: 10}, success: [{condition: poisoned}]}
  - {like: brenna, initiative: 15, abilities: [improved_critical, fire_bolt], features: [{kind: pool, id: action, max: 2}]}
  - {like: fitch, initiative: 4}
  - {like: maud, initiative: 3}
  - {like: ilvane, initiative: 2}
  - {like: wolf, initiative: 1}
script:
  - {do: {actor: hag, action: scare, target: fitch}, dice: {fitch: [2, 15]}, expect: {fitch: {lacks: [frightened]}}}
  - {do: {actor: hag, action: charm, target: fitch}, dice: {fitch: [2]}, expect: {fitch: {has: [charmed]}}}
  - {do: {actor: hag, action: charm, target: ilvane}, dice: {ilvane: [2, 15]}, expect: {ilvane: {lacks: [charmed]}}}
  - {do: {actor: hag, action: venom, target: maud}, dice: {maud: [1, 1]}, expect: {maud: {hp: 41}}}
  - {do: {actor: hag, action: taint, target: maud}, dice: {maud: [1, 15]}, expect: {maud: {lacks: [poisoned]}}}
  - {do: {type: roll_stat, creature: wolf, stat: perception}, dice: {wolf: [1, 15]}}
  - {do: {type: end_turn}}
  # Improved Critical is for weapons alone.
  - {do: {actor: brenna, action: fire_bolt, target: hag}, dice: {brenna: [19, 1, 1]}, expect: {hag: {hp: 88}}}
  - {do: {actor: brenna, action: attack, target: hag}, dice: {brenna: [19, 1, 1]}, expect: {hag: {hp: 82}}}
  - {do: {type: end_turn}}
  - {do: {type: end_effect, creature: fitch, effect: charmed}}
  - do: {actor: fitch, action: attack, target: wolf, item: unarmed}
    dice: {fitch: [1, 2]}
    answers: {fitch: [lucky]}
    expect: {wolf: {hp: 11}, fitch: {reaction: 1}}
