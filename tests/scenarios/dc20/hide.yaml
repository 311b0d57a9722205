name: Hiding, striking unseen, and being found
rules: dc20
map: {width: 12, height: 12, walls: [[2, 0], [2, 1], [2, 2]]}
creatures:
  - {id: ana, player: red, hp: 20, at: [1, 5], initiative: 20, stats: {stealth: 2, attack: 0, pd: 10},
     abilities: [needling_thought, ember], items: [{id: bow, damage: 1, range: 15, held: true}]}
  - {id: orc, hp: 20, at: [5, 1], initiative: 10, stats: {awareness: 4, attack: 0, pd: 10},
     items: [{id: bow, damage: 1, range: 15, held: true}]}
script:
  - {do: {actor: orc, action: search}, refused: not_your_turn}
  - {do: {actor: ana, action: hide}, refused: forbidden}
  - do: {actor: ana, action: move, to: [1, 1]}
  - {do: {actor: ana, action: hide}, dice: {ana: [10]}, expect: {ana: {lacks: [hidden]}}}  # equal
  - {do: {actor: ana, action: hide}, dice: {ana: [11, 15]}, expect: {ana: {has: [hidden]}}}
  - {do: {actor: ana, action: intimidate, target: orc}, refused: bad_target}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: move, to: [1, 5]}, expect: {ana: {lacks: [hidden]}}}  # into sight
  - {do: {actor: ana, action: attack, target: orc}, dice: {ana: [10]}, expect: {orc: {hp: 19}}}
  - {do: {actor: ana, action: move, to: [1, 1]}, expect: {ana: {lacks: [hidden]}}}
  - do: {type: give_turn, creature: ana}
  - {do: {actor: ana, action: hide}, dice: {ana: [13]}}
  - do: {type: end_turn}
  - do: {actor: orc, action: search}  # a wall is in the way
    dice: {orc: [19]}
    expect: {ana: {has: [hidden]}}
  - do: {type: end_turn}
  - do: {type: apply_effect, targets: [ana], name: unseen}
  - do: {actor: ana, action: move, to: [1, 5]}
  - do: {actor: ana, action: spell, option: needling_thought, target: orc}  # it is silent
    dice: {ana: [2]}
    expect: {ana: {has: [hidden]}}
  - do: {type: end_turn}
  - {do: {actor: orc, action: attack, target: ana}, refused: bad_target}
  - {do: {actor: orc, action: search}, dice: {orc: [11]}, expect: {ana: {has: [hidden]}}}  # equal
  - {do: {actor: orc, action: search}, dice: {orc: [12, 12]}, expect: {ana: {lacks: [hidden]}}}
  - do: {actor: orc, action: attack, target: ana}  # knowing the place is not seeing
    dice: {orc: [14, 9]}
    expect: {ana: {hp: 20}}
  - {do: {type: end_turn}, expect: {ana: {lacks: [hidden]}}}  # it takes a new hide
  - {do: {actor: ana, action: hide}, dice: {ana: [13]}, expect: {ana: {has: [hidden]}}}
  - do: {actor: ana, action: spell, option: ember, target: orc}  # a verbal spell
    dice: {ana: [2, 3]}
    expect: {ana: {lacks: [hidden]}}
  - {do: {actor: ana, action: hide}, dice: {ana: [13, 13]}, expect: {ana: {has: [hidden]}}}
  - {do: {type: end_effect, creature: ana, effect: unseen}, expect: {ana: {lacks: [hidden]}}}
