# A condition's own effects, its floors and its level; a check with advantage; and betrayal.
rules: five-ap
definitions:
  - {kind: action, id: etch, cost: 0, effects: [{condition: etched, level: 2}]}
  - {kind: condition, id: etched, on: [turn_end], effects: [{damage: power+extra}, {cure: etched}]}
  - {kind: action, id: link, cost: 0, targets: ally, effects: [{condition: linked}]}
  - {kind: condition, id: linked, on: [hurt], effects: [{to: self, damage: damage}]}
  - {kind: action, id: swell, cost: 0, targets: ally, effects: [{condition: swollen, level: 3}]}
  - {kind: condition, id: swollen, at_least: {power: agility+1}, abilities: [crush]}
  - {kind: action, id: crush, cost: 0, effects: [{damage: power+extra}]}
  - {kind: action, id: woo, cost: 0, concentration: true, effects: [{condition: wooed}, {condition: shy, outlasts: true}]}
  - {kind: condition, id: wooed, until: [betrayed], on: [ends], effects: [{condition: sore}]}
  - {kind: action, id: poke, cost: 0, everyone: true, effects: [{damage: 1}]}
  - {kind: action, id: scare, cost: 0, check: {save: power, dc: 10, advantage: {traits: [bold]}, disadvantage: {has: [shy]}},
     success: [{damage: 5}]}
creatures:
  - {name: Ana, player: red, hp: 20, initiative: 15, stats: {power: 4, agility: 0}, abilities: [etch, link, swell, woo, scare]}
  - {name: Orc, hp: 50, initiative: 10, stats: {power: 0}}
  - {name: Ogre, hp: 50, initiative: 8, stats: {power: 0}, traits: [bold]}
  - {name: Bo, player: blue, hp: 20, initiative: 5, stats: {power: 0, agility: 1}}
script:
  - {do: {actor: ana, action: woo, target: orc}}
  - {do: {actor: ana, action: etch, target: ogre}}
  - {do: {actor: ana, action: link, target: bo}}
  - {do: {actor: ana, action: swell, target: bo}}
  - {do: {actor: ana, action: swell, target: ana}}
  - {do: {actor: ana, action: crush, target: ogre}, expect: {ogre: {hp: 43}}}
  - {do: {actor: ana, action: scare, target: ogre}, dice: {ogre: [2, 15]}, expect: {ogre: {hp: 43}}}
  - {do: {type: end_turn}}
  - {do: {actor: orc, action: poke, target: bo}, expect: {bo: {hp: 19}, ana: {hp: 19}}, dice: {ana: [20]}}
  - {do: {type: end_turn}, expect: {ogre: {hp: 43}}}
  - {do: {actor: ogre, action: poke, target: orc}, expect: {orc: {has: [wooed]}}}
  - {do: {type: end_turn}, expect: {ogre: {hp: 37, lacks: [etched]}}}
  - {do: {actor: bo, action: crush, target: orc}, expect: {orc: {hp: 44, lacks: [wooed], has: [shy, sore]}, ana: {lacks: [concentrating]}}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: scare, target: orc}, dice: {orc: [15, 2]}, expect: {orc: {hp: 39}}}
