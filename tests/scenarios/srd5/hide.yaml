name: Hiding needs cover, and ends with an attack, a search or a clear view
rules: srd5
settings: {reactions: never}
map: {width: 12, height: 8, cover: [[1, 0]]}
objects:
  - {id: latch, kind: device, at: [3, 3], hidden: true, dc: 13}
creatures:
  - {id: ana, player: red, hp: 20, at: [1, 3], initiative: 20,
     features: [{kind: action, id: dart, cost: 0, tags: [attack, weapon, ranged], range: 12, check: {bonus: 0, defence: ac}, success: [{damage: 1}]}]}
  - {id: orc, hp: 20, at: [8, 3], initiative: 10, stats: {passive_perception: 12}}
script:
  - {do: {actor: ana, action: hide}, refused: forbidden}
  - {do: {actor: ana, action: move, to: [1, 0]}}
  - {do: {actor: ana, action: hide}, dice: {ana: [12]}, expect: {ana: {lacks: [hidden]}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: hide}, dice: {ana: [13]}, expect: {ana: {has: [hidden]}}}
  - {do: {actor: ana, action: dart, target: orc}, dice: {ana: [2, 10]}, expect: {orc: {hp: 19}, ana: {lacks: [hidden]}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: hide}, dice: {ana: [15]}}
  - {do: {type: end_turn}}
  - {do: {actor: orc, action: search}, dice: {orc: [14]}, expect: {ana: {has: [hidden]}}}
  - {do: {actor: orc, action: search}, refused: cannot_afford}
  - {do: {type: give_turn, creature: orc}}
  - {do: {actor: orc, action: search}, dice: {orc: [15]}, expect: {ana: {lacks: [hidden]}}}
  - {do: {type: end_turn}}
  - {do: {actor: ana, action: hide}, dice: {ana: [15]}}
  - {do: {actor: ana, action: move, to: [1, 3]}, expect: {ana: {lacks: [hidden]}}}
  - {do: {type: apply_effect, targets: [ana], name: invisible}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: hide}, dice: {ana: [15]}}
  - {do: {actor: ana, action: move, to: [2, 3]}, expect: {ana: {has: [hidden]}}}
  - {do: {type: end_effect, creature: ana, effect: invisible}, expect: {ana: {lacks: [hidden]}}}
