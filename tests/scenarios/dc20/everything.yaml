name: A crowded cellar, where every action and reaction is within reach
rules: dc20
map: {width: 8, height: 6, walls: [[3, 0], [3, 1], [4, 4]], cover: [[6, 4]], difficult: [[1, 4]]}
objects:
  - {id: hatch, kind: door, at: [4, 5], key: brass_key}
  - {id: chest, kind: container, at: [2, 1], locked: true, dc: 8, items: [{id: ring}]}
  - {id: winch, kind: device, at: [5, 2], text: It raises the hatch.}
  - {id: snare, kind: trap, at: [6, 1], hidden: true, effects: [{damage: 1}, {condition: prone}]}
creatures:
  - {id: ana, player: red, hp: 9, at: [2, 2], traits: [martial], stats: {might: 3, nature: 2},
     items: [{id: sword, held: true}, sling, potion, {id: brass_key}]}
  - {id: bo, player: blue, hp: 8, at: [1, 1], traits: [caster], pools: {mp: 6},
     stats: {level: 3, intelligence: 3}, abilities: [ember, hoarfrost, knit, fade], items: [potion]}
  - {id: cy, player: blue, hp: 8, at: [0, 3], size: small, conditions: [prone], stats: {agility: 3},
     items: [{id: spear, held: true}]}
  - {like: mill_reaver, hp: 8, at: [3, 3]}
  - {like: fen_hound, hp: 6, at: [5, 3]}
  - {like: bog_witch, hp: 6, at: [5, 0]}
  - {like: reed_stalker, hp: 5, at: [7, 5], hidden: true}
