name: Holding an attack
rules: action-dice
map: {width: 20, height: 10}
creatures:
  - {id: kira, player: red, hp: 60, at: [0, 0], initiative: 9,
     items: [{id: laser, damage: 1d8, range: 5, uses: 2, held: true}, {id: baton, damage: 1d6, held: true}]}
  - {id: drone, hp: 30, at: [9, 0], initiative: 6, items: [{id: gun, damage: 10, range: 20, held: true}]}
script:
  - do: {actor: kira, action: hold, then: hold, trigger: moves}
    refused: bad_request
  - do: {actor: kira, action: hold, then: attack}
    refused: bad_request
  - do: {actor: kira, action: hold, then: attack, target: nobody, trigger: moves}
    refused: bad_target
  - do: {actor: kira, action: hold, then: attack, trigger: moves}
    expect: {kira: {has: [holding], action_dice: 2}}
  - do: {actor: kira, action: hold, then: observe, trigger: moves}
    refused: already_used
  - do: {type: adjust, creature: drone, set: {at: [5, 0]}}
  - do: {actor: kira, action: improvised, target: drone}             # it was her attack
    refused: already_used
  - do: {type: end_turn}
  - do: {type: set_standing, creature: kira, reaction: withstand, answer: always}
  - do: {type: damage, targets: [kira], amount: 5, types: [mental]}  # she cannot withstand
    expect: {kira: {hp: 55, action_dice: 2}}
  - do: {actor: drone, action: attack, target: kira}    # but she can dodge
    dice: {kira: [3, 3]}
    answers: {kira: [dodge]}
    expect: {kira: {hp: 51, action_dice: 1, has: [holding]}}
  - do: {actor: drone, action: move, to: [4, 0]}        # passing keeps it
    answers: {kira: [pass]}
    expect: {kira: {has: [holding]}}
  - do: {type: set_standing, creature: kira, reaction: release_held, answer: always}
  - do: {actor: drone, action: move, to: [6, 0]}        # out of the laser's range
    expect: {kira: {has: [holding]}}
  - do: {actor: drone, action: move, to: [5, 0]}        # no further cost
    dice: {kira: [7]}
    expect: {drone: {hp: 23}, kira: {lacks: [holding], action_dice: 1}}
  - do: {type: damage, targets: [kira], amount: 5, types: [mental]}  # now she can
    dice: {kira: [1, 1]}
    expect: {kira: {hp: 48, action_dice: 0}}
  - do: {type: end_turn}
  - do: {actor: kira, action: hold, then: attack, trigger: the hatch opens}   # its last use
  - do: {type: end_turn}
  - do: {actor: drone, action: move, to: [4, 0]}        # not her trigger
  - do: {type: end_turn}
    expect: {kira: {lacks: [holding]}, drone: {hp: 23}}
  - do: {actor: kira, action: attack, target: drone}    # the use was spent, though never released
    refused: already_used
  - do: {actor: kira, action: hold, then: attack, trigger: moves}
    refused: already_used
  - do: {actor: kira, action: improvised, target: drone}
    dice: {kira: [1]}
  - do: {actor: kira, action: hold, then: attack, item: baton, trigger: moves}   # she has attacked
    refused: already_used
