name: Unarmed and improvised attacks
rules: action-dice
map: {width: 20, height: 8}
creatures:
  - {id: kira, player: red, hp: 30, at: [0, 0], initiative: 9, stats: {small_melee: 7},
     items: [{id: wrench, held: true}]}
  - {id: drone, hp: 30, at: [1, 0], initiative: 6, stats: {small_melee: 1, melee: 9}}
  - {id: sentry, hp: 30, at: [6, 1], initiative: 4}
  - {id: far, hp: 30, at: [7, 2], initiative: 3}
script:
  - do: {actor: kira, action: unarmed, target: sentry}
    refused: out_of_range
  - do: {actor: kira, action: improvised, target: far}
    refused: out_of_range
  - do: {actor: kira, action: unarmed, target: drone}                # no dice: half of 7
    expect: {drone: {hp: 27}, kira: {action_dice: 2}}
  - do: {actor: kira, action: improvised, target: drone}
    refused: already_used
  - do: {type: end_turn}
  - do: {actor: drone, action: unarmed, target: kira}                # half of 1 is nothing
    expect: {kira: {hp: 30}, drone: {action_dice: 2}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: improvised, target: drone, item: wrench}   # melee is small_melee
    dice: {kira: [2]}
    expect: {drone: {hp: 22}, kira: {holds: [wrench]}}
  - do: {type: end_turn}
  - do: {actor: drone, action: improvised, target: kira}             # 4 + 4, less a dodge of 3
    dice: {drone: [4], kira: [1, 2]}
    answers: {kira: [dodge]}
    expect: {kira: {hp: 25}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: improvised, target: sentry, item: wrench}  # thrown 6 cells
    dice: {kira: [1]}
    expect: {sentry: {hp: 26}, kira: {holds: []}}
  - do: {type: give_turn, creature: sentry}
  - do: {actor: sentry, action: pick_up}
    expect: {sentry: {holds: [wrench]}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: unarmed, target: drone}                # kinetic is physical
    dice: {drone: [1, 1]}
    answers: {drone: [dodge]}
    expect: {drone: {hp: 21}}
