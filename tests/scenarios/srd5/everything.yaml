name: Enough for random bots to reach every action
rules: srd5
map: {width: 5, height: 4, cover: [[2, 0]], difficult: [[2, 2]]}
objects:
  - {id: chest, kind: container, at: [0, 3], locked: true, dc: 10}
definitions:
  - {kind: action, id: lull, everyone: true, uses: 1, effects: [{condition: unconscious, rounds: 2, ends_on: [damaged]}]}
  - {kind: action, id: net, everyone: true, uses: 1, effects: [{condition: restrained, level: 5}]}
creatures:
  - {id: ana, player: red, hp: 12, at: [1, 1], conditions: [invisible],
     items: [{id: shortsword, held: true}, {id: dagger, held: true}, potion]}
  - {id: bo, player: blue, hp: 6, at: [1, 2], items: [mace]}
  - {id: orc, hp: 8, at: [2, 1], items: [mace]}
  - {id: imp, hp: 4, at: [2, 3], items: [dagger]}
