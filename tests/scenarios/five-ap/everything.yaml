name: Enough for random bots to reach every action
rules: five-ap
map: {width: 6, height: 5, walls: [[3, 0]], difficult: [[2, 2]]}
objects:
  - {id: door, kind: door, at: [3, 1], locked: true, key: key}
  - {id: chest, kind: container, at: [0, 4], locked: true, dc: 10, effects: [{damage: 1d4}], items: [{id: vial}]}
creatures:
  - {id: ana, player: red, hp: 14, at: [1, 1], items: [medium, small, vial, key]}
  - {id: bo, player: blue, hp: 14, at: [1, 3],
     items: [{id: arbalest, damage: 1d12, cost: 6, range: 20, held: true}, lockpicks, snare]}
  - {like: marauder, at: [4, 2]}
  - {like: cutpurse, at: [4, 4]}
