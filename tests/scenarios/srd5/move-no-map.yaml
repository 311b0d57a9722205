name: With no map, a move says how far it goes and whose reach it leaves
rules: srd5
creatures:
  - {id: ana, player: red, hp: 10, initiative: 20}
  - {id: orc, hp: 10, initiative: 10,
     features: [{kind: action, id: axe, tags: [attack, weapon, melee], check: {bonus: 0, defence: ac}, success: [{damage: 3}]}]}
script:
  - {do: {actor: ana, action: move, amount: 10}, expect: {ana: {movement: 20}}}
  - {do: {actor: ana, action: move, amount: 25}, refused: out_of_range}
  - do: {actor: ana, action: move, values: {leaving: [orc]}}
    answers: {orc: [opportunity_attack]}
    dice: {orc: [10]}
    expect: {ana: {movement: 0, hp: 7}}
  - {do: {actor: ana, action: move}, refused: cannot_move}
  - {do: {actor: ana, action: hide}, answers: {ana: [no_cover]}, expect: {ana: {lacks: [hidden]}}}
  - {do: {type: give_turn, creature: ana}}
  - {do: {actor: ana, action: hide}, answers: {ana: [cover]}, dice: {ana: [11]}, expect: {ana: {has: [hidden]}}}
