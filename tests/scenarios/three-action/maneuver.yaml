name: A maneuver trades strength for length
rules: three-action
settings: {actions: 9}
melees: [[vex, brute]]
creatures:
  - {id: vex, player: red, hp: 30, initiative: 20, stats: {str: 2}}
  - {id: brute, hp: 40, initiative: 10, stats: {dex: 1, armor: 5}, items: [club]}
script:
  - do: {actor: vex, action: maneuver, target: brute, option: dazed}    # moderate
    refused: bad_request
  - do: {actor: vex, action: maneuver, target: brute, option: rattled}
    dice: {vex: [8]}
    expect: {brute: {lacks: [rattled]}}
  - do: {actor: vex, action: maneuver, target: brute, option: rattled}  # armor is no defence
    dice: {vex: [9]}
    expect: {brute: {hp: 40, has: [rattled]}}
  - do: {actor: vex, action: maneuver, target: brute, option: dazzled}
    dice: {vex: [9]}
  - do: {actor: vex, action: maneuver, target: brute}                   # moderate, for a round
    dice: {vex: [19]}
    answers: {vex: [dazed]}
  - do: {actor: vex, action: maneuver, target: brute, option: off_guard}   # minor, for a minute
    dice: {vex: [19]}
  - do: {actor: vex, action: maneuver, target: brute, option: disarmed}
    dice: {vex: [2, 9]}
    expect: {brute: {holds: [], has: [rattled, dazzled, dazed, off_guard, disarmed]}}
  - do: {actor: vex, action: maneuver, target: brute}                   # dazed, it cannot react
    dice: {vex: [1, 1]}
    expect: {brute: {reaction: 1}}
  - do: {type: end_turn}
  - do: {actor: brute, action: attack, target: vex}                     # 10 less 1
    dice: {brute: [15, 10]}
    expect: {vex: {hp: 30}}
  - do: {type: end_turn}
  - expect: {round: 2, brute: {has: [rattled, off_guard], lacks: [dazzled, dazed]}}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
  - do: {type: end_turn}
    expect: {round: 10, brute: {has: [rattled, off_guard]}}
  - do: {type: end_turn}
  - do: {type: end_turn}
    expect: {round: 11, brute: {has: [disarmed], lacks: [rattled, off_guard]}}
