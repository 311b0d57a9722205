name: Grappling, escaping and letting go
rules: action-dice
map: {width: 12, height: 12}
creatures:
  - {id: kira, player: red, hp: 30, at: [3, 3], initiative: 9, stats: {athletics: 4},
     items: [{id: baton, damage: 1d8, held: true}]}
  - {id: drone, hp: 30, at: [4, 3], initiative: 6, stats: {athletics: 1, acrobatics: 5},
     items: [{id: cutter, damage: 1d8, hands: 2, held: true}]}
  - {id: loader, hp: 30, at: [3, 4], size: large, initiative: 4}
  - {id: crane, hp: 30, at: [0, 0], size: huge, initiative: 3}
  - {id: far, hp: 30, at: [9, 9], initiative: 2}
script:
  - do: {actor: kira, action: grapple, target: crane}   # two sizes larger
    refused: bad_target
  - do: {actor: kira, action: grapple, target: far}
    refused: out_of_range
  - do: {actor: kira, action: escape}
    refused: bad_target
  - do: {actor: kira, action: release}
    refused: bad_target
  - do: {actor: kira, action: grapple, target: drone}   # 10 against its better skill's 11
    dice: {kira: [3, 3], drone: [3, 3]}
    expect: {drone: {lacks: [grappled]}, kira: {action_dice: 2}}
  - do: {actor: kira, action: attack, target: drone}    # a grapple is of the attack type
    refused: already_used
  - do: {type: end_turn}
  - do: {actor: drone, action: grapple, target: kira}   # no free hand
    refused: bad_target
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: grapple, target: drone}   # it may choose the worse skill
    dice: {kira: [3, 3], drone: [3, 3]}
    answers: {drone: [athletics]}
    expect: {drone: {has: [grappled], action_dice: 3}}
  - do: {type: end_turn}
  - do: {actor: drone, action: move, to: [5, 3]}
    refused: cannot_move
  - do: {actor: drone, action: dash, to: [5, 3]}
    refused: cannot_move
  - do: {actor: drone, action: escape}                  # 9 against 10
    dice: {drone: [2, 2], kira: [3, 3]}
    expect: {drone: {has: [grappled], action_dice: 2}}
  - do: {actor: drone, action: escape}
    refused: already_used
  - do: {actor: drone, action: attack, target: kira}    # an escape is not of the attack type
    dice: {drone: [1]}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: grapple, target: loader}  # her free hand holds the drone
    refused: bad_target
  - do: {actor: kira, action: release, target: loader}
    refused: bad_target
  - do: {actor: kira, action: release, target: drone}
    expect: {drone: {lacks: [grappled]}, kira: {action_dice: 3}}
  - do: {actor: kira, action: grapple, target: loader}  # one size larger
    dice: {kira: [3, 3], loader: [3, 3]}
    expect: {loader: {has: [grappled]}}
  - do: {actor: kira, action: move, to: [4, 2]}         # walking off lets go
    expect: {loader: {lacks: [grappled]}}
  - do: {type: end_turn}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: grapple, target: drone}
    dice: {kira: [8, 8], drone: [1, 1]}
  - do: {type: end_turn}
  - do: {actor: drone, action: escape}                  # 10 against 10, with acrobatics
    dice: {drone: [2, 3], kira: [3, 3]}
    expect: {drone: {lacks: [grappled]}}
  - do: {type: give_turn, creature: kira}
  - do: {actor: kira, action: grapple, target: drone}
    dice: {kira: [8, 8], drone: [1, 1]}
  - do: {type: damage, targets: [kira], amount: 30}     # so does going down
    expect: {drone: {lacks: [grappled]}}
  - do: {type: apply_effect, targets: [far, crane], name: grappled}
  - do: {type: give_turn, creature: crane}
  - do: {actor: crane, action: escape}                  # held by nobody: the GM rules
    answers: {crane: [stays_held]}
    expect: {crane: {has: [grappled], action_dice: 2}}
  - do: {type: end_turn}
  - do: {actor: far, action: escape}
    expect: {far: {lacks: [grappled]}}
