name: Dropping prone and standing
rules: action-dice
settings: {reactions: never}
map: {width: 20, height: 8}
creatures:
  - {id: kira, player: red, hp: 60, at: [0, 0], initiative: 9,
     items: [{id: baton, damage: 1d8, held: true}, {id: pistol, damage: 1d8, range: 10, held: true}]}
  - {id: drone, hp: 60, at: [4, 0], initiative: 4,
     items: [{id: gun, damage: 1d8, range: 10, held: true}, {id: saw, damage: 1d8, held: true}]}
script:
  - do: {actor: kira, action: stand}
    refused: bad_request
  - do: {actor: kira, action: drop_prone}
    expect: {kira: {has: [prone], action_dice: 3}}
  - do: {actor: kira, action: drop_prone}
    refused: bad_request
  - do: {actor: kira, action: move, to: [0, 4]}         # half speed
    refused: out_of_range
  - do: {actor: kira, action: dash, to: [2, 0]}         # and half of that
    refused: out_of_range
  - do: {actor: kira, action: move, to: [3, 0]}
  - do: {actor: kira, action: attack, target: drone}    # her melee damage keeps the worse
    dice: {kira: [7, 2]}
    expect: {drone: {hp: 58}}
  - do: {type: end_turn}
  - do: {actor: drone, action: attack, target: kira}    # so does ranged damage against her
    dice: {drone: [3, 8]}
    expect: {kira: {hp: 57}}
  - do: {type: end_turn}
  - do: {actor: kira, action: attack, target: drone, item: pistol}   # her own shots do not
    dice: {kira: [5]}
    expect: {drone: {hp: 53}}
  - do: {type: end_turn}
  - do: {actor: drone, action: attack, target: kira, item: saw}      # nor do blows against her
    dice: {drone: [6]}
    expect: {kira: {hp: 51}}
  - do: {type: end_turn}
  - do: {actor: kira, action: stand}                    # no die, and 3 of her 6 cells
    expect: {kira: {lacks: [prone], action_dice: 3}}
  - do: {actor: kira, action: move, to: [3, 4]}
    refused: out_of_range
  - do: {actor: kira, action: move, to: [3, 3]}
  - do: {type: give_turn, creature: drone}
  - do: {actor: drone, action: move, to: [8, 0]}
  - do: {actor: drone, action: drop_prone}
  - do: {actor: drone, action: stand}                   # only 2 cells are left
    refused: cannot_move
  - do: {type: end_turn}
  - do: {actor: kira, action: drop_prone}
  - do: {actor: kira, action: stand}
  - do: {actor: kira, action: drop_prone}               # the second costs a die
    expect: {kira: {has: [prone], action_dice: 2}}
  - do: {actor: kira, action: stand}
    refused: already_used
  - do: {type: end_turn}
  - do: {type: apply_effect, targets: [drone], name: grappled}
  - do: {actor: drone, action: stand}                   # not at speed 0
    refused: cannot_move
