name: What provokes, and disengaging
rules: dc20
map: {width: 14, height: 14}
creatures:
  - {id: orc, hp: 12, at: [5, 4], initiative: 20, stats: {pd: 10}, items: [potion]}
  - {id: ana, player: red, hp: 10, at: [4, 4], initiative: 10, traits: [martial],
     stats: {attack: 0}, items: [{id: sword, damage: 2, held: true}]}
  - {id: bo, player: blue, hp: 10, at: [4, 5], initiative: 5}  # not martial
script:
  - do: {actor: orc, action: move, to: [5, 3]}  # still in reach
    expect: {orc: {hp: 12}}
  - do: {actor: orc, action: move, to: [6, 3]}
    answers: {ana: [opportunity_attack]}
    dice: {ana: [9]}
    expect: {orc: {hp: 12, at: [6, 3]}, ana: {ap: 3}}
  - do: {actor: orc, action: move, path: [[5, 3], [6, 3]]}  # a reaction is not a repeated check
    answers: {ana: [opportunity_attack]}
    dice: {ana: [10]}
    expect: {orc: {hp: 10}, ana: {ap: 2}}
  - do: {actor: orc, action: disengage}
  - do: {actor: orc, action: move, path: [[5, 3], [6, 3]]}
    answers: {ana: [opportunity_attack]}
    dice: {ana: [15, 9]}
    expect: {orc: {hp: 10, ap: 1}, ana: {ap: 1}}
  - {do: {actor: orc, action: disengage, option: full}, refused: cannot_afford}
  - do: {type: give_turn, creature: ana}
  - do: {type: end_turn}
  - do: {type: end_turn}
    expect: {turn: orc, orc: {lacks: [disengaging]}, ana: {ap: 4}}
  - do: {type: set_standing, creature: ana, answer: always}
  - {do: {actor: orc, action: disengage, option: full}, expect: {orc: {ap: 2}}}
  - {do: {actor: orc, action: move, path: [[5, 3], [6, 3], [5, 3]]}, expect: {ana: {ap: 4}}}
  - do: {type: give_turn, creature: orc}
  - do: {type: apply_effect, targets: [orc], name: prone}
  - do: {actor: orc, action: stand}  # it is still prone, so ADV
    dice: {ana: [3, 10]}
    expect: {orc: {hp: 8, lacks: [prone]}}
  - do: {actor: orc, action: object, option: drink}
    dice: {ana: [10]}
    expect: {orc: {hp: 10}, ana: {ap: 2}}
  - do: {type: apply_effect, targets: [orc], name: unseen}
  - {do: {actor: orc, action: move, path: [[6, 3], [5, 3]]}, expect: {ana: {ap: 2}}}
  - do: {type: end_effect, creature: orc, effect: unseen}
  - do: {type: set_standing, creature: ana, answer: ask}
  - do: {type: adjust, creature: orc, set: {hp: 2}}
  - do: {actor: orc, action: move, to: [7, 3]}  # killed before it gets away
    answers: {ana: [{choice: opportunity_attack, advantage: 1}]}
    dice: {ana: [3, 10]}
    expect: {orc: {at: [5, 3], has: [dead]}, ana: {ap: 0}}
