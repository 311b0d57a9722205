name: Interrupt, dodge, block and armor, in that order
rules: five-ap
map: {width: 6, height: 6}
creatures:
  - {id: orc, hp: 18, at: [1, 0], initiative: 20, items: [{id: axe, damage: 1d12, cost: 1, held: true}]}
  - {id: ana, player: red, hp: 30, at: [0, 0], initiative: 10, stats: {armor: 2},
     items: [{id: shield, held: true}]}
  - {id: bo, player: blue, hp: 20, at: [2, 0], initiative: 5}
script:
  - do: {actor: orc, action: attack, target: ana}    # interrupted: nothing is rolled
    answers: {bo: [interrupt]}
    expect: {orc: {ap: 4}, bo: {ap: 3}, ana: {hp: 30}}
  - do: {actor: orc, action: attack, target: ana}    # 8: a dodge of 7 fails; 8 - (1 + 2) - 2
    dice: {orc: [8], ana: [7, 1]}
    answers: {ana: [dodge, block]}
    expect: {ana: {hp: 27, ap: 3}}
  - do: {actor: orc, action: attack, target: ana}    # a dodge after a block still faces the raw 6
    dice: {orc: [6], ana: [2, 5]}
    answers: {ana: [block, dodge]}
    expect: {ana: {hp: 26, ap: 1}}                   # and armor leaves 1
  - do: {type: set_standing, creature: ana, reaction: dodge, answer: always}
  - do: {actor: orc, action: attack, target: ana}    # 9 cannot be dodged
    dice: {orc: [9]}
    expect: {ana: {hp: 19, ap: 1}}
  - do: {type: damage, targets: [ana], amount: 4}    # not an attack: no reaction and no armor
    expect: {ana: {hp: 15, ap: 1}}
  - do: {type: set_standing, creature: bo, reaction: interrupt, answer: always}
  - do: {actor: orc, action: attack, target: bo, item: unarmed}   # nobody interrupts for themselves
    expect: {bo: {hp: 19, ap: 3}, orc: {ap: 0}}
