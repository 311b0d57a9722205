name: A cramped hold, where every action and reaction is close at hand
rules: action-dice
settings: {action_dice: 8, attacks_per_turn: 2}          # so that dice are left for reactions
map:
  width: 7
  height: 5
  walls: [[3, 0], [3, 4]]
  cover: [[1, 1], [1, 3], [5, 1], [5, 3]]
  difficult: [[3, 2]]
  zero_gravity: [[2, 0], [4, 0], [3, 1], [2, 4], [4, 4], [3, 3]]
objects:
  - {id: locker, kind: container, at: [0, 2], locked: true, key: keycard, items: [{id: wrench}]}
  - {id: hatch, kind: door, at: [6, 2], locked: true, key: keycard}
  - {id: console, kind: device, at: [2, 2], hp: 12}
  - {id: cable, kind: trap, at: [4, 2], hidden: true, dc: 9,
     effects: [{damage: 2d6, types: [instantaneous]}]}
creatures:
  - {id: kira, player: red, hp: 22, at: [1, 1], stats: {might: 2, athletics: 3, small_melee: 12},
     items: [{id: baton, held: true}, keycard, charge]}
  - {id: juno, player: blue, hp: 22, at: [2, 4], stats: {stealth: 3, small_melee: 12},
     items: [{id: screamer, held: true}, keycard, medkit, smoke]}
  - {id: raider, hp: 22, conditions: [grappled], at: [2, 1], stats: {athletics: 2, small_melee: 12, observation: 8},
     items: [{id: laser, held: true}, keycard, knife]}
  - {id: whisperer, hp: 22, conditions: [prone], at: [5, 3], stats: {stealth: 3, small_melee: 12},
     items: [{id: screamer, held: true}, keycard, charge]}
