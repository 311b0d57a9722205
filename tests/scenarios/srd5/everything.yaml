name: Enough for random bots to reach every action
rules: srd5
map: {width: 5, height: 4, cover: [[2, 0]], difficult: [[2, 2]]}
objects:
  - {id: chest, kind: container, at: [0, 3], locked: true, dc: 10}
creatures:
  - {id: ana, player: red, hp: 12, at: [1, 1], conditions: [invisible],
     items: [{id: shortsword, held: true}, {id: dagger, held: true}, healing_potion]}
  - {id: bo, player: blue, hp: 6, at: [1, 2], items: [mace]}
  - {id: orc, hp: 25, at: [2, 1], items: [mace]}
  - {id: imp, hp: 12, at: [2, 3], items: [dagger]}
