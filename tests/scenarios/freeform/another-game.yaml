# A table sets its own dice, limits and floor for hit points.
rules: freeform
settings: {check_dice: 3d6, below_zero: 10}
definitions:
  - {kind: pool, id: action, max: 2}
  - {kind: action, id: hex, pools: {mana: 2}, check: {stat: lore, dc: 12}, success: [{damage: 5, condition: cursed, rounds: 1}]}
creatures:
  - {name: Ana, player: red, hp: 4, initiative: 15, stats: {lore: 2}, pools: {mana: 7}, abilities: [hex]}
  - {name: Imp, hp: 8, initiative: 10}
  - {name: Ogre, hp: 30, initiative: 5}
script:
  - {do: {actor: ana, action: hex, target: imp}, dice: {ana: [3, 3, 3]}, expect: {imp: {hp: 8}}}
  - {do: {actor: ana, action: hex, target: imp}, dice: {ana: [3, 3, 4]}, expect: {imp: {hp: 3, has: [cursed]}, ana: {mana: 3}}}
  - {do: {actor: ana, action: hex, target: imp}, refused: cannot_afford}
  - {do: {type: damage, targets: [imp, ana], amount: 13}, expect: {imp: {hp: -10, has: [down]}, ana: {hp: -9, has: [down]}}}
  - {do: {type: end_turn}, expect: {turn: ogre}}
  - {do: {type: end_turn}, expect: {turn: ana, ana: {action: 2, mana: 3}, imp: {lacks: [cursed]}}}
  - {do: {type: heal, targets: [ana], amount: 10}, expect: {ana: {hp: 1, lacks: [down]}}}
