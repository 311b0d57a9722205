name: Degrees of success, natural 20s and 1s, and each critical effect
rules: three-action
settings: {actions: 12}
melees: [[vex, brute, golem]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, stats: {str: 3},
     items: [{id: blade, damage: 1d8, held: true}]}
  - {id: brute, hp: 99, initiative: 10, stats: {dex: -1, armor: 2},
     items: [{id: torch, held: true}, {id: cudgel, damage: 1d6, held: true}]}
  - {id: golem, hp: 99, initiative: 5, stats: {armor: 15}}
script:
  - do: {actor: vex, action: attack, target: brute}   # 10 against DR 11
    dice: {vex: [7]}
    expect: {brute: {hp: 99}, vex: {actions: 11}}
  - do: {actor: vex, action: attack, target: brute}   # 20 is only 9 over; half of 3 is 1
    dice: {vex: [17, 2]}
    expect: {brute: {hp: 96}}
  - do: {actor: vex, action: attack, target: brute}   # 21; it drops its weapon first
    dice: {vex: [18, 2]}
    expect: {brute: {hp: 87, holds: [torch], has: [disarmed]}}
  - do: {actor: vex, action: attack, target: brute}
    dice: {vex: [18, 3]}
    expect: {brute: {hp: 78, has: [off_balance]}}
  - do: {actor: vex, action: attack, target: brute}
    dice: {vex: [18, 4]}
    expect: {brute: {hp: 69, reaction: 0}}
  - do: {actor: vex, action: attack, target: golem}   # 23 misses DR 25, but the 20 makes it a hit
    dice: {vex: [20, 5]}
    expect: {golem: {hp: 93}}
  - do: {actor: vex, action: attack, target: golem}   # 16 is only 9 under
    dice: {vex: [13]}
    expect: {vex: {lacks: [prone, off_balance]}}
  - do: {actor: vex, action: attack, target: golem}   # 15 is 10 under
    dice: {vex: [12, 3]}
    expect: {vex: {has: [off_balance]}}
  - do: {actor: vex, action: attack, target: brute}   # the worse of two, once
    dice: {vex: [15, 5]}
    expect: {brute: {hp: 69}, vex: {lacks: [off_balance]}}
  - do: {actor: vex, action: attack, target: brute}   # 4 is a failure, and the 1 makes it critical
    dice: {vex: [1, 1]}
    expect: {vex: {has: [prone]}}
  - do: {type: end_turn}
    expect: {brute: {reaction: 1, has: [off_balance]}}
