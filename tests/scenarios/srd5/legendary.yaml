name: Legendary actions and legendary resistance
rules: srd5
definitions:
  - {kind: condition, id: jolted, prevents: [reaction]}
creatures:
  - id: ana
    player: red
    hp: 50
    initiative: 20
    features: [{kind: action, id: zap, cost: 0, check: {save: dex, dc: 10}, success: [{damage: 1}]}]
  - {id: bo, player: blue, hp: 50, initiative: 15}
  - id: wyrm
    hp: 90
    initiative: 10
    stats: {max_legendary: 3}
    features:
      - {kind: action, id: tail, tags: [attack, weapon, melee], check: {bonus: 5, defence: ac}, success: [{damage: 4}]}
      - {kind: reaction, id: sweep, trigger: turn_end, whose: other, cost: 0, pools: {legendary: 2}, tags: [legendary],
         effects: [{does: [tail]}]}
      - {kind: action, id: preen, targets: self, cost: 0, pools: {legendary: 1}, effects: [{temp_hp: 1}]}
      - {kind: reaction, id: resist, trigger: fails, cost: 0, uses: 1, tags: [effortless], when: {tags: [save]},
         effects: [{outcome: success}]}
script:
  - do: {type: apply_effect, targets: [wyrm], name: jolted}
  - do: {type: end_turn}
    answers: {wyrm: [{choice: sweep, target: bo}]}
    dice: {wyrm: [10]}
    expect: {bo: {hp: 46}, wyrm: {legendary: 1, reaction: 1}}
  - do: {type: end_effect, creature: wyrm, effect: jolted}
  - {do: {type: end_turn}, expect: {turn: wyrm, wyrm: {legendary: 3}}}
  - {do: {actor: wyrm, action: preen}, refused: not_your_turn}
  - do: {type: apply_effect, targets: [wyrm], name: stunned}
  - do: {type: end_turn}
  - {do: {actor: ana, action: zap, target: wyrm}, answers: {wyrm: [resist]}, expect: {wyrm: {hp: 90, reaction: 1}}}
  - {do: {actor: ana, action: zap, target: wyrm}, expect: {wyrm: {hp: 89}}}
