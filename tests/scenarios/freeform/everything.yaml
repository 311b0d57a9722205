name: Enough for random bots to reach every action
rules: freeform
map: {width: 4, height: 4}
objects:
  - {id: chest, kind: container, at: [1, 1], items: [bandage]}
creatures:
  - {id: ana, player: red, hp: 14, at: [0, 0], items: [{id: sling, damage: 1d6, range: 9}, bandage]}
  - {id: orc, hp: 14, at: [2, 2], items: [{id: spear, damage: 1d6, reach: 3}]}
