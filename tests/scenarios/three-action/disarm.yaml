name: Disarming, and both choices of a critical success
rules: three-action
settings: {actions: 9}
melees: [[vex, brute, twin, wolf]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, stats: {str: 4}}
  - {id: brute, hp: 40, initiative: 10, stats: {dex: 2}, items: [{id: shield, held: true}, club, dagger]}
  - {id: twin, hp: 40, initiative: 5, items: [{id: shield, held: true}, sword]}
  - {id: wolf, hp: 40, initiative: 1, items: [{id: bite, damage: 1d6, hands: 0, held: true}]}
script:
  - do: {actor: vex, action: disarm, target: wolf}
    refused: bad_target
  - do: {actor: vex, action: disarm, target: brute, item: dagger}   # it is not in hand
    refused: bad_target
  - do: {actor: vex, action: disarm, target: brute}                 # 11 against the higher, 12
    dice: {vex: [7]}
    expect: {brute: {holds: [club, shield]}}
  - do: {actor: vex, action: disarm, target: brute, item: shield}
    dice: {vex: [8]}
    expect: {brute: {holds: [club]}}
  - do: {actor: vex, action: disarm, target: brute}
    dice: {vex: [18]}
    answers: {vex: [take]}
    expect: {brute: {holds: [], has: [disarmed]}, vex: {holds: [club]}}
  - do: {actor: vex, action: disarm, target: twin}
    dice: {vex: [16]}
    answers: {vex: [drop_all]}
    expect: {twin: {holds: []}}
  - do: {type: end_turn}
  - do: {actor: brute, action: tinker, option: pick_up, target: sword}
    expect: {brute: {holds: [sword], lacks: [disarmed]}}
