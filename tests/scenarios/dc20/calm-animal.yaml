name: Calming a beast by degrees
rules: dc20
map: {width: 12, height: 12}
creatures:
  - {id: ana, player: red, hp: 10, at: [0, 0], initiative: 20, stats: {save_dc: 13, attack: 0}}
  - {id: wolf, hp: 20, at: [1, 0], initiative: 15, traits: [beast], stats: {attack: 0, pd: 10}}
  - {id: bo, player: blue, hp: 10, at: [1, 1], initiative: 10, stats: {pd: 10}}
script:
  - {do: {actor: ana, action: calm_animal, target: bo}, refused: bad_target}
  - do: {actor: ana, action: calm_animal, target: wolf}
    dice: {ana: [10], wolf: [10]}
    expect: {wolf: {lacks: [taunted]}}
  - do: {actor: ana, action: calm_animal, target: wolf}
    dice: {ana: [14, 14], wolf: [10]}
    expect: {wolf: {has: [taunted], lacks: [impaired, charmed]}}
  - do: {type: end_turn}
  - {do: {actor: wolf, action: attack, target: bo}, dice: {wolf: [14, 5]}, expect: {bo: {hp: 10}}}
  - {do: {actor: wolf, action: attack, target: ana}, dice: {wolf: [2, 2]}}  # only the repeat
  - {do: {type: end_turn}, dice: {wolf: [13]}, expect: {wolf: {lacks: [taunted]}}}
  - do: {type: end_turn}
  - do: {actor: ana, action: calm_animal, target: wolf}
    dice: {ana: [15], wolf: [10]}
    expect: {wolf: {has: [taunted, impaired], lacks: [charmed]}}
  - do: {actor: ana, action: attack, target: wolf}  # even a miss ends it
    dice: {ana: [2]}
    expect: {wolf: {lacks: [taunted, impaired]}}
  - do: {actor: ana, action: calm_animal, target: wolf}
    dice: {ana: [15, 15], wolf: [5]}
    expect: {wolf: {has: [taunted, impaired, charmed]}}
  - do: {type: end_turn}
  - {do: {actor: wolf, action: attack, target: ana}, refused: forbidden}
  - {do: {actor: wolf, action: shove, target: ana}, refused: forbidden}
  - {do: {actor: wolf, action: attack, target: bo}, dice: {wolf: [14, 14, 5]}}
  - {do: {type: end_turn}, dice: {wolf: [12]}}
  - do: {actor: bo, action: shove, target: wolf}  # harm from another does not end it
    dice: {bo: [2], wolf: [10, 10]}
    expect: {wolf: {has: [charmed]}}
  - do: {type: end_turn}
  - do: {type: give_turn, creature: ana}
  - do: {type: give_turn, creature: ana}
  - {do: {type: give_turn, creature: ana}, expect: {wolf: {has: [taunted]}}}
  - do: {type: give_turn, creature: ana}  # the fifth of her turns since
    expect: {wolf: {lacks: [taunted, impaired, charmed]}}
