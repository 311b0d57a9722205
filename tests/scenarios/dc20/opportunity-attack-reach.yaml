name: A long reach, picking up, and no AP to react with
rules: dc20
map: {width: 14, height: 14}
objects:
  - {id: coin, kind: item, at: [6, 4], items: [{id: coin}]}
creatures:
  - {id: orc, hp: 12, at: [5, 4], initiative: 20, stats: {pd: 10}}
  - {id: ana, player: red, hp: 10, at: [4, 4], initiative: 10, traits: [martial],
     stats: {attack: 0}, items: [{id: pike, damage: 2, reach: 2, held: true}]}
script:
  - do: {type: set_standing, creature: ana, answer: always}
  - {do: {actor: orc, action: move, to: [6, 4]}, expect: {ana: {ap: 4}}}
  - do: {actor: orc, action: object, option: pick_up, target: coin}
    dice: {ana: [10]}
    expect: {orc: {hp: 10, holds: [coin]}}
  - {do: {actor: orc, action: move, to: [7, 4]}, dice: {ana: [10]}, expect: {orc: {hp: 8}}}
  - do: {type: adjust, creature: ana, set: {pools: {ap: 0}}}
  - {do: {actor: orc, action: move, path: [[6, 4], [7, 4]]}, expect: {orc: {hp: 8}}}
